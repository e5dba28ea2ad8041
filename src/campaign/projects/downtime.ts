import { z } from "zod";
import type * as rows from "../../db/models.js";
import { makesGmCalls, mustActFor } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { find } from "../../engine/write/find.js";
import { debit, postDays, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { parseCoins } from "../../rules/coins.js";
import { formatMoney } from "../../rules/money.js";
import { notice } from "../../rules/problems.js";
import { MAX_DAYS_AT_ONCE, workOn } from "../../rules/projects/downtime.js";
import { WORKDAYS_PER_WEEK } from "../../rules/quotes.js";
import { payableFromIncome } from "../../rules/time/activities.js";
import { workersOn } from "../../rules/time/plans.js";
import { checkWeek, DAYS_PER_WEEK, MAX_DAYS_PER_WEEK } from "../../rules/time/week.js";
import { orNull, wholeNumber } from "../../rules/validation.js";
import { counted, formatNumber, listed } from "../../rules/wording.js";
import type { GrantDowntimeInput, SpendDowntimeInput } from "../../schema/projects/downtime.js";
import type { LogDowntimeInput } from "../../schema/projects/project.js";
import { askGm } from "../approvals/gm-calls.js";
import type { Character } from "../characters/character.js";
import { findCharacter, findCharacters } from "../characters/find.js";
import { requireOpen } from "./commands.js";
import { PROJECT } from "./project.js";
import { PROJECT_STEPS } from "./rights.js";
import { withWorkTerms } from "./work-terms.js";
import { recordWork } from "./work.js";

const daysSchema = wholeNumber(1, MAX_DAYS_AT_ONCE);

export const grantDowntime = command({
  name: "grantDowntime",
  role: "GM",
  proposable: true,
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

const effortSchema = z.object({
  days: daysSchema,
  workdaysPerWeek: wholeNumber(1, MAX_DAYS_PER_WEEK).default(WORKDAYS_PER_WEEK),
  craftCheck: orNull(z.int()),
});

export const logDowntime = command({
  name: "logDowntime",
  role: PROJECT_STEPS.LOG.role,
  proposable: true,
  campaign: "projectId",
  async apply(write, input: LogDowntimeInput) {
    const project = await find(write, PROJECT, input.projectId, ["projectId"]);
    const worker = await findWorker(write, project, input);
    requireOpen(write, project);
    // The default of five workdays must do for a shorter week too.
    const daysPerWeek = Math.max(write.campaign.houseRules.daysPerWeek, DAYS_PER_WEEK);
    const effort = { ...write.valid(effortSchema, input), daysPerWeek };
    const { workDone, problems } = workOn(project, effort);
    write.report(...checkWeek(effort, []), ...problems);
    await takeDays(write, project, worker, workDone.days);
    const itemId = await recordWork(write, project, {
      worker,
      workDone,
      goldSpent: parseCoins(input.goldSpent ?? 0),
      fromIncome: payableFromIncome(withWorkTerms(project), workDone.days),
      attune: input.attune,
    });
    return { projectId: project.id, itemId };
  },
});

/** Where days are free for the logging, a player's wages must still come from days that the GM gave. */
async function takeDays(
  write: Write,
  project: rows.Project,
  worker: Character,
  days: number,
): Promise<void> {
  const { houseRules } = write.campaign;
  if (houseRules.downtimeMode !== "BANKED") {
    if (project.incomePerDayCp === 0n || makesGmCalls(write.caller, houseRules)) return;
    if (worker.downtimeDays < days) {
      const call = `${worker.name} would be paid for ${counted(days, "day")}, with ${formatNumber(worker.downtimeDays)} banked.`;
      askGm(write, [notice(call, ["days"])], "gm.wages");
      return;
    }
  }
  await postDays(write, worker.id, -days, ["days"]);
}

async function findWorker(
  write: Write,
  project: rows.Project,
  { characterId, attune }: LogDowntimeInput,
): Promise<Character> {
  if (characterId == null || attune)
    mustActFor(write.caller, project.crafterId, "work on the projects of their own characters");
  const worker = await findCharacter(write, characterId ?? project.crafterId);
  mustActFor(write.caller, worker.id, "log the days of their own characters");
  const works = workersOn(withWorkTerms(project)).includes(worker.id);
  write.require(works, "project.notAWorker", { name: worker.name, project: project.name }, [
    "characterId",
  ]);
  if (worker.id !== project.crafterId) write.requireActive(worker, ["characterId"]);
  return worker;
}

export const spendDowntime = command({
  name: "spendDowntime",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  async apply(write, input: SpendDowntimeInput) {
    const character = await findCharacter(write, input.characterId);
    mustActFor(write.caller, character.id, "spend the days of their own characters");
    write.requireActive(character, ["characterId"]);
    const days = write.valid(daysSchema, input.days, ["days"]);
    const goldSpent = parseCoins(input.goldSpent ?? 0);
    await postDays(write, character.id, -days, ["days"]);
    await postGold(write, "DOWNTIME_EXPENSE", [debit(character, goldSpent)], ["goldSpent"]);
    const spending = goldSpent > 0 ? ` and ${formatMoney(goldSpent)}` : "";
    write.record(
      "DOWNTIME_SPENT",
      `${character.name} spent ${counted(days, "banked day")}${spending}.`,
    );
    return { characterId: character.id };
  },
});
