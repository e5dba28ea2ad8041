export const MAX_ASSISTANTS = 20;
export const MAX_PLANNED_PROJECTS = 100;

export interface Planner {
  id: string;
  /** The projects that it has put first. Some may have ended since. */
  planIds: readonly string[];
}

export interface Staffed {
  id: string;
  crafterId: string;
  assistantIds: readonly string[];
}

export function workersOn({ crafterId, assistantIds }: Omit<Staffed, "id">): string[] {
  return [crafterId, ...assistantIds];
}

/**
 * Gives each character's plan: the projects that it has named, then its other open ones, own or
 * assisted, in the order of `openProjects`, which is oldest first.
 */
export function plansAmong<Project extends Staffed>(
  openProjects: readonly Project[],
): (character: Planner) => Project[] {
  const byWorker = new Map<string, Map<string, Project>>();
  for (const project of openProjects) {
    for (const workerId of workersOn(project)) {
      const own = byWorker.get(workerId) ?? new Map<string, Project>();
      byWorker.set(workerId, own.set(project.id, project));
    }
  }
  return ({ id, planIds }) => {
    const own = byWorker.get(id) ?? new Map<string, Project>();
    const named = planIds.flatMap((projectId) => own.get(projectId) ?? []);
    return [...new Set([...named, ...own.values()])];
  };
}
