import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { type ItemSuggestion, suggestItems } from "../../rules/items/suggestions.js";
import { isApproved } from "../approval.js";
import type { Character } from "../entities/character.js";
import type { Recipe } from "../entities/recipe.js";
import type { Purse } from "../records.js";
import type { TableRules } from "../table-rules.js";

type Request = Parameters<typeof suggestItems>[0];

export interface Wishes extends Pick<Request, "usage" | "sortBy" | "descending"> {
  maxCost?: Coins | null;
  maxDays?: number | null;
  rarity?: Rarity | null;
  tool?: Tool | null;
}

/** What a character could start now. The budget is the purse unless the wishes name another. */
export function itemsWithinReach(
  character: Character,
  { purse, recipes, rules }: { purse: Purse; recipes: readonly Recipe[]; rules: TableRules },
  { maxCost, maxDays, ...wishes }: Wishes,
): ItemSuggestion[] {
  if (character.archived) return [];
  return suggestItems({
    ...wishes,
    ...rules,
    sheet: character,
    recipes: recipes.map(({ id, design, verdict }) => ({
      id,
      design,
      approved: isApproved(verdict),
    })),
    maxCost: maxCost == null ? purse.balance : parseCoins(maxCost),
    maxDays: maxDays ?? null,
  });
}
