// The rule says how the days went. This writes that down as one batch, whose events each touch one
// character and at most one project, or one standing order, so that a secret hides only its own.
import { inTurns } from "../../db/time-slice.js";
import { CAMPAIGN } from "../../engine/campaign.js";
import { command } from "../../engine/write/command.js";
import { change, touch } from "../../engine/write/effects.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { find } from "../../engine/write/find.js";
import { debit, postDays, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { formatMoney } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { dateTextOn, MAX_DAY } from "../../rules/time/calendar.js";
import {
  type Downtime,
  MAX_DAYS_TO_PASS,
  passDays,
  type Stint,
  type Stretch,
} from "../../rules/time/pass-days.js";
import { reportOn } from "../../rules/time/reports.js";
import { reportOnOrder } from "../../rules/time/standing-orders.js";
import { wholeNumber } from "../../rules/validation.js";
import { counted, formatNumber, inWords, listed } from "../../rules/wording.js";
import type { PassTimeInput } from "../../schema/time/time.js";
import { CHARACTER } from "../characters/character.js";
import { type Project, PROJECT } from "../projects/project.js";
import { recordWork } from "../projects/work.js";
import { recordSettlements } from "../standing-orders/settle.js";
import type { StandingOrder } from "../standing-orders/standing-order.js";
import { dayOrRefusal } from "./calendar.js";
import { rechargeForDays } from "./daily-recharge.js";
import { readParty, type Worker } from "./reads.js";

const DAYS = ["days"];
const daysSchema = wholeNumber(1, MAX_DAYS_TO_PASS);

export const passTime = command({
  name: "passTime",
  role: "GM",
  campaign: "campaignId",
  isLong: true,
  async apply(write, input: PassTimeInput) {
    const days = daysToPass(write, input);
    const party = await readParty(write.tx, write.campaign, {});
    const characters = await atLeisure(write, party.characters, input.characterIds);
    const away = party.characters.filter((character) => !characters.includes(character));
    const otherPurses = [...party.otherPurses, ...away];
    const stretch = await inTurns(passDays({ ...party, characters, otherPurses }, days));

    const firstEvent = write.batch.eventIds.length;
    await advanceClock(write, days);
    await recordDowntime(write, stretch, days);
    await rechargeForDays(write, days);
    return {
      campaignId: write.campaign.id,
      eventIds: write.batch.eventIds.slice(firstEvent),
      reports: stretch.downtimes.map(reportOn),
      orderReports: stretch.accounts.map(reportOnOrder).filter(({ paid, owed }) => paid + owed > 0),
    };
  },
});

function daysToPass(write: Write, input: PassTimeInput): number {
  const [given, until] = eitherOf(write, ["days", input.days], ["until", input.until]);
  if (until === null) return write.valid(daysSchema, given, DAYS);
  const { calendar, day } = write.campaign;
  const days = dayOrRefusal(calendar, until, ["until"]) - day;
  if (daysSchema.safeParse(days).success) return days;
  const params = {
    date: String(dateTextOn(calendar, day + days)),
    today: String(dateTextOn(calendar, day)),
    maxDays: MAX_DAYS_TO_PASS,
  };
  return write.refuse(problem("calendar.notAhead", params, ["until"]));
}

/** In the party's order, whatever that of `ids`. */
async function atLeisure(
  write: Write,
  party: readonly Worker[],
  ids: readonly string[] | null | undefined,
): Promise<readonly Worker[]> {
  if (ids == null) return party;
  const [named, inUse] = [new Set(ids), new Set(party.map(({ id }) => id))];
  const strayIndex = ids.findIndex((id) => !inUse.has(id));
  const stray = ids[strayIndex];
  if (stray !== undefined) {
    const path = ["characterIds", strayIndex];
    write.requireActive(await find(write, CHARACTER, stray, path), path);
  }
  return party.filter(({ id }) => named.has(id));
}

async function advanceClock(write: Write, days: number): Promise<void> {
  const { id, calendar } = write.campaign;
  const day = write.campaign.day + days;
  write.require(day <= MAX_DAY, "campaign.tooOld", { maxDays: MAX_DAY }, DAYS);
  write.stopIfRefused();
  await change(write, CAMPAIGN, id, { day });
  const today = dateTextOn(calendar, day) ?? `day ${formatNumber(day)}`;
  write.record("TIME_PASSED", `${counted(days, "day")} passed. It is now ${today}.`);
}

/** Work that pays comes first and then the standing orders, since they may have paid for the rest. */
async function recordDowntime(
  write: Write,
  { downtimes, accounts }: Stretch<Worker, Project, StandingOrder>,
  days: number,
): Promise<void> {
  const work = assistantsFirst(downtimes);
  const characterIds = downtimes.map(({ character }) => character.id);
  const { unit } = write.batch;
  unit.expect(characterIds, "purse");
  unit.expect(characterIds, "character");
  unit.expect(
    work.map(({ stint }) => stint.progress.project.id),
    "project",
  );
  for (const job of work.filter(pays)) await recordStint(write, job);
  await recordSettlements(write, accounts);
  for (const other of work.filter((each) => !pays(each))) await recordStint(write, other);
  for (const downtime of downtimes) await recordUpkeep(write, downtime, days);
}

interface Share {
  worker: Worker;
  stint: Stint<Project>;
}

/** So that a project ends in the event of its crafter, whom everybody who sees it can see. */
function assistantsFirst(downtimes: readonly Downtime<Worker, Project>[]): Share[] {
  const rank = ({ worker, stint }: Share): number =>
    worker.id === stint.progress.project.crafterId ? 1 : 0;
  return downtimes
    .flatMap(({ character: worker, stints }) => stints.map((stint) => ({ worker, stint })))
    .filter(({ stint }) => stint.days > 0)
    .sort((a, b) => rank(a) - rank(b));
}

function pays({ stint }: Share): boolean {
  const { incomePerDay, costPerDay } = stint.progress.project;
  return incomePerDay > costPerDay;
}

async function recordStint(write: Write, { worker, stint }: Share): Promise<void> {
  const { progress, days, overtimeDays } = stint;
  const project = await find(write, PROJECT, progress.project.id, DAYS);
  const workDone = { days, progressDays: days, overtimeDays, craftCheck: null };
  await recordWork(write, project, { worker, workDone });
}

/** The lifestyle, and the idle days if they are banked. */
async function recordUpkeep(
  write: Write,
  { character, lifestyleCost, daysUnpaid, daysIdle }: Downtime<Worker, Project>,
  days: number,
): Promise<void> {
  const { id, name, lifestyle } = character;
  const deeds = [];
  if (lifestyle !== null) {
    await postGold(write, "LIFESTYLE", [debit(character, lifestyleCost)], DAYS);
    deeds.push(
      `paid ${formatMoney(lifestyleCost)} for ${counted(days - daysUnpaid, "day")} of ${inWords(lifestyle)} living`,
    );
  }
  if (daysUnpaid > 0) deeds.push(`could not pay for ${counted(daysUnpaid, "day")}`);
  if (daysIdle > 0 && write.campaign.houseRules.downtimeMode === "BANKED") {
    await postDays(write, id, daysIdle, DAYS);
    deeds.push(`banked ${counted(daysIdle, "idle day")}`);
  }
  if (deeds.length === 0) return;
  touch(write, CHARACTER, id);
  write.record(
    lifestyle === null ? "DOWNTIME_GRANTED" : "LIFESTYLE_PAID",
    `${name} ${listed(deeds)}.`,
  );
}
