import { z } from "zod";
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { entity } from "../../engine/entity.js";
import { ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import type { ItemDesign } from "../../rules/items/design.js";
import { REVIEW_COLUMNS } from "../approvals/approval.js";

export type Recipe = Omit<rows.Recipe, "design"> & { name: string; design: ItemDesign };

export function toRecipe(row: rows.Recipe): Recipe {
  const design = stored.itemDesign.unpack(row.design);
  return { ...row, name: design.name, design };
}

export const RECIPE = entity({
  table: "recipe",
  noun: "recipe",
  section: "recipes",
  limit: 500,
  fixed: (idIn) => ({ authorId: idIn("character").nullable() }),
  changeable: () => ({
    design: stored.itemDesign.schema,
    ...REVIEW_COLUMNS,
    archived: z.boolean(),
  }),
  initial: { archived: false },
  undoWaitsFor: "any later event",
  read: async (db, query) => (await db.recipe.findMany(query)).map(toRecipe),

  secrecy: {
    columns: [],
    dependsOn: { character: (authorId) => ({ authorId }) },
    async read(tx, query) {
      const recipes = await tx.recipe.findMany({
        ...query,
        select: { ...SECRET_ROW, author: ITS_SECRET },
      });
      return recipes.map(({ author, ...row }) => ({
        ...row,
        inherits: author ? [author.secretId] : [],
      }));
    },
  },
});
