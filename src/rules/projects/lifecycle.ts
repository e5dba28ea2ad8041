export type ProjectStatus = "IN_PROGRESS" | "COMPLETED" | "CANCELLED" | "VOIDED";
export type ProjectAction = "LOG" | "CANCEL" | "RENAME" | "HAND_OVER";

/** A project that has ended is history: only an undo reopens it. */
const PROJECT_ACTIONS: Record<ProjectStatus, readonly ProjectAction[]> = {
  IN_PROGRESS: ["LOG", "CANCEL", "RENAME", "HAND_OVER"],
  COMPLETED: [],
  CANCELLED: [],
  VOIDED: [],
};

/** An activity is one character's own, so nobody takes it over. */
export function actionsOn({
  kind,
  status,
}: {
  kind: string;
  status: ProjectStatus;
}): ProjectAction[] {
  return PROJECT_ACTIONS[status].filter((action) => kind !== "ACTIVITY" || action !== "HAND_OVER");
}
