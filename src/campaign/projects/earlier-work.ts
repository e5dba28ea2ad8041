// Work on a project that began before the table came to Forgebook.
import { mustBeGm } from "../../engine/access/policy.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { MAX_DAYS_AT_ONCE } from "../../rules/projects/downtime.js";
import { wholeNumber } from "../../rules/validation.js";
import type { StartNewWorkInput } from "../../schema/projects/project.js";
import { findCharacter } from "../characters/find.js";
import { PROJECT } from "./project.js";
import { recordWork } from "./work.js";

const PATH = ["daysDone"];

/** Starts the project, and logs the days that were done: with no Craft check, and none from the bank. */
export async function withEarlierWork(
  write: Write,
  { daysDone, alreadyPaid }: StartNewWorkInput,
  start: () => Promise<{ projectId: string }>,
): Promise<{ projectId: string }> {
  if (daysDone || alreadyPaid) mustBeGm(write.caller, "bring in work that is begun or paid for");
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
