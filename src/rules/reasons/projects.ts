// Starting work, and spending days on it.
import { counted, formatNumber, inWords, signed } from "../wording.js";
import { money, reason } from "./reason.js";

const PROJECT = { name: "Hat of Disguise" };
const WORKER = { name: "Weaver", project: PROJECT.name };

export const PROJECT_REASONS = {
  "project.aboveLimit": reason(
    "COST_ABOVE_LIMIT",
    { costCp: 32_500, maxCp: 30_000 },
    ({ costCp, maxCp }) =>
      `It costs ${money(costCp)}, which is above the limit of ${money(maxCp)}.`,
    ({ costCp, maxCp }) => costCp - maxCp,
  ),
  "project.feeToSelf": reason(
    "INVALID_INPUT",
    {},
    () => "A fee goes from the payer to the crafter, so name another payer.",
  ),
  "project.noWorkLeft": reason(
    "INVALID_INPUT",
    { ...PROJECT, kind: "ITEM", daysRequired: 10, daysDone: 10 },
    ({ name, kind, daysRequired, daysDone }) =>
      `${name} takes ${counted(daysRequired, "day")}, so with ${counted(daysDone, "day")} done no work is left. ${kind === "ITEM" ? "Grant an item" : "Place a trap"} that is finished.`,
  ),
  "project.ended": reason(
    "WRONG_STATE",
    { ...PROJECT, status: "COMPLETED" },
    ({ name, status }) =>
      `${name} is ${inWords(status)}, and only a project in progress can change.`,
  ),
  "project.sameCrafter": reason(
    "WRONG_STATE",
    { name: "Weaver" },
    ({ name }) => `${name} already has this project.`,
  ),
  "project.notAWorker": reason(
    "WRONG_STATE",
    WORKER,
    ({ name, project }) => `${name} does not work on ${project}, and must join it first.`,
  ),

  "activity.personal": reason(
    "WRONG_STATE",
    { name: "Research" },
    ({ name }) => `${name} is an activity, which only its own character can do.`,
  ),
  "activity.noAssistants": reason(
    "WRONG_STATE",
    { name: "Research" },
    ({ name }) => `${name} is an activity, which has no assistants.`,
  ),
  "activity.alreadyProficient": reason(
    "WRONG_STATE",
    { name: "Weaver", tool: "Weaver's Tools" },
    ({ name, tool }) => `${name} is already proficient with ${tool}.`,
  ),

  "assistant.alreadyWorks": reason(
    "WRONG_STATE",
    WORKER,
    ({ name, project }) => `${name} already works on ${project}.`,
  ),
  "assistant.notAssisting": reason(
    "WRONG_STATE",
    WORKER,
    ({ name, project }) => `${name} is not assisting with ${project}.`,
  ),
  "assistant.noRoom": reason(
    "WRONG_STATE",
    { ...PROJECT, max: 2 },
    ({ name, max }) => `${name} has no room: the house rules allow ${counted(max, "assistant")}.`,
  ),

  "plan.projectEnded": reason(
    "WRONG_STATE",
    { ...PROJECT, status: "COMPLETED" },
    ({ name, status }) =>
      `${name} is ${inWords(status)}, and a plan holds only projects in progress.`,
  ),
  "plan.tooManyProjects": reason(
    "WRONG_STATE",
    { max: 2_000 },
    ({ max }) =>
      `Plans are followed for at most ${formatNumber(max)} open projects in a campaign. Finish or cancel some first.`,
  ),

  "downtime.insufficient": reason(
    "INSUFFICIENT_DOWNTIME",
    { name: "Weaver", banked: 2, needed: 5 },
    ({ name, banked, needed }) =>
      `${name} has ${counted(banked, "banked day")} and needs ${needed}. The GM can grant more, or undo a log that spent some.`,
    ({ banked, needed }) => needed - banked,
  ),
  "downtime.bankFull": reason(
    "INVALID_INPUT",
    { name: "Weaver", max: 1_000 },
    ({ name, max }) => `${name} can bank at most ${counted(max, "day")}.`,
  ),

  "check.needed": reason(
    "CRAFT_CHECK_NEEDED",
    { bonus: 4, dc: 20 },
    ({ bonus, dc }) =>
      `At ${signed(bonus)} the builder can't take 10 against DC ${dc}. Roll d20 ${signed(bonus)} and give the total as the Craft check.`,
  ),
  "check.impossible": reason(
    "INVALID_INPUT",
    { bonus: 4, total: 30 },
    ({ bonus, total }) =>
      `A check at ${signed(bonus)} totals ${bonus + 1} to ${bonus + 20}, not ${total}.`,
  ),
  "check.tooManyDays": reason(
    "INVALID_INPUT",
    { max: 5, days: 8 },
    ({ max, days }) =>
      `One Craft check covers at most ${max} days, not ${days}. Log each week with its own check.`,
  ),
};
