import type * as rows from "../../db/models.js";
import { itemFingerprint } from "../../documents/fingerprints.js";
import { stored } from "../../documents/stored.js";
import type { Write } from "../../engine/write/write.js";
import type { Catalogue } from "../../rules/catalogue/catalogue.js";
import { mustHoldBase, withBaseBought } from "../../rules/inventory/supply-calls.js";
import type { ItemDesign } from "../../rules/items/design.js";
import { isApproved } from "../approvals/use-approval.js";

export type RecipeFinder = (design: ItemDesign) => rows.Recipe | undefined;

/** An approval holds for the exact design, whether it comes by its recipe's id or written out. */
export async function readApprovedRecipes(
  write: Write,
  catalogue: Catalogue,
): Promise<RecipeFinder> {
  const reviewed = await write.tx.recipe.findMany({
    where: {
      ...(await write.visible()),
      campaignId: write.campaign.id,
      archived: false,
      verdict: { in: ["APPROVED", "APPROVED_ONCE"] },
    },
  });
  const approved = reviewed
    .filter((recipe) => isApproved(write, recipe))
    .map((recipe) => ({ recipe, design: stored.itemDesign.unpack(recipe.design) }));
  // A saved workshop has an approval of its own, and a base that must be held may be bought instead.
  const approvedPartOf = (design: ItemDesign): string =>
    itemFingerprint({
      ...(mustHoldBase(design, catalogue) ? withBaseBought(design) : design),
      savedWorkshop: null,
    });
  return (wanted) => {
    const matches = approved
      .filter(({ design }) => design.name === wanted.name)
      .filter(({ design }) => approvedPartOf(design) === approvedPartOf(wanted))
      .map(({ recipe }) => recipe);
    return matches.find(({ verdict }) => verdict === "APPROVED") ?? matches[0];
  };
}
