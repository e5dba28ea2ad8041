// prettier-ignore
import { joinProject, leaveProject } from "../../campaign/projects/assistants.js";
import { cancelProject, handOverProject, renameProject } from "../../campaign/projects/commands.js";
import { grantDowntime, logDowntime, spendDowntime } from "../../campaign/projects/downtime.js";
import { startActivity } from "../../campaign/projects/start-activity.js";
import { startItemProject } from "../../campaign/projects/start-item.js";
import { startTrapProject, startTrapRepair } from "../../campaign/projects/start-trap.js";
import {
  AssistInput,
  GrantDowntimeInput,
  SpendDowntimeInput,
  StartActivityInput,
} from "../../schema/projects/downtime.js";
import {
  HandOverProjectInput,
  LogDowntimeInput,
  ProjectInput,
  RenameProjectInput,
  StartItemProjectInput,
  StartTrapProjectInput,
  StartTrapRepairInput,
} from "../../schema/projects/project.js";
import { CharacterPayload } from "../characters/payloads.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { GrantDowntimePayload, ProjectPayload } from "./payloads.js";
import { DowntimeLogResolver, ProjectResolver } from "./projects.js";

export const PROJECTS_API = {
  resolvers: [ProjectResolver, DowntimeLogResolver],
  changes: [
    mutation(
      startItemProject,
      StartItemProjectInput,
      ProjectPayload,
      "Pays for an item in full and starts work on it.",
    ),
    mutation(
      startTrapProject,
      StartTrapProjectInput,
      ProjectPayload,
      "Pays for a trap or a group and starts building it.",
    ),
    mutation(
      startTrapRepair,
      StartTrapRepairInput,
      ProjectPayload,
      "Pays for a trap's repair and starts work on it.",
    ),
    mutation(
      startActivity,
      StartActivityInput,
      ProjectPayload,
      "Starts research, a job or training, which is paid for by the day.",
    ),
    mutation(
      logDowntime,
      LogDowntimeInput,
      ProjectPayload,
      "Spends days on a project. The last needed day completes it.",
    ),
    mutation(
      grantDowntime,
      GrantDowntimeInput,
      GrantDowntimePayload,
      "Banks days, which logs spend when the downtime mode is BANKED. GM only.",
    ),
    mutation(
      spendDowntime,
      SpendDowntimeInput,
      CharacterPayload,
      "Spends banked days on no project.",
    ),
    mutation(
      cancelProject,
      ProjectInput,
      ProjectPayload,
      "Gives a project up, and refunds its share to whoever paid. For the GM, or the player who paid.",
    ),
    mutation(renameProject, RenameProjectInput, ProjectPayload, "Renames a project in progress."),
    mutation(
      handOverProject,
      HandOverProjectInput,
      ProjectPayload,
      "Gives a project to another eligible character. GM only.",
    ),
    mutation(
      joinProject,
      AssistInput,
      ProjectPayload,
      "Makes a character an assistant, each of whose days is a day of progress. It takes the project's proficiencies, but not its bonus or spells.",
    ),
    mutation(
      leaveProject,
      AssistInput,
      ProjectPayload,
      "Ends an assistant's help. For the GM, the crafter's player or the assistant's.",
    ),
  ],
} as const satisfies FeatureApi;
