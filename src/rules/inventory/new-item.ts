// From a line of a loot list to a thing that can be held.
import { z } from "zod";
import type { Equipment } from "../catalogue/equipment.js";
import { type ItemName, readItemName } from "../catalogue/item-names.js";
import type { Rarity } from "../characters/tiers.js";
import { parseCoins } from "../coins.js";
import type { ItemDesignInput } from "../items/design.js";
import { misspelt } from "../items/findings.js";
import type { ItemRules } from "../items/item-rules.js";
import {
  type Material,
  MATERIAL_ORIGINS,
  type MaterialOrigin,
  MATERIALS,
} from "../items/material-table.js";
import { type ItemQuote, quoteItem } from "../items/quote.js";
import { rulesetInForce } from "../items/rulesets/index.js";
import type { Copper } from "../money.js";
import { thingKey } from "../names.js";
import { type Problem, problem } from "../problems.js";
import {
  coinsText,
  type InputOf,
  MAX_NAME_LENGTH,
  nameText,
  optionalNote,
  optionalText,
  orDefault,
  orNull,
  validate,
  type Validated,
  wholeNumber,
} from "../validation.js";
import { quoteOfFacts, SCROLL, withoutPrice } from "./found-quote.js";
import { MAX_SEPARATE_PIECES, MAX_STACK } from "./limits.js";
import { type OwnCharges, withOwnCharges } from "./own-charges.js";
import { canStack } from "./spending.js";
import { allowancesOf, type Spent, spentWhenNew, spentWithLeft } from "./uses.js";
import { materialNamed } from "./valuables.js";

const fieldsSchema = z.object({
  name: nameText(),
  quantity: wholeNumber(1, MAX_STACK).default(1),
  value: orNull(coinsText),
  notes: optionalNote(),
  listedItem: optionalText(nameText()),
  scrollOf: optionalText(nameText()),
  material: orNull(z.enum(MATERIALS)),
  materialOrigin: z.enum(MATERIAL_ORIGINS).default("ORDINARY"),
  suitedFor: optionalText(nameText()),
  unidentifiedAs: optionalText(nameText()),
  gmNotes: optionalNote(),
  cursed: orDefault(z.boolean(), false),
});

type Fields = z.output<typeof fieldsSchema>;

export interface NewItemInput extends InputOf<typeof fieldsSchema> {
  design?: ItemDesignInput | null;
}

/** What another program's file says of a thing. */
export interface Hints {
  /** As someone typed it into a log. It counts for an item that the catalogue lacks. */
  rarity?: Rarity | null;
  /** From the thing's own record, so it comes before the catalogue's. */
  ownRarity?: Rarity | null;
  ownCharges?: OwnCharges | null;
  requiresAttunement?: boolean;
}

export interface NewItem {
  /** What the party knows it as. */
  name: string;
  /** Null unless it is unidentified. */
  trueName: string | null;
  gmNotes: string | null;
  cursed: boolean;
  quantity: number;
  /** Of one piece, as it was given. */
  value: Copper | null;
  notes: string | null;
  quote: ItemQuote;
  /** Of each piece. */
  spent: Spent;
  /** Null where neither the catalogue nor the giver says. */
  rarity: Rarity | null;
  /** The catalogue's plain piece that it is. */
  equipment: Equipment | null;
  material: Material | null;
  materialOrigin: MaterialOrigin;
  suitedFor: string | null;
}

