import type { Role } from "../../engine/access/policy.js";
import type { ProjectAction } from "../../rules/projects/lifecycle.js";

/** The lowest role for each step of a project, and whom a player must act for to take it. */
export const PROJECT_STEPS: Record<ProjectAction, { role: Role; owner: "crafterId" | "payerId" }> =
  {
    LOG: { role: "PLAYER", owner: "crafterId" },
    CANCEL: { role: "PLAYER", owner: "payerId" },
    RENAME: { role: "PLAYER", owner: "crafterId" },
    HAND_OVER: { role: "GM", owner: "crafterId" },
  };
