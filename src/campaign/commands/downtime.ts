import { z } from "zod";
import type * as rows from "../../db/models.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { formatMoney } from "../../rules/money.js";
import {
  MAX_DAYS_AT_ONCE,
  MAX_WORKDAYS_PER_WEEK,
  type WorkDone,
  workOn,
} from "../../rules/projects/downtime.js";
import { WORKDAYS_PER_WEEK } from "../../rules/quotes.js";
import { orNull, wholeNumber } from "../../rules/validation.js";
import { counted, listed } from "../../rules/wording.js";
import { PROJECT_STEPS } from "../access/policy.js";
import { CHARACTER } from "../entities/character.js";
import { PROJECT } from "../entities/project.js";
import { TRAP } from "../entities/trap.js";
import { command, type EventInput } from "../write/command.js";
import { change, touch } from "../write/effects.js";
import { findCharacter, findCharacters } from "../write/find.js";
import { debit, postDays, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";
import { makeItems } from "./items.js";
import { findOpenProject, trapsOf } from "./projects.js";

const daysSchema = wholeNumber(1, MAX_DAYS_AT_ONCE);

export interface GrantDowntimeInput extends EventInput {
  characterIds: string[];
  days: number;
}

export const grantDowntime = command({
  name: "grantDowntime",
  role: "GM",
  campaign: "characterIds",
  async apply(write, input: GrantDowntimeInput) {
    const characters = await findCharacters(write, input.characterIds);
    const days = write.valid(daysSchema, input.days, ["days"]);
    for (const [index, character] of characters.entries()) {
      write.requireActive(character, ["characterIds", index]);
      await postDays(write, character.id, days, ["days"]);
    }
    const summary = `${listed(characters.map(({ name }) => name))} gained ${counted(days, "day")} of downtime.`;
    write.record("DOWNTIME_GRANTED", summary);
    return { characterIds: input.characterIds };
  },
});

export interface LogDowntimeInput extends EventInput {
  projectId: string;
  days: number;
  goldSpent?: Coins | null;
  workdaysPerWeek?: number;
  craftCheck?: number | null;
  attune?: boolean;
}

const effortSchema = z.object({
  days: daysSchema,
  workdaysPerWeek: wholeNumber(1, MAX_WORKDAYS_PER_WEEK).default(WORKDAYS_PER_WEEK),
  craftCheck: orNull(z.int()),
});

export const logDowntime = command({
  name: "logDowntime",
  role: PROJECT_STEPS.LOG.role,
  campaign: "projectId",
  async apply(write, input: LogDowntimeInput) {
    const project = await findOpenProject(write, input.projectId, "LOG");
    const crafter = await findCharacter(write, project.crafterId);
    const { workDone, problems } = workOn(project, write.valid(effortSchema, input));
    write.report(...problems);

    const goldSpent = parseCoins(input.goldSpent ?? 0);
    await postGold(write, "DOWNTIME_EXPENSE", [debit(crafter, goldSpent)], ["goldSpent"]);
    if (write.campaign.houseRules.downtimeMode === "BANKED")
      await postDays(write, crafter.id, -workDone.days, ["days"]);
    touch(write, CHARACTER, crafter.id);

    const daysDone = project.daysDone + workDone.progressDays;
    const isComplete = daysDone === project.daysRequired;
    await change(write, PROJECT, project.id, {
      daysDone,
      status: isComplete ? "COMPLETED" : "IN_PROGRESS",
    });
    const itemId = isComplete ? await deliver(write, project, input.attune ?? false) : undefined;

    const { id } = write.batch.newRow();
    const log = {
      ...workDone,
      id,
      projectId: project.id,
      characterId: crafter.id,
      goldSpentCp: goldSpent,
    };
    const spending = goldSpent > 0 ? ` and ${formatMoney(goldSpent)}` : "";
    const summary = `${crafter.name} spent ${counted(workDone.days, "day")}${spending} on ${project.name}: ${outcome(project, workDone)}.`;
    write.record(isComplete ? "PROJECT_COMPLETED" : "DOWNTIME_LOGGED", summary, { log });
    return { projectId: project.id, itemId };
  },
});

/** Returns the id of the first item made, if any. */
async function deliver(
  write: Write,
  project: rows.Project,
  attune: boolean,
): Promise<string | undefined> {
  if (project.kind === "ITEM") return makeItems(write, project, attune);
  for (const { trap } of await trapsOf(write, project))
    await change(write, TRAP, trap.id, { status: "ARMED" });
  return undefined;
}

function outcome(
  { daysDone, daysRequired }: rows.Project,
  { progressDays, overtimeDays }: WorkDone,
): string {
  const left = daysRequired - daysDone - progressDays;
  const overtime = overtimeDays > 0 ? `, with ${counted(overtimeDays, "day")} of overtime` : "";
  if (progressDays === 0) return `the Craft check failed${overtime}`;
  return `${left === 0 ? "it is finished" : `${counted(left, "day")} to go`}${overtime}`;
}
