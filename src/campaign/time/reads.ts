// Who works on what, and when it will end. A player's answer is worked out from only what they see.
import type { Queries } from "../../db/database.js";
import { type Campaign, toCampaign } from "../../engine/campaign.js";
import { Refusal } from "../../engine/errors.js";
import { byId, readVisible } from "../../engine/reads/by-key.js";
import { pageOrder } from "../../engine/reads/order.js";
import { toCopper } from "../../engine/records.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { Owner } from "../../engine/write/find.js";
import { problem } from "../../rules/problems.js";
import { type CharacterAtLeisure, finishingDays, type Party } from "../../rules/time/pass-days.js";
import { type Planner, plansAmong } from "../../rules/time/plans.js";
import { MAX_OPEN_PROJECTS, type Project, PROJECT } from "../projects/project.js";

export type Worker = CharacterAtLeisure & Owner;

/** The characters in use and the open projects, as the day-by-day rule takes them. */
export async function readParty(
  db: Queries,
  { id: campaignId, day, houseRules }: Campaign,
  visible: Visibility,
): Promise<Party<Worker, Project>> {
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
  const projects = await readOpenProjects(db, campaignId, visible);
  return { day, workdaysPerWeek: houseRules.workdaysPerWeek, characters, projects };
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

export const forecastOfCampaign = byId<{ id: string; finishingDays: Map<string, number> }>(
  async (db, id, visible) => {
    const forecasts = [];
    for (const row of await db.campaign.findMany({ where: { id } })) {
      const party = await readParty(db, toCampaign(row), visible);
      forecasts.push({ id: row.id, finishingDays: finishingDays(party) });
    }
    return forecasts;
  },
);
