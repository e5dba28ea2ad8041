// What can I make? Candidates are pruned by their estimates, and the rest are priced by `quoteItem`.
import type { Catalogue } from "../catalogue/catalogue.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import { byName } from "../catalogue/spellings.js";
import type { Spell } from "../catalogue/spells.js";
import { bestBonus } from "../characters/bonus.js";
import { type Rarity, reaches, type Tier } from "../characters/tiers.js";
import type { Tool } from "../characters/tools.js";
import { type Copper, copper } from "../money.js";
import type { QuoteResult } from "../quotes.js";
import { mapInSteps, type Steps } from "../steps.js";
import { BASE_KIND_TABLE } from "./bases.js";
import type { ItemDesign, ItemDesignInput } from "./design.js";
import { eligibilityFor, isArcaneWizard, type Maker } from "./eligibility.js";
import { type Candidate, type Estimate, estimator } from "./estimate.js";
import type { ItemRules } from "./item-rules.js";
import { type ItemQuote, quoteItem } from "./quote.js";
import { type ListedItem, listedItemOf } from "./resolve-listed-item.js";
import { rulesetInForce } from "./rulesets/index.js";
import { baseOfListedItem, SPELL_BASES, type SuggestedBase } from "./suggested-bases.js";
import { CHARGE_POOL_TABLE, type Usage, USAGE_TABLE } from "./tables.js";
import { helpsWith, mayUse, priceInWorkshop } from "./workshops.js";

export type SuggestionSource = "SPELL" | "LISTED_ITEM" | "RECIPE";
export type SuggestionSort = "COST" | "DAYS";

export interface SuggestionRequest extends ItemRules {
  sheet: Maker;
  recipes: readonly { id: string; design: ItemDesign; approved: boolean }[];
  maxCost: Copper;
  maxDays: number | null;
  rarity?: Rarity | null;
  tool?: Tool | null;
  usage?: Usage | null;
  sortBy: SuggestionSort;
  descending?: boolean;
  /** For a caller that keeps its quotes. */
  quoteOf?: QuoteOf;
}

/** `quoteItem` under the request's rules. One `key` always means one design, so its quote can be kept. */
export type QuoteOf = (
  key: string | object,
  design: () => ItemDesignInput,
) => QuoteResult<ItemQuote>;

export interface ItemSuggestion {
  source: SuggestionSource;
  recipeId: string | null;
  quote: ItemQuote;
  needsGm: boolean;
}

/** Offered for every spell. The other usages would be near-duplicates, and come when asked for. */
const USUAL_USAGES: readonly Usage[] = ["SINGLE_USE", "ONCE_PER_DAY", "AT_WILL"];
const LIMITED_USES = 3;
const SORT_KEYS = { COST: ["cost", "days"], DAYS: ["days", "cost"] } as const;

/** Every suggestion is legal, fits the request, and is one that the character is eligible for. They are not yet sorted. */
export function* suggestItems(request: SuggestionRequest): Steps<ItemSuggestion[]> {
  const { houseRules } = request;
  const suggest = (
    source: SuggestionSource,
    quote: ItemQuote,
    recipe?: { id: string; approved: boolean },
  ): ItemSuggestion => ({
    source,
    recipeId: recipe?.id ?? null,
    quote,
    needsGm: quote.gmCalls.length > 0 && !houseRules.trustPlayers && !recipe?.approved,
  });
  const judge = eligibilityFor(request.sheet, request.workshops);
  const fromRecipes = yield* mapInSteps(request.recipes, (recipe) => {
    const quote = fittingQuote(request, recipe.design, () => recipe.design);
    return quote && judge(quote).eligible ? suggest("RECIPE", quote, recipe) : null;
  });
  return [
    ...fromRecipes.filter((suggestion) => suggestion !== null),
    ...(yield* spellQuotes(request)).map((quote) => suggest("SPELL", quote)),
    ...(yield* listedQuotes(request))
      .filter((quote) => judge(quote).eligible)
      .map((quote) => suggest("LISTED_ITEM", quote)),
  ];
}

