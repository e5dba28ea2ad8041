import { feature } from "../../engine/feature.js";
import { PROJECT } from "./project.js";
import { logById, projectById } from "./reads.js";
import { ProjectReplay } from "./verify.js";

const eventKinds = {
  DOWNTIME_GRANTED: "Days were banked.",
  DOWNTIME_LOGGED: "Days were spent on a project that is still unfinished.",
  DOWNTIME_SPENT: "Banked days went to no project.",
  PROJECT_STARTED: "A project was paid for, or an activity began.",
  PROJECT_COMPLETED: "A project's last days were logged.",
  PROJECT_CANCELLED: "A project was given up.",
  PROJECT_RENAMED: "A project got a new name.",
  PROJECT_HANDED_OVER: "A project got a new crafter.",
  PROJECT_JOINED: "A project got an assistant.",
  PROJECT_LEFT: "An assistant left a project.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    projects: keyof typeof eventKinds;
  }
}

export const PROJECTS = feature({
  entities: [PROJECT],
  replays: [ProjectReplay],
  nodes: { Project: projectById, DowntimeLog: logById },
  eventKinds,
});