/** Problems have paths within the input. */
export function identifyItem(
  input: NewItemInput,
  rules: ItemRules,
  hints: Hints = {},
): Validated<NewItem> {
  const { value: fields, problems } = validate(fieldsSchema, input);
  if (!fields) return { value: null, problems };
  const reading = readItemName(fields.name, rules.catalogue);
  const spelling = spellingOf(reading);
  const described = describe({ ...fields, name: spelling }, input.design, reading, rules, hints);
  if (!described.value) return described;

  const { quote } = described.value;
  const listing = readItemName(fields.listedItem ?? fields.name, rules.catalogue);
  const quantity = fields.quantity * (reading.count ?? listing.count ?? 1);
  const most = canStack(quote) ? MAX_STACK : MAX_SEPARATE_PIECES;
  if (quantity > most) {
    return refused(
      problem("item.tooManyPieces", { name: spelling, max: most, quantity }, ["quantity"]),
    );
  }
  const { price, charges } = reading;
  const [pool] = canStack(quote) ? [] : allowancesOf(quote);
  if (pool && charges && (charges.left > pool.max || (charges.max ?? 0) > pool.max)) {
    const params = { name: spelling, max: pool.max, text: charges.text };
    return refused(problem("item.tooManyCharges", params, ["name"]));
  }
  // A figure that can't be used stays in the name, so nothing that was typed is lost.
  const unused = [price?.each === null && price.text, !pool && charges?.text].filter(Boolean);
  const whole = unused.length > 0 ? `${spelling} (${unused.join(", ")})` : spelling;
  const name = Array.from(whole).slice(0, MAX_NAME_LENGTH).join("");
  const isPlain = described.value.rarity === "MUNDANE" && !input.design;
  const isUnlisted = quote.listedName === null && described.value.rarity === null;
  const item = {
    ...described.value,
    name,
    quantity,
    value: fields.value === null ? (price?.each ?? null) : parseCoins(fields.value),
    spent: pool && charges ? spentWithLeft(quote, charges.left) : spentWhenNew(quote),
    notes: fields.notes,
    equipment: isPlain ? reading.base : null,
    material: fields.material ?? (isUnlisted ? materialNamed(spelling) : null),
    materialOrigin: fields.materialOrigin,
    suitedFor: fields.suitedFor,
    trueName: null,
    gmNotes: fields.gmNotes,
    cursed: fields.cursed,
  };
  const { unidentifiedAs: alias } = fields;
  return { value: alias === null ? item : unidentified(item, alias), problems: [] };
}

export function unidentified(item: NewItem, alias: string): NewItem {
  return { ...item, name: alias, trueName: item.name };
}

/** "daggers" takes the catalogue's spelling, while "Longsword +1" says more than its row does. */
function spellingOf({ name, listedItem, base }: ItemName): string {
  const known = (listedItem ?? base)?.name;
  return known !== undefined && thingKey(known) === thingKey(name) ? known : name;
}

type Description = Validated<Pick<NewItem, "quote" | "rarity">>;

function describe(
  { name, listedItem: listedName, scrollOf }: Fields,
  design: ItemDesignInput | null | undefined,
  reading: ItemName,
  rules: ItemRules,
  hints: Hints,
): Description {
  const { catalogue } = rules;
  const { ownRarity, ownCharges } = hints;
  if (design && (listedName !== null || scrollOf !== null)) {
    return refused(problem("item.describedTwice", {}, ["design"]));
  }
  if (design) return describeDesign({ ...design, quantity: 1 }, rules);

  const spell = scrollOf === null ? null : catalogue.findSpell(scrollOf);
  if (spell === undefined)
    return refused(
      problem("item.unknownSpell", misspelt(scrollOf ?? "", catalogue.spells()), ["scrollOf"]),
    );
  const scrolled = spell ?? (reading.listedItem?.category === "SCROLL" ? reading.spell : null);
  if (scrolled) {
    const scroll = { name, base: SCROLL, spells: [{ name: scrolled.name }] };
    return describeDesign(scroll, rules, ownRarity);
  }

  const listing = listedName === null ? reading : readItemName(listedName, catalogue);
  const listedItem = ownRarity === "MUNDANE" ? null : listing.listedItem;
  if (listedName !== null && !listedItem) {
    return refused(
      problem("item.unknownListing", misspelt(listedName, catalogue.magicItems), ["listedItem"]),
    );
  }
  const base = listing.base ?? reading.base;
  const rarity =
    ownRarity ?? listedItem?.rarity ?? hints.rarity ?? (base && !listedItem ? "MUNDANE" : null);
  const requiresAttunement =
    (listedItem?.requiresAttunement ?? false) || (hints.requiresAttunement ?? false);
  const quote = quoteOfFacts({ name, listedItem, base, rarity, requiresAttunement }, rules);
  return {
    value: { quote: ownCharges ? withOwnCharges(quote, ownCharges) : quote, rarity },
    problems: [],
  };
}

function describeDesign(
  design: ItemDesignInput,
  rules: ItemRules,
  rarity?: Rarity | null,
): Description {
  const { quote, problems } = quoteItem(design, rules);
  if (!quote || problems.length > 0) return refused(...problems);
  const tier = rarity ? rulesetInForce(rules.houseRules).tiers[rarity] : quote.tier;
  return { value: { quote: { ...withoutPrice(quote), tier }, rarity: tier.rarity }, problems: [] };
}

function refused(...problems: Problem[]): { value: null; problems: Problem[] } {
  return { value: null, problems };
}