export function sortSuggestions<Suggestion extends ItemSuggestion>(
  suggestions: Suggestion[],
  { sortBy, descending }: Pick<SuggestionRequest, "sortBy" | "descending">,
): Suggestion[] {
  const [first, second] = SORT_KEYS[sortBy];
  const direction = descending ? -1 : 1;
  return suggestions.sort(
    ({ quote: a }, { quote: b }) =>
      direction * (a[first] - b[first] || a[second] - b[second]) || byName(a.design, b.design),
  );
}

export function quoteUnder(
  request: SuggestionRequest,
  ...[key, design]: Parameters<QuoteOf>
): QuoteResult<ItemQuote> {
  return request.quoteOf?.(key, design) ?? quoteItem(design(), request);
}

function fittingQuote(
  request: SuggestionRequest,
  ...design: Parameters<QuoteOf>
): ItemQuote | null {
  const { quote, problems } = quoteUnder(request, ...design);
  const fits =
    quote !== null &&
    problems.length === 0 &&
    isAffordable(quote, request) &&
    isWanted(quote.tier, quote.tools, request) &&
    (!request.usage || quote.spells.some(({ usage }) => usage === request.usage));
  return fits ? quote : null;
}

function isAffordable(
  { cost, days }: { cost: number; days: number },
  { maxCost, maxDays }: SuggestionRequest,
): boolean {
  return cost <= maxCost && days <= (maxDays ?? days);
}

/** Where the character makes it best within the request's limits. Undefined if nowhere. */
function bestPlace(
  guess: Estimate,
  request: SuggestionRequest,
): Pick<ItemDesign, "savedWorkshop"> | undefined {
  const { sheet, workshops, sortBy } = request;
  const [first, second] = SORT_KEYS[sortBy];
  if (workshops.length === 0)
    return isAffordable(guess, request) ? { savedWorkshop: null } : undefined;
  const offers = workshops
    .filter((workshop) => mayUse(workshop, sheet.id) && helpsWith(workshop, guess.tier.rarity))
    .map((workshop) => {
      const { cost, days } = priceInWorkshop(guess, guess.basePrice, workshop);
      return { cost, days: Math.max(1, days), savedWorkshop: workshop.name };
    });
  const [best] = [{ cost: guess.cost, days: guess.days, savedWorkshop: null }, ...offers]
    .filter((offer) => isAffordable(offer, request))
    .sort((a, b) => a[first] - b[first] || a[second] - b[second]);
  return best && { savedWorkshop: best.savedWorkshop };
}

function isWanted(
  tier: Tier,
  tools: readonly Tool[],
  { rarity, tool }: SuggestionRequest,
): boolean {
  return (!rarity || rarity === tier.rarity) && (!tool || tools.includes(tool));
}

function isWithinReach(
  { tier, tools, needsArcana }: Estimate,
  request: SuggestionRequest,
  standIns: readonly Tool[] = [],
): boolean {
  const bonus = bestBonus(request.sheet, [...tools, ...standIns]);
  return (
    bonus !== null &&
    reaches(bonus, tier.minimumBonus) &&
    isWanted(tier, tools, request) &&
    (!needsArcana || bestBonus(request.sheet, ["ARCANA"]) !== null)
  );
}

function* spellQuotes(request: SuggestionRequest): Steps<ItemQuote[]> {
  const { sheet, catalogue, houseRules } = request;
  const found = sheet.spells.flatMap((name) => catalogue.findSpell(name) ?? []);
  const spells = new Map(found.map((spell) => [spell.name, spell]));
  const estimate = estimator(request);
  const ownSchool =
    rulesetInForce(houseRules).schoolArcana && isArcaneWizard(sheet) ? sheet.wizardSchool : null;

  // Spells of one level differ only in their components, so they share their estimates.
  const known = new Map<string, Map<SuggestedBase, Estimate | null>>();
  const estimatesFor = ({ level, school }: Spell, usage: Usage): EstimateIn => {
    const standIns: Tool[] = school === ownSchool ? ["ARCANA"] : [];
    const key = `${level} ${usage} ${standIns.length}`;
    const byBase = known.get(key) ?? new Map<SuggestedBase, Estimate | null>();
    known.set(key, byBase);
    return (base) => {
      if (usage !== "SINGLE_USE" && isUsedUp(base)) return null;
      if (!byBase.has(base)) {
        const guess = estimate({ base, listedItem: null, spell: infusionOf(level, usage) });
        byBase.set(base, guess && isWithinReach(guess, request, standIns) ? guess : null);
      }
      return byBase.get(base) ?? null;
    };
  };
  const quotes = [];
  for (const spell of spells.values()) {
    for (const usage of request.usage ? [request.usage] : USUAL_USAGES)
      quotes.push(spellQuote(spell, usage, estimatesFor(spell, usage), request));
    yield;
  }
  return quotes.filter((quote) => quote !== null);
}

