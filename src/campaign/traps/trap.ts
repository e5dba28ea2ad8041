import { z } from "zod";
import type * as rows from "../../db/models.js";
import { type Prisma, TrapStatus } from "../../db/models.js";
import { legalTrapQuote } from "../../documents/stored.js";
import { count, name, text } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { SECRET_ROW } from "../../engine/secrecy/columns.js";
import { counted } from "../../rules/wording.js";
import { REVIEW_COLUMNS } from "../approvals/approval.js";

/** All that an onlooker may know of a revealed trap. The rest is in its `TrapDossier`. */
export const TRAP_OUTLINE = {
  id: true,
  sequence: true,
  campaignId: true,
  name: true,
  location: true,
  status: true,
  revealed: true,
  archived: true,
} as const;
export type Trap = Pick<rows.Trap, keyof typeof TRAP_OUTLINE>;

export const TRAP = entity({
  table: "trap",
  noun: "trap",
  section: "traps",
  limit: 2_000,
  takenBy: "designerId",
  fixed: (idIn) => ({
    designerId: idIn("character").nullable(),
    groupId: idIn("trapGroup").nullable(),
    part: count,
  }),
  changeable: () => ({
    name,
    location: text.nullable(),
    status: z.enum(TrapStatus),
    revealed: z.boolean(),
    quote: legalTrapQuote,
    ...REVIEW_COLUMNS,
    archived: z.boolean(),
  }),
  initial: { status: "DESIGNED", revealed: false, archived: false },
  undoWaitsFor: "any later event",
  read: (db, query): Promise<Trap[]> => db.trap.findMany({ ...query, select: TRAP_OUTLINE }),

  secrecy: {
    columns: ["revealed"],
    outline: Object.keys(TRAP_OUTLINE),
    dependsOn: {
      async project(projectId, tx) {
        const sites = await tx.projectTrap.findMany({ where: { projectId } });
        return { id: { in: sites.map((site) => site.trapId) } };
      },
    },
    async read(tx, query) {
      const logs = { where: { event: { undoneBy: null } }, select: { characterId: true } };
      const projects = {
        // Work that was given up or undone shows nothing, since the GM may then redesign the trap.
        where: { project: { status: { in: ["IN_PROGRESS", "COMPLETED"] } } },
        select: { project: { select: { crafterId: true, assistantIds: true, logs } } },
      } satisfies Prisma.Trap$projectsArgs;
      const traps = await tx.trap.findMany({
        ...query,
        select: { ...SECRET_ROW, designerId: true, projects },
      });
      return traps.map(({ designerId, projects, ...row }) => {
        const builders = projects.flatMap(({ project }) => [
          project.crafterId,
          ...(project.assistantIds as string[]),
          ...project.logs.map((log) => log.characterId),
        ]);
        return { ...row, insiders: designerId === null ? builders : [designerId, ...builders] };
      });
    },
  },

  async findFaults(tx, id) {
    const open = { where: { project: { status: "IN_PROGRESS" } } } as const;
    const traps = await tx.trap.findMany({
      where: { id },
      select: { id: true, status: true, projects: open },
    });
    return traps
      .filter(
        ({ status, projects }) => projects.length !== (status === "UNDER_CONSTRUCTION" ? 1 : 0),
      )
      .map(({ id, status, projects }) => ({
        id,
        fault: `it is ${status} with ${counted(projects.length, "open project")}`,
      }));
  },
});
