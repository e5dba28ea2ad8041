import { castsItsSpells, findPowers } from "../catalogue/item-powers.js";
import type { Tool } from "../characters/tools.js";
import type { Edition } from "../choices.js";
import type { ItemDesign } from "./design.js";
import type { FinishedItem, InfusedSpell } from "./finished-item.js";
import type { ResolvedBase } from "./resolve-base.js";
import type { CraftingMethod, ItemRulesetTables, SpellNeed } from "./rulesets/shape.js";

/** What the crafter needs beside one of the quote's `tools` at its tier's bonus. */
export interface Requirements {
  arcana: boolean;
  /** Any one of these crafts the base, which is mundane work. None when the base is not crafted. */
  baseTools: Tool[];
  baseMinimumBonus: number;
  spells: SpellNeed;
  /** A wizard's Arcana stands in for the tool when all the spells are of the wizard's school. */
  schoolArcana: boolean;
}

export function requirementsOf(
  base: Pick<ResolvedBase, "source" | "tools">,
  method: CraftingMethod,
  { tiers, schoolArcana }: ItemRulesetTables,
): Requirements {
  return {
    arcana: method.needsArcana,
    baseTools: base.source === "CRAFTED" ? base.tools : [],
    baseMinimumBonus: tiers.MUNDANE.minimumBonus,
    spells: method.spells,
    schoolArcana,
  };
}

export interface RequiredSpell {
  name: string;
  /** Its place among the design's spells. Null for one that only the listed item has. */
  index: number | null;
}

/** The spells that must be on the crafter's sheet. */
export function requiredSpells({
  requirements,
  design,
  spells,
  listedName,
  ownListing,
  edition,
}: FinishedItem & {
  requirements: Requirements;
  design: ItemDesign;
  edition: Edition;
}): RequiredSpell[] {
  const designed = design.spells.map(({ name, copy }, index) => ({ name, copy, index }));
  switch (requirements.spells) {
    case "NOT_NEEDED":
      return [];
    case "KNOWN_OR_COPIED":
      return designed.filter(({ copy }) => copy === "KNOWN");
    case "KNOWN": {
      const listed = design.listedItem === null ? "" : (listedName ?? "");
      const published =
        ownListing?.spells ?? (findPowers(listed, edition)?.spells ?? []).map(({ name }) => name);
      if (!ownListing && !castsItsSpells(listed, edition)) {
        const isEffect = ({ name, usage }: InfusedSpell): boolean =>
          published.includes(name) && usage === "SINGLE_USE";
        return spells.every(isEffect) ? [] : designed;
      }
      const implied = published.filter((name) => !spells.some((spell) => spell.name === name));
      return [...designed, ...implied.map((name) => ({ name, index: null }))];
    }
  }
}
