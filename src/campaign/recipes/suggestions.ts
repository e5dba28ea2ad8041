import { inTurns } from "../../db/time-slice.js";
import type { Purse } from "../../engine/records.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { suggestFromHeld, type SuppliedSuggestion } from "../../rules/inventory/suggestions.js";
import type { HeldItem } from "../../rules/inventory/supplies.js";
import type { SuggestionRequest } from "../../rules/items/suggestions.js";
import { isApprovedFor } from "../approvals/approval.js";
import type { Character } from "../characters/character.js";
import type { CampaignRules } from "../table/rules.js";
import { keptQuotes } from "./kept-quotes.js";
import type { BookEntry } from "./reads.js";

export interface Wishes extends Pick<SuggestionRequest, "usage" | "sortBy" | "descending"> {
  maxCost?: Coins | null;
  maxDays?: number | null;
  rarity?: Rarity | null;
  tool?: Tool | null;
  fromHeld: boolean;
}

interface Means {
  purse: Purse;
  recipes: readonly BookEntry[];
  rules: CampaignRules;
  held: readonly HeldItem[];
}

/** What a character could start now. The budget is the purse unless the wishes name another. */
export async function itemsWithinReach(
  character: Character,
  { purse, recipes, rules, held }: Means,
  { maxCost, maxDays, ...wishes }: Wishes,
): Promise<SuppliedSuggestion[]> {
  if (character.archived) return [];
  const request = {
    ...wishes,
    ...rules,
    quoteOf: keptQuotes(rules),
    sheet: character,
    recipes: recipes.map((recipe) => ({
      id: recipe.id,
      design: recipe.design,
      approved: isApprovedFor(recipe, (authorId) => authorId === character.id),
    })),
    maxCost: maxCost == null ? purse.balance : parseCoins(maxCost),
    maxDays: maxDays ?? null,
  };
  return inTurns(suggestFromHeld(request, held));
}
