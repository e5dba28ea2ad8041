import { z } from "zod";
import type * as rows from "../../db/models.js";
import { mapInTurns } from "../../db/time-slice.js";
import { stored } from "../../documents/stored.js";
import { entity } from "../../engine/entity.js";
import { inSameCampaign, ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import { NO_SECRET } from "../../engine/secrecy/insiders.js";
import type { ItemDesign } from "../../rules/items/design.js";
import { findWorkshop } from "../../rules/items/workshops.js";
import { REVIEW_COLUMNS } from "../approvals/approval.js";
import { WORKSHOP } from "../table/workshop.js";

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
  takenBy: "authorId",
  fixed: (idIn) => ({ authorId: idIn("character").nullable() }),
  changeable: () => ({
    design: stored.itemDesign.schema,
    ...REVIEW_COLUMNS,
    archived: z.boolean(),
  }),
  initial: { archived: false },
  undoWaitsFor: "any later event",
  read: async (db, query) => mapInTurns(await db.recipe.findMany(query), toRecipe),

  // It is as secret as its author, and as the workshop that it names.
  secrecy: {
    columns: ["design"],
    dependsOn: { character: (authorId) => ({ authorId }), workshop: inSameCampaign },
    async read(tx, query) {
      const recipes = await tx.recipe.findMany({
        ...query,
        select: { ...SECRET_ROW, campaignId: true, design: true, author: ITS_SECRET },
      });
      const secretWorkshops = await WORKSHOP.read(tx, {
        where: { campaignId: recipes[0]?.campaignId ?? "", secretId: { not: NO_SECRET } },
      });
      return recipes.map(({ author, design, ...row }) => {
        const name = secretWorkshops[0] && stored.itemDesign.unpack(design).savedWorkshop;
        const workshop = name ? findWorkshop(name, secretWorkshops) : undefined;
        return { ...row, inherits: [author, workshop].flatMap((each) => each?.secretId ?? []) };
      });
    },
  },
});
