// Work on a project that began before the table came to Forgebook.
import { wholeNumber } from "../../rules/validation.js";
import { MAX_DAYS_AT_ONCE } from "../../rules/projects/downtime.js";
import { authorize } from "../access/policy.js";
import { PROJECT } from "../entities/project.js";
import { find, findCharacter } from "../write/find.js";
import type { Write } from "../write/write.js";
import type { EarlierWork } from "./start-project.js";
import { recordWork } from "./work.js";

const PATH = ["daysDone"];

/** Starts the project, and logs the days that were done: with no Craft check, and none from the bank. */
export async function withEarlierWork(
  write: Write,
  { daysDone, alreadyPaid }: EarlierWork,
  start: () => Promise<{ projectId: string }>,
): Promise<{ projectId: string }> {
  if (daysDone || alreadyPaid)
    authorize(write.caller, "GM", "bring in work that is begun or paid for");
  const days = write.valid(wholeNumber(0, MAX_DAYS_AT_ONCE), daysDone ?? 0, PATH);
  const started = await start();
  if (days === 0) return started;

  const project = await find(write, PROJECT, started.projectId, PATH);
  const { daysRequired } = project;
  write.require(days < daysRequired, "project.noWorkLeft", { ...project, daysDone: days }, PATH);
  write.stopIfRefused();
  await recordWork(write, project, {
    worker: await findCharacter(write, project.crafterId),
    workDone: { days, progressDays: days, overtimeDays: 0, craftCheck: null },
  });
  return started;
}
