// What can I make? Candidates are pruned by the tables, and the rest are priced by `quoteItem`.
import type { Catalogue } from "../catalogue/catalogue.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import { byName } from "../catalogue/spellings.js";
import type { Spell } from "../catalogue/spells.js";
import { bestBonus } from "../characters/bonus.js";
import type { Sheet } from "../characters/sheet.js";
import { type Rarity, type Tier, TIER_OF } from "../characters/tiers.js";
import type { Tool } from "../characters/tools.js";
import type { HouseRules } from "../house-rules.js";
import type { Copper } from "../money.js";
import { BASE_KIND_TABLE } from "./bases.js";
import type { ItemDesign, ItemDesignInput } from "./design.js";
import { eligibilityFor, isArcaneWizard } from "./eligibility.js";
import { tierForSpellLevels } from "./resolve-design.js";
import { type ItemQuote, quoteItem } from "./quote.js";
import { baseOfListedItem, SPELL_BASES, type SuggestedBase } from "./suggested-bases.js";
import {
  atLevel,
  CHARGE_POOL_TABLE,
  halved,
  multipliersFor,
  RARITY_PRICES,
  SCROLL_COSTS,
  type Usage,
  USAGE_TABLE,
} from "./tables.js";

export type SuggestionSource = "SPELL" | "LISTED_ITEM" | "RECIPE";
export type SuggestionSort = "COST" | "DAYS";

export interface SuggestionRequest {
  sheet: Sheet;
  houseRules: HouseRules;
  catalogue: Catalogue;
  recipes: readonly { id: string; design: ItemDesign; approved: boolean }[];
  maxCost: Copper;
  maxDays: number | null;
  rarity?: Rarity | null;
  tool?: Tool | null;
  usage?: Usage | null;
  sortBy: SuggestionSort;
  descending?: boolean;
}

export interface ItemSuggestion {
  source: SuggestionSource;
  recipeId: string | null;
  quote: ItemQuote;
  needsGm: boolean;
}

/** Offered for every spell. The other usages would be near-duplicates, and come when asked for. */
const USUAL_USAGES: readonly Usage[] = ["SINGLE_USE", "ONCE_PER_DAY", "AT_WILL"];
const LIMITED_USES = 3;

/** Every suggestion is legal, fits the request, and is one that the character is eligible for. */
export function suggestItems(request: SuggestionRequest): ItemSuggestion[] {
  const { houseRules, sortBy, descending } = request;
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
  const judge = eligibilityFor(request.sheet);
  const suggestions = [
    ...request.recipes.flatMap((recipe) => {
      const quote = fittingQuote(recipe.design, request);
      return quote && judge(quote).eligible ? [suggest("RECIPE", quote, recipe)] : [];
    }),
    ...spellQuotes(request).map((quote) => suggest("SPELL", quote)),
    ...listedQuotes(request).map((quote) => suggest("LISTED_ITEM", quote)),
  ];
  const [first, second] =
    sortBy === "COST" ? (["cost", "days"] as const) : (["days", "cost"] as const);
  const direction = descending ? -1 : 1;
  return suggestions.sort(
    ({ quote: a }, { quote: b }) =>
      direction * (a[first] - b[first] || a[second] - b[second]) || byName(a.design, b.design),
  );
}

