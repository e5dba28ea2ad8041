import { z } from "zod";
import type * as rows from "../../db/models.js";
import { mapInTurns } from "../../db/time-slice.js";
import { CLIENT_COLUMNS } from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import { MAX_BANKED_DAYS, name, text } from "../../documents/values.js";
import { inChunks } from "../../engine/collections.js";
import { entity } from "../../engine/entity.js";
import { SECRET_ROW } from "../../engine/secrecy/columns.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { MAX_ATTUNEMENT_SLOTS } from "../../rules/inventory/limits.js";
import { problem } from "../../rules/problems.js";
import { LIFESTYLES } from "../../rules/time/lifestyles.js";
import { MAX_PLANNED_PROJECTS } from "../../rules/time/plans.js";
import { listOf, orNull, wholeNumber } from "../../rules/validation.js";
import { archivedPurse } from "../gold/archived-purse.js";
import {
  type ImportedLines,
  importedLinesSchema,
  type ImportedLists,
  importedSheetSchema,
} from "./last-import.js";

interface TypedColumns {
  planIds: string[];
  importedItems: ImportedLines;
  importedSheet: ImportedLists;
}

export type Character = Omit<rows.Character, "sheet" | keyof TypedColumns> & Sheet & TypedColumns;

export function toCharacter({ sheet, ...row }: rows.Character): Character {
  return withSheet(row, stored.sheet.unpack(sheet));
}

export function withSheet(row: Omit<rows.Character, "sheet">, sheet: Sheet): Character {
  // Spreading the two is slower, which a party of 500 feels.
  return Object.assign({}, row, sheet) as Character;
}

export const CHARACTER = entity({
  table: "character",
  noun: "character",
  section: "characters",
  limit: 500,
  takenBy: "id",
  ownsPurse: true,
  fixed: () => ({ downtimeDays: wholeNumber(0, MAX_BANKED_DAYS) }),
  changeable: (idIn) => ({
    name,
    sheet: stored.sheet.schema,
    hidden: z.boolean(),
    lifestyle: z.enum(LIFESTYLES).nullable().default(null),
    planIds: listOf(idIn("project", "later"), MAX_PLANNED_PROJECTS).default([]),
    archived: z.boolean(),
    importKey: text.nullable(),
    importedItems: importedLinesSchema.default({}),
    importedSheet: importedSheetSchema.default({}),
    awaitsCoins: z.boolean().default(false),
    attunementSlots: orNull(wholeNumber(0, MAX_ATTUNEMENT_SLOTS)),
    ...CLIENT_COLUMNS,
  }),
  // Without her key, the file that she came from makes a new character.
  voided: { archived: true, importKey: null },
  undoWaitsFor: "later changes to the same columns",
  read: async (db, query) => mapInTurns(await db.character.findMany(query), toCharacter),

  secrecy: {
    columns: ["hidden"],
    keptWhenPutAway: ["hidden"],
    listsOf: { planIds: "project" },
    async read(tx, query) {
      const characters = await tx.character.findMany({
        ...query,
        select: { ...SECRET_ROW, hidden: true },
      });
      return characters.map((row) => (row.hidden ? { ...row, insiders: [row.id] } : row));
    },
  },

  attachment: archivedPurse("characterId"),

  async checkRestored(tx, id, path) {
    const busy = await tx.character.findMany({
      where: { id, archived: true, projects: { some: { status: "IN_PROGRESS" } } },
    });
    return busy.map(({ name }) => problem("undo.archivesCrafter", { name }, path));
  },

  async findFaults(tx, id) {
    const characters = await tx.character.findMany({
      where: { id },
      select: { id: true, planIds: true },
    });
    const planned = characters.flatMap(({ id, planIds }) =>
      (planIds as string[]).map((projectId) => ({ id, projectId })),
    );
    const missing = new Set(planned.map(({ projectId }) => projectId));
    for (const ids of inChunks(missing)) {
      for (const project of await tx.project.findMany({ where: { id: ids }, select: { id: true } }))
        missing.delete(project.id);
    }
    return planned
      .filter(({ projectId }) => missing.has(projectId))
      .map(({ id, projectId }) => ({
        id,
        fault: `its plan names ${projectId}, which is no project`,
      }));
  },
});
