// Days of work on a project, whether they were logged by hand or passed with the rest of the table's.
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { change, touch } from "../../engine/write/effects.js";
import { find, type Owner } from "../../engine/write/find.js";
import { balanceOf, credit, debit, mustAfford, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { TOOL_TABLE } from "../../rules/characters/tools.js";
import { copper, type Copper, formatMoney, sumCopper } from "../../rules/money.js";
import type { WorkDone } from "../../rules/projects/downtime.js";
import { afterTraining, takingsFor } from "../../rules/time/activities.js";
import { counted } from "../../rules/wording.js";
import { CHARACTER } from "../characters/character.js";
import { makeItems } from "../items/crafting.js";
import { TRAP } from "../traps/trap.js";
import { trapsOf } from "./commands.js";
import { PROJECT } from "./project.js";
import { withWorkTerms } from "./work-terms.js";

export interface Work {
  worker: Owner;
  workDone: WorkDone;
  /** Beside what an activity's days cost. */
  goldSpent?: Copper;
  /** The most of the cost that the income may cover, where the purse can't. All of it when left out. */
  fromIncome?: Copper;
  attune?: boolean;
}

/** Settles the gold, advances the project and records the event. Returns the id of the first item made. */
export async function recordWork(
  write: Write,
  project: rows.Project,
  { worker, workDone, goldSpent = copper(0), fromIncome, attune = false }: Work,
): Promise<string | undefined> {
  const { cost: costOfDays, income } = takingsFor(withWorkTerms(project), workDone.days);
  const cost = sumCopper([costOfDays, goldSpent]);
  await settle(write, worker, { cost, income }, fromIncome ?? income);
  touch(write, CHARACTER, worker.id);

  const daysDone = project.daysDone + workDone.progressDays;
  const isComplete = daysDone === project.daysRequired;
  await change(write, PROJECT, project.id, {
    daysDone,
    status: isComplete ? "COMPLETED" : "IN_PROGRESS",
  });
  const itemId = isComplete ? await deliver(write, project, attune) : undefined;

  const { id } = write.batch.newRow();
  const log = { ...workDone, id, projectId: project.id, characterId: worker.id, goldSpentCp: cost };
  const spending = cost > 0 ? ` and ${formatMoney(cost)}` : "";
  const earning = income > 0 ? `, and earned ${formatMoney(income)}` : "";
  const summary = `${worker.name} spent ${counted(workDone.days, "day")}${spending} on ${project.name}${earning}: ${outcome(project, workDone)}.`;
  write.record(isComplete ? "PROJECT_COMPLETED" : "DOWNTIME_LOGGED", summary, { log });
  return itemId;
}

/** Days are paid for one by one, so a purse may never have held the whole cost. Then the income goes first. */
async function settle(
  write: Write,
  worker: Owner,
  { cost, income }: { cost: Copper; income: Copper },
  fromIncome: Copper,
): Promise<void> {
  const steps = [
    () => postGold(write, "DOWNTIME_EXPENSE", [debit(worker, cost)], ["goldSpent"]),
    () => postGold(write, "INCOME", [credit(worker, income)], ["days"]),
  ];
  if (fromIncome > 0 && cost > (await balanceOf(write, worker))) {
    await mustAfford(write, worker, copper(cost - fromIncome), ["goldSpent"]);
    steps.reverse();
  }
  for (const step of steps) await step();
}

/** Returns the id of the first item made, if any. */
async function deliver(
  write: Write,
  project: rows.Project,
  attune: boolean,
): Promise<string | undefined> {
  if (project.kind === "ITEM") return makeItems(write, project, attune);
  for (const { trap } of await trapsOf(write, project))
    await change(write, TRAP, trap.id, { status: "ARMED" });
  const { trains } = withWorkTerms(project);
  if (trains !== null) {
    const { id, sheet } = await find(write, CHARACTER, project.crafterId, ["projectId"]);
    const trained = afterTraining(stored.sheet.unpack(sheet), trains);
    await change(write, CHARACTER, id, { sheet: stored.sheet.pack(trained) });
  }
  return undefined;
}

function outcome(project: rows.Project, { progressDays, overtimeDays }: WorkDone): string {
  const { daysRequired, daysDone, trains } = withWorkTerms(project);
  const left = daysRequired - daysDone - progressDays;
  const overtime = overtimeDays > 0 ? `, with ${counted(overtimeDays, "day")} of overtime` : "";
  if (progressDays === 0) return `the Craft check failed${overtime}`;
  if (left > 0) return `${counted(left, "day")} to go${overtime}`;
  const training = trains === null ? "" : ` and gives proficiency with ${TOOL_TABLE[trains].name}`;
  return `it is finished${training}${overtime}`;
}