/** Null for a base that is beyond the character. */
type EstimateIn = (base: SuggestedBase) => Estimate | null;

function infusionOf(level: number, usage: Usage): NonNullable<Candidate["spell"]> {
  return {
    level,
    usage,
    uses: usage === "LIMITED" ? LIMITED_USES : null,
    chargePool: usage === "CHARGES" && level > CHARGE_POOL_TABLE.THREE.size ? "TEN" : "THREE",
  };
}

function isUsedUp({ kind }: SuggestedBase): boolean {
  return BASE_KIND_TABLE[kind].consumable;
}

/** The spell in the first base that fits. */
function spellQuote(
  spell: Spell,
  usage: Usage,
  estimateIn: EstimateIn,
  request: SuggestionRequest,
): ItemQuote | null {
  for (const base of SPELL_BASES) {
    const guess = estimateIn(base);
    if (!guess) continue;
    const place = bestPlace(
      guess.paysComponents && spell.componentCost > 0
        ? { ...guess, cost: copper(guess.cost + spell.componentCost) }
        : guess,
      request,
    );
    if (!place) continue;
    const key = `${spell.name}\n${usage}\n${base.noun}\n${place.savedWorkshop ?? ""}`;
    return fittingQuote(request, key, () => {
      const { uses, chargePool } = infusionOf(spell.level, usage);
      const name = nameOf(spell, usage, base, request.catalogue);
      const spells = [{ name: spell.name, usage, uses }];
      return { name, base: base.input, spells, chargePool, ...place };
    });
  }
  return null;
}

function nameOf(spell: Spell, usage: Usage, base: SuggestedBase, catalogue: Catalogue): string {
  if (!isUsedUp(base)) return `${base.noun} of ${spell.name} (${USAGE_TABLE[usage].name})`;
  // Nobody drinks a fireball.
  const noun = base.kind === "POTION" && spell.damageTypes?.length ? "Flask" : base.noun;
  const name = `${noun} of ${spell.name}`;
  // A listed item's name would make it the GM's call.
  return catalogue.findMagicItem(name) ? `Draught of ${spell.name}` : name;
}

function* listedQuotes(request: SuggestionRequest): Steps<ItemQuote[]> {
  if (request.usage) return [];
  const { magicItems } = request.catalogue;
  const estimate = estimator(request);
  // Ten Potions of Resistance are one suggestion; the Potions of Healing differ in rarity.
  const varied = new Set(
    magicItems.filter(({ rarity }) => rarity === null).map(({ name }) => name),
  );
  const items = magicItems.filter(({ variantOf }) => variantOf === null || varied.has(variantOf));
  const quotes = yield* mapInSteps(items, (item) => listedQuote(item, estimate, request));
  return quotes.filter((quote) => quote !== null);
}

/** Every list reads all of a catalogue's items. */
const LISTINGS = new WeakMap<MagicItem, ListedItem>();

function listedQuote(
  item: MagicItem,
  estimate: (candidate: Candidate) => Estimate | null,
  request: SuggestionRequest,
): ItemQuote | null {
  const { name, rarity } = item;
  const base = baseOfListedItem(item);
  if (!rarity || !base) return null;
  const listedItem =
    LISTINGS.get(item) ?? listedItemOf(name, rarity, request.catalogue.edition, item);
  LISTINGS.set(item, listedItem);
  const guess = estimate({ base, listedItem, spell: null });
  const place = guess && isWithinReach(guess, request) && bestPlace(guess, request);
  if (!place) return null;
  const key = `${name}\n${place.savedWorkshop ?? ""}`;
  return fittingQuote(request, key, () => ({ name, base: base.input, listedItem: name, ...place }));
}
