// Who works on what, and when it will end. A player's answer is worked out from only what they see.
import type { Queries } from "../../db/database.js";
import { inTurns } from "../../db/time-slice.js";
import { type Campaign, toCampaign } from "../../engine/campaign.js";
import type { Ids } from "../../engine/entity.js";
import { Refusal } from "../../engine/errors.js";
import { byId, readVisible } from "../../engine/reads/by-key.js";
import { pageOrder } from "../../engine/reads/order.js";
import { toCopper } from "../../engine/records.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { Owner } from "../../engine/write/find.js";
import { problem } from "../../rules/problems.js";
import { finishingDays, type Forecast } from "../../rules/time/forecast.js";
import type { CharacterAtLeisure, Party } from "../../rules/time/pass-days.js";
import { type Planner, plansAmong } from "../../rules/time/plans.js";
import { MAX_OPEN_PROJECTS, type Project, PROJECT } from "../projects/project.js";
import { STANDING_ORDER, type StandingOrder } from "../standing-orders/standing-order.js";

export type Worker = CharacterAtLeisure & Owner;

export type CampaignParty = Party<Worker, Project, StandingOrder>;

export type CampaignForecast = Forecast & { campaignId: string };

/** All that the day-by-day rule takes, with every character in use at leisure. */
export async function readParty(
  db: Queries,
  { id: campaignId, day, houseRules }: Campaign,
  visible: Visibility,
): Promise<CampaignParty> {
  const rows = await db.character.findMany({
    where: { ...visible, campaignId, archived: false },
    select: {
      id: true,
      name: true,
      archived: true,
      lifestyle: true,
      planIds: true,
      purse: { select: { balanceCp: true } },
    },
    ...pageOrder("asc"),
  });
  const characters = rows.map(({ purse, planIds, ...row }) => ({
    ...row,
    planIds: planIds as string[],
    balance: toCopper(purse?.balanceCp ?? 0n),
  }));
  const treasury = await db.purse.findUnique({ where: { ownerId: campaignId } });
  const inUse = { campaignId, archived: false };
  return {
    day,
    week: { daysPerWeek: houseRules.daysPerWeek, workdaysPerWeek: houseRules.workdaysPerWeek },
    characters,
    otherPurses: [{ id: campaignId, balance: toCopper(treasury?.balanceCp ?? 0n) }],
    projects: await readOpenProjects(db, campaignId, visible),
    orders: await readVisible(db, STANDING_ORDER, visible, inUse, pageOrder("asc")),
  };
}

async function readOpenProjects(
  db: Queries,
  campaignId: string,
  visible: Visibility,
): Promise<Project[]> {
  const projects = await readVisible(
    db,
    PROJECT,
    visible,
    { campaignId, status: "IN_PROGRESS" },
    pageOrder("asc", MAX_OPEN_PROJECTS + 1),
  );
  if (projects.length <= MAX_OPEN_PROJECTS) return projects;
  throw new Refusal([problem("plan.tooManyProjects", { max: MAX_OPEN_PROJECTS }, ["campaignId"])]);
}

export const plansOfCampaign = byId<{ id: string; planOf: (character: Planner) => Project[] }>(
  (db, ids, visible) =>
    Promise.all(
      ids.in.map(async (id) => ({
        id,
        planOf: plansAmong(await readOpenProjects(db, id, visible)),
      })),
    ),
);

async function readParties(
  db: Queries,
  id: Ids,
  visible: Visibility,
): Promise<(CampaignParty & { id: string })[]> {
  const parties = [];
  for (const row of await db.campaign.findMany({ where: { id } }))
    parties.push({ id: row.id, ...(await readParty(db, toCampaign(row), visible)) });
  return parties;
}

export const partyAtLeisure = byId(readParties);

export const finishingDaysOfCampaign = byId(async (db, id, visible) => {
  const parties = await readParties(db, id, visible);
  return Promise.all(
    parties.map(async (party) => ({
      id: party.id,
      byProject: await inTurns(finishingDays(party)),
    })),
  );
});
