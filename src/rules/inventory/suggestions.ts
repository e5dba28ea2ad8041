// What can I make with what we have? Each suggestion is priced again with the things that it can use.
import { spellIdentity } from "../catalogue/catalogue.js";
import type { ItemDesign } from "../items/design.js";
import { eligibilityFor } from "../items/eligibility.js";
import {
  type ItemSuggestion,
  quoteUnder,
  sortSuggestions,
  type SuggestionRequest,
  suggestItems,
} from "../items/suggestions.js";
import { copper } from "../money.js";
import { mapInSteps, type Steps } from "../steps.js";
import { MAX_SUPPLIES } from "./limits.js";
import { type HeldQuoteResult, quoteFromHeld } from "./quote-from-held.js";
import {
  type HeldItem,
  isMagical,
  Needs,
  spellsOnScroll,
  type Supply,
  valueOfPiece,
} from "./supplies.js";
import { basesLacking, mustHoldBase, supplyCalls, withBaseBought } from "./supply-calls.js";

export interface SuppliedSuggestion extends ItemSuggestion {
  supplies: { itemId: string; quantity: number }[];
}

export function* suggestFromHeld(
  request: SuggestionRequest,
  held: readonly HeldItem[],
): Steps<SuppliedSuggestion[]> {
  const { sheet, maxCost, houseRules, recipes, catalogue } = request;
  const judge = eligibilityFor(sheet, request.workshops);
  const approved = recipes.filter((recipe) => recipe.approved);
  const approvedIds = new Set<string | null>(approved.map(({ id }) => id));
  const approvedNames = new Set(approved.map(({ design }) => design.name));
  const isApproved = ({ name }: ItemDesign): boolean => approvedNames.has(name);

  function suggest(candidate: ItemSuggestion, supplies: Supply[]): SuppliedSuggestion | null {
    const { design } = candidate.quote;
    const stock = { supplies, upgrade: null };
    let priced: HeldQuoteResult<HeldItem> =
      supplies.length > 0
        ? quoteFromHeld(design, request, stock)
        : { quote: candidate.quote, problems: [], takings: [] };
    const buysBase = basesLacking(design, priced.takings, catalogue) > 0;
    if (buysBase) {
      const others = priced.takings.filter(({ job }) => job !== "BASE");
      stock.supplies = supplies.filter(({ item }) => others.some((each) => each.item === item));
      priced =
        stock.supplies.length > 0
          ? quoteFromHeld(withBaseBought(design), request, stock)
          : { ...quoteUnder(request, candidate.quote, () => withBaseBought(design)), takings: [] };
    }
    const { quote, problems, takings } = priced;
    if (!quote || problems.length > 0 || quote.cost > maxCost) return null;
    if (quote !== candidate.quote && !judge(quote).eligible) return null;
    const calls = [
      ...(approvedIds.has(candidate.recipeId) ? [] : quote.gmCalls),
      ...supplyCalls(quote, takings, request, isApproved),
    ];
    return {
      source: candidate.source,
      // The recipe itself would not buy it.
      recipeId: buysBase ? null : candidate.recipeId,
      quote,
      needsGm: calls.length > 0 && !houseRules.trustPlayers,
      supplies: stock.supplies.map(({ item, quantity }) => ({ itemId: item.id, quantity })),
    };
  }

  function unsupplied(candidate: ItemSuggestion): SuppliedSuggestion | null {
    const { source, recipeId, quote, needsGm } = candidate;
    if (quote.design.ingredients.length > 0) return null;
    const isAsPriced = source !== "RECIPE" && !mustHoldBase(quote.design, catalogue);
    return isAsPriced ? { source, recipeId, quote, needsGm, supplies: [] } : suggest(candidate, []);
  }

  const candidates = yield* suggestItems(request);
  const plainly = yield* mapInSteps(candidates, unsupplied);
  if (held.length === 0)
    return sortSuggestions(
      plainly.filter((each) => each !== null),
      request,
    );

  const byKey = new Map<string, SuppliedSuggestion[]>();
  for (const [index, key] of candidates.map(keyOf).entries())
    byKey.set(key, (byKey.get(key) ?? []).concat(plainly[index] ?? []));
  for (const candidate of yield* suggestItems(withHeld(request, held))) {
    const supplies = chooseSupplies(candidate.quote.design, held, request);
    const supplied = supplies.length > 0 ? suggest(candidate, supplies) : null;
    const [plain] = byKey.get(keyOf(candidate)) ?? [];
    const isWorse = supplied?.needsGm && plain && !plain.needsGm;
    if (supplied && !isWorse) byKey.set(keyOf(candidate), [supplied]);
    yield;
  }
  return sortSuggestions([...byKey.values()].flat(), request);
}

function keyOf({ recipeId, quote }: ItemSuggestion): string {
  return recipeId ?? quote.design.name;
}

/** Widened to all that the held things could bring within reach. */
function withHeld(request: SuggestionRequest, held: readonly HeldItem[]): SuggestionRequest {
  const { sheet, maxCost } = request;
  return {
    ...request,
    sheet: { ...sheet, spells: [...sheet.spells, ...held.flatMap(spellsOnScroll)] },
    maxCost: copper(Math.min(Number.MAX_SAFE_INTEGER, maxCost + mostSaved(held))),
  };
}

/** The most that supplies could take off a price: the value of all the things that aren't magical. */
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
