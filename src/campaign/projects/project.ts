import { z } from "zod";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { DbNull, ProjectKind, ProjectStatus, TrapStatus } from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { amount, count, integer, positive, projectName } from "../../documents/values.js";
import { entity, type Where } from "../../engine/entity.js";
import { toCopper } from "../../engine/records.js";
import { ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import { TOOLS } from "../../rules/characters/tools.js";
import { copper, type Copper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { MAX_ASSISTANTS } from "../../rules/time/plans.js";
import { MAX_PARTS } from "../../rules/traps/group.js";
import { listOf, orNull, wholeNumber } from "../../rules/validation.js";
import {
  dailyRate,
  NO_ACTIVITY,
  type StoredWorkTerms,
  withWorkTerms,
  type WorkTerms,
} from "./work-terms.js";

export type Project = Omit<rows.Project, "paidCp" | "itemQuote" | keyof StoredWorkTerms> &
  WorkTerms & { paid: Copper };

type Site = Omit<rows.ProjectTrap, "projectId">;

/** Passing time follows them all. */
export const MAX_OPEN_PROJECTS = 5_000;

export const PROJECT = entity({
  table: "project",
  noun: "project",
  section: "projects",
  limit: MAX_OPEN_PROJECTS,
  inUse: { status: "IN_PROGRESS" },
  takenBy: "crafterId",
  fixed: (idIn) => ({
    kind: z.enum(ProjectKind),
    payerId: idIn("purse"),
    paidCp: amount,
    refundPercent: wholeNumber(0, 100),
    daysRequired: positive,
    costPerDayCp: dailyRate,
    incomePerDayCp: dailyRate,
    trains: z.enum(TOOLS).nullable().default(null),
    itemQuote: stored.itemQuote.schema.nullable(),
    forOwnerId: orNull(idIn("purse")),
    feeCp: amount.default(copper(0)),
  }),
  changeable: (idIn) => ({
    name: projectName,
    status: z.enum(ProjectStatus),
    crafterId: idIn("character"),
    assistantIds: listOf(idIn("character"), MAX_ASSISTANTS).default([]),
    bonus: integer,
    craftDc: integer.nullable(),
    daysDone: count,
  }),
  initial: { status: "VOIDED", daysDone: 0, crafterId: "" },
  voided: { status: "VOIDED" },
  undoWaitsFor: "any later event",
  async read(db, query): Promise<Project[]> {
    // The quote is the bulk of the row, so it is read only when it is asked for.
    const projects = await db.project.findMany({ ...query, omit: { itemQuote: true } });
    return projects.map(({ paidCp, ...row }) => ({
      ...withWorkTerms(row),
      paid: toCopper(paidCp),
    }));
  },

  secrecy: {
    // Whoever works on a trap learns of it, so its secret depends on the project's progress.
    columns: ({ kind }) =>
      kind === "TRAP" || kind === "REPAIR"
        ? ["crafterId", "assistantIds", "status", "daysDone"]
        : ["crafterId"],
    listsOf: { assistantIds: "character" },
    dependsOn: {
      character: (crafterId) => ({ crafterId }),
      // By ids, since SQLite would read every project for a `some`.
      async trap(trapId, tx) {
        const sites = await tx.projectTrap.findMany({ where: { trapId } });
        return { id: { in: sites.map((site) => site.projectId) } };
      },
    },
    async read(tx, query) {
      const projects = await tx.project.findMany({
        ...query,
        select: { ...SECRET_ROW, crafter: ITS_SECRET, traps: { select: { trap: ITS_SECRET } } },
      });
      return projects.map(({ crafter, traps, ...row }) => ({
        ...row,
        inherits: [crafter.secretId, ...traps.map(({ trap }) => trap.secretId)],
      }));
    },
  },

  attachment: {
    fields: (idIn) => ({
      traps: listOf(
        z.strictObject({ trapId: idIn("trap"), statusBefore: z.enum(TrapStatus) }),
        MAX_PARTS,
      ).refine(
        (sites) => new Set(sites.map(({ trapId }) => trapId)).size === sites.length,
        "must name each trap once",
      ),
    }),
    read: (tx, id) =>
      tx.project.findMany({
        where: { id },
        select: { id: true, traps: { omit: { projectId: true }, orderBy: { trapId: "asc" } } },
      }),
    async store(tx, projects: { id: string; traps: Site[] }[]) {
      const sites = projects.flatMap(({ id, traps }) =>
        traps.map((site) => ({ ...site, projectId: id })),
      );
      await insert(tx, "ProjectTrap", sites);
    },
  },

  async checkRestored(tx, id, path) {
    const open = await tx.project.findMany({
      where: { id, status: "IN_PROGRESS", crafter: { archived: true } },
      distinct: "crafterId",
      select: { crafter: true },
    });
    return open.map(({ crafter }) => problem("edit.archived", crafter, path));
  },

  async findFaults(tx, id) {
    const [hasQuote, hasTraps] = [{ itemQuote: { not: DbNull } }, { traps: { some: {} } }];
    const sound = [
      { kind: "ITEM", ...hasQuote, NOT: hasTraps, ...NO_ACTIVITY },
      { kind: { in: ["TRAP", "REPAIR"] }, ...hasTraps, NOT: hasQuote, ...NO_ACTIVITY },
      { kind: "ACTIVITY", NOT: [hasQuote, hasTraps] },
    ] satisfies Where<"project">[];
    const projects = await tx.project.findMany({
      where: { id, NOT: sound },
      select: { id: true, kind: true },
    });
    return projects.map(({ id, kind }) => ({
      id,
      fault: `its itemQuote and traps don't suit a project of kind ${kind}, or its daily terms don't`,
    }));
  },
});
