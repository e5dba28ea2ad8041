// What can I make with what we have? Each suggestion is priced again with the things that it can use.
import { spellIdentity } from "../catalogue/catalogue.js";
import type { ItemDesign } from "../items/design.js";
import { eligibilityFor } from "../items/eligibility.js";
import {
  type ItemSuggestion,
  sortSuggestions,
  type SuggestionRequest,
  suggestItems,
} from "../items/suggestions.js";
import { copper } from "../money.js";
import { MAX_SUPPLIES } from "./limits.js";
import { quoteFromHeld } from "./quote-from-held.js";
import {
  type HeldItem,
  isMagical,
  Needs,
  spellsOnScroll,
  type Supply,
  valueOfPiece,
} from "./supplies.js";

export interface SuppliedSuggestion extends ItemSuggestion {
  supplies: { itemId: string; quantity: number }[];
}

export function suggestFromHeld(
  request: SuggestionRequest,
  held: readonly HeldItem[],
): SuppliedSuggestion[] {
  const { sheet, maxCost, houseRules, recipes } = request;
  const plain = suggestItems(request)
    .filter(({ quote }) => quote.design.ingredients.length === 0)
    .map((suggestion) => ({ supplies: [], ...suggestion }));
  if (held.length === 0) return plain;

  const judge = eligibilityFor(sheet, request.workshops);
  const candidates = suggestItems({
    ...request,
    sheet: { ...sheet, spells: [...sheet.spells, ...held.flatMap(spellsOnScroll)] },
    maxCost: copper(Math.min(Number.MAX_SAFE_INTEGER, maxCost + mostSaved(held))),
  });
  const supplied = candidates.flatMap((candidate) => {
    const { design } = candidate.quote;
    const supplies = chooseSupplies(design, held, request);
    if (supplies.length === 0) return [];
    const { quote, problems } = quoteFromHeld(design, request, { supplies, upgrade: null });
    if (!quote || problems.length > 0 || quote.cost > maxCost || !judge(quote).eligible) return [];
    const isApproved = recipes.some(({ id, approved }) => approved && id === candidate.recipeId);
    return {
      ...candidate,
      quote,
      needsGm: quote.gmCalls.length > 0 && !houseRules.trustPlayers && !isApproved,
      supplies: supplies.map(({ item, quantity }) => ({ itemId: item.id, quantity })),
    };
  });
  const keyOf = ({ recipeId, quote }: ItemSuggestion): string => recipeId ?? quote.design.name;
  const bettered = new Set(supplied.map(keyOf));
  return sortSuggestions(
    [...supplied, ...plain.filter((each) => !bettered.has(keyOf(each)))],
    request,
  );
}

/** No design saves more than all that is plain is worth. */
function mostSaved(held: readonly HeldItem[]): number {
  return held
    .filter(({ quote }) => !isMagical(quote))
    .reduce((total, item) => total + (valueOfPiece(item) ?? 0) * item.quantity, 0);
}

/** Only what is needed: no scroll of a known spell, and no material that pays nothing. */
function chooseSupplies(
  design: ItemDesign,
  held: readonly HeldItem[],
  request: SuggestionRequest,
): Supply[] {
  const needs = new Needs(design, request);
  const known = new Set(request.sheet.spells.map(spellIdentity));
  const supplies: Supply[] = [];
  for (const item of held) {
    const taking = needs.take({ item, quantity: item.quantity });
    if (!taking) continue;
    const { job, index } = taking;
    let quantity = taking.pieces;
    if (job === "COPY") {
      const spell = spellIdentity(design.spells[index]?.name ?? "");
      quantity = known.has(spell) ? 0 : 1;
      known.add(spell);
    } else if (job === "MATERIAL" && !valueOfPiece(item)) {
      quantity = 0;
    }
    if (quantity > 0) supplies.push({ item, quantity });
  }
  return supplies.slice(0, MAX_SUPPLIES);
}