function fittingQuote(design: ItemDesignInput, request: SuggestionRequest): ItemQuote | null {
  const { quote, problems } = quoteItem(design, request.houseRules, request.catalogue);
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

function isWanted(
  tier: Tier,
  tools: readonly Tool[],
  { rarity, tool }: SuggestionRequest,
): boolean {
  return (!rarity || rarity === tier.rarity) && (!tool || tools.includes(tool));
}

function isWithinReach(
  tier: Tier,
  { tools }: SuggestedBase,
  request: SuggestionRequest,
  standIns: readonly Tool[] = [],
): boolean {
  const bonus = bestBonus(request.sheet, [...tools, ...standIns]) ?? 0;
  return isWanted(tier, tools, request) && bonus >= tier.minimumBonus;
}

function spellQuotes(request: SuggestionRequest): ItemQuote[] {
  const { sheet, catalogue, usage } = request;
  const found = sheet.spells.flatMap((name) => catalogue.findSpell(name) ?? []);
  const spells = new Map(found.map((spell) => [spell.name, spell]));
  const basesByLevel = (standIns: Tool[]): SuggestedBase[][] =>
    SCROLL_COSTS.map(({ level }) =>
      SPELL_BASES.filter((base) =>
        isWithinReach(tierForSpellLevels(level), base, request, standIns),
      ),
    );
  const usual = basesByLevel([]);
  const inOwnSchool =
    isArcaneWizard(sheet) && sheet.wizardSchool ? basesByLevel(["ARCANA"]) : usual;
  return [...spells.values()].flatMap((spell) => {
    const bases = atLevel(spell.school === sheet.wizardSchool ? inOwnSchool : usual, spell.level);
    return (usage ? [usage] : USUAL_USAGES).flatMap(
      (each) => spellQuote(spell, each, bases, request) ?? [],
    );
  });
}

/** The spell in the first of `bases` that holds it and fits. */
function spellQuote(
  spell: Spell,
  usage: Usage,
  bases: readonly SuggestedBase[],
  request: SuggestionRequest,
): ItemQuote | null {
  const infusion = { name: spell.name, usage, uses: usage === "LIMITED" ? LIMITED_USES : null };
  const chargePool =
    usage === "CHARGES" && spell.level > CHARGE_POOL_TABLE.THREE.size ? "TEN" : "THREE";
  const { cost, days } = atLevel(SCROLL_COSTS, spell.level);
  const { costMultiplier, timeMultiplier } = multipliersFor(
    infusion,
    chargePool,
    request.houseRules,
  );
  const withoutBase = {
    cost: cost * costMultiplier + spell.componentCost,
    days: days * timeMultiplier,
  };
  const base = bases.find(
    ({ kind, price }) =>
      (usage === "SINGLE_USE" || !BASE_KIND_TABLE[kind].consumable) &&
      isAffordable({ ...withoutBase, cost: withoutBase.cost + price }, request),
  );
  if (!base) return null;
  const name = nameOf(spell, usage, base, request.catalogue);
  return fittingQuote({ name, base: base.input, spells: [infusion], chargePool }, request);
}

function nameOf(spell: Spell, usage: Usage, base: SuggestedBase, catalogue: Catalogue): string {
  if (!BASE_KIND_TABLE[base.kind].consumable)
    return `${base.noun} of ${spell.name} (${USAGE_TABLE[usage].name})`;
  // Nobody drinks a fireball.
  const noun = base.kind === "POTION" && spell.damageTypes?.length ? "Flask" : base.noun;
  const name = `${noun} of ${spell.name}`;
  // A listed item's name would make it the GM's call.
  return catalogue.findMagicItem(name) ? `Draught of ${spell.name}` : name;
}

function listedQuotes(request: SuggestionRequest): ItemQuote[] {
  if (request.usage) return [];
  const { magicItems } = request.catalogue;
  // Ten Potions of Resistance are one suggestion; the Potions of Healing differ in rarity.
  const varied = new Set(
    magicItems.filter(({ rarity }) => rarity === null).map(({ name }) => name),
  );
  return magicItems
    .filter(({ variantOf }) => variantOf === null || varied.has(variantOf))
    .flatMap((item) => listedQuote(item, request) ?? []);
}

function listedQuote(item: MagicItem, request: SuggestionRequest): ItemQuote | null {
  const { name, rarity } = item;
  const price = rarity && RARITY_PRICES[rarity];
  const base = baseOfListedItem(item);
  if (!price || !base || !isWithinReach(TIER_OF[rarity], base, request)) return null;
  if (!isAffordable(BASE_KIND_TABLE[base.kind].consumable ? halved(price) : price, request))
    return null;
  return fittingQuote({ name, base: base.input, listedItem: name }, request);
}
