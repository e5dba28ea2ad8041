// The stored form of quotes. A quote is kept as it was paid for, and is never priced again.
import { z } from "zod";
import { catalogueFor } from "../rules/catalogue/catalogue.js";
import { DAMAGE_TYPES } from "../rules/catalogue/damage-types.js";
import { ITEM_ENDS } from "../rules/catalogue/item-power-table.js";
import { findUnstoredPowers } from "../rules/catalogue/item-powers.js";
import { MAX_SPELL_LEVEL } from "../rules/catalogue/spells.js";
import { ABILITIES } from "../rules/characters/abilities.js";
import { RARITIES } from "../rules/characters/tiers.js";
import { TOOLS } from "../rules/characters/tools.js";
import { EDITIONS, ITEM_RULESETS, TRAP_RULESETS } from "../rules/choices.js";
import { BASE_KINDS } from "../rules/items/bases.js";
import { itemDesignSchema, MAX_SPELLS } from "../rules/items/design.js";
import { marketValueOf } from "../rules/items/market-value.js";
import { MATERIALS } from "../rules/items/material-table.js";
import type { ItemQuote } from "../rules/items/quote.js";
import { requirementsOf } from "../rules/items/requirements.js";
import { listPriceOf } from "../rules/items/resolve-base.js";
import { listedItemOf } from "../rules/items/resolve-listed-item.js";
import { LETS_GET_CRAFTY } from "../rules/items/rulesets/lets-get-crafty.js";
import { SPELL_NEEDS } from "../rules/items/rulesets/shape.js";
import { USAGES } from "../rules/items/tables.js";
import { copper } from "../rules/money.js";
import { SCHOOLS } from "../rules/schools.js";
import { trapDesignSchema } from "../rules/traps/design.js";
import { diceText } from "../rules/traps/limits.js";
import type { TrapQuote } from "../rules/traps/quote.js";
import {
  POISON_DELIVERIES,
  POISON_EFFECT_KINDS,
  TRAP_COMPLEXITIES,
  TRAP_RESETS,
  TRAP_SIZES,
} from "../rules/traps/vocabulary.js";
import { wholeNumber } from "../rules/validation.js";
import { amount, count, integer, positive, text } from "./values.js";

const notices = z.array(z.strictObject({ message: text, path: z.array(text) }));

const priced = {
  cost: amount,
  days: positive,
  // A discount can bring lines that no purse could hold down to a price that one does.
  lines: z.array(
    z.strictObject({ rule: text, label: text, cost: z.int().transform(copper), days: integer }),
  ),
  rulings: z.array(z.strictObject({ id: text, text })),
  gmCalls: notices,
  warnings: notices,
};

const infusedSpell = z.strictObject({
  name: text,
  level: wholeNumber(0, MAX_SPELL_LEVEL),
  school: z.enum(SCHOOLS).nullable(),
  usage: z.enum(USAGES),
  uses: positive.nullable(),
  chargesSpent: positive.nullable(),
  saveDc: integer,
  attackBonus: integer,
  castingTime: text.nullable(),
  duration: text.nullable(),
  concentration: z.boolean(),
  damageTypes: z.array(z.enum(DAMAGE_TYPES)).nullable(),
  flavor: text.nullable(),
});

/** What an item's quote has held since release 1.0.0. */
const firstItemQuote = z.strictObject({
  design: itemDesignSchema,
  edition: z.enum(EDITIONS),
  ...priced,
  workweeks: z.number().positive(),
  totalSpellLevels: count,
  tier: z.strictObject({
    rarity: z.enum(RARITIES),
    minimumBonus: count,
    maxSpellLevels: count.nullable(),
  }),
  tools: z.array(z.enum(TOOLS)),
  baseName: text,
  baseKind: z.enum(BASE_KINDS),
  listedName: text.nullable(),
  requiresAttunement: z.boolean(),
  spells: z.array(infusedSpell),
  charges: z
    .strictObject({ size: positive, rechargeDice: text, breakChance: z.number().gt(0).max(1) })
    .nullable(),
  rechargesAt: text.nullable(),
  weightPounds: z.number().nonnegative().nullable(),
  usesWielderDc: z.boolean(),
  silvered: z.boolean(),
  unbreakable: z.boolean(),
  sentience: z
    .strictObject({
      senseRangeFeet: count,
      darkvision: z.boolean(),
      speech: z.boolean(),
      telepathy: z.boolean(),
    })
    .nullable(),
  properties: z.array(z.strictObject({ material: z.enum(MATERIALS), text })),
});

const itemPowers = z.strictObject({
  charges: z
    .strictObject({
      size: positive,
      sizeDice: diceText.optional(),
      unit: text.optional(),
      rechargeDice: diceText.nullable(),
      restDays: positive.optional(),
      breakChance: z.number().min(0).max(1),
    })
    .nullable(),
  spells: z
    .array(
      infusedSpell
        .pick({ name: true, level: true, uses: true, chargesSpent: true })
        .extend({ usage: z.enum(USAGES).nullable(), saveDc: integer.nullable() }),
    )
    .max(MAX_SPELLS),
  rechargesAt: text.nullable(),
  end: z.enum(ITEM_ENDS).optional(),
});

const itemQuote = firstItemQuote.extend({
  powers: itemPowers.nullable().optional(),
  ownListing: z.strictObject({ description: text.nullable(), spells: z.array(text) }).optional(),
  // An item that was not made here took no days.
  days: count,
  workweeks: z.number().nonnegative(),
  ruleset: z.enum(ITEM_RULESETS),
  marketValue: amount.nullable(),
  requirements: z.strictObject({
    arcana: z.boolean(),
    baseTools: z.array(z.enum(TOOLS)),
    baseMinimumBonus: count,
    spells: z.enum(SPELL_NEEDS),
    schoolArcana: z.boolean(),
  }),
});

export const itemQuoteSchema: z.ZodType<ItemQuote> = itemQuote.transform((quote) => {
  const { listedName, spells } = quote;
  if (quote.powers !== undefined) return { ...quote, powers: quote.powers };
  const isAsListed = listedName !== null && spells.length === 0;
  return { ...quote, powers: isAsListed ? findUnstoredPowers(listedName) : null };
});

/** Format 1 knew one ruleset, and nothing of market values. */
export const itemQuoteFromFormat1 = firstItemQuote.transform((quote): Omit<ItemQuote, "powers"> => {
  const { design, baseName, baseKind, listedName, tools, tier } = quote;
  const catalogue = catalogueFor(quote.edition);
  const piece = catalogue.equipment.find(baseName);
  const base = {
    name: baseName,
    kind: baseKind,
    category: piece?.category ?? null,
    source: design.base.source,
    listPrice: listPriceOf(design.base, piece),
    tools,
  };
  const listedItem =
    listedName === null
      ? null
      : listedItemOf(listedName, tier.rarity, quote.edition, catalogue.findMagicItem(listedName));
  return {
    ...quote,
    ruleset: "LETS_GET_CRAFTY",
    // As release 1.1.0 valued it, when only its category made an item a consumable, each piece alone.
    marketValue: marketValueOf({
      ...quote,
      base,
      listedItem: listedItem && { ...listedItem, variantOf: null, powers: null },
    }),
    requirements: requirementsOf(base, LETS_GET_CRAFTY.methods.magicItem, LETS_GET_CRAFTY),
  };
});

const rated = {
  challengeRating: integer,
  challengeLines: z.array(z.strictObject({ rule: text, label: text, change: integer })),
};

const poisonEffects = z.array(
  z.strictObject({
    kind: z.enum(POISON_EFFECT_KINDS),
    dice: diceText.nullable(),
    ability: z.enum(ABILITIES).nullable(),
  }),
);

const ratedPoison = z.strictObject({
  name: text,
  delivery: z.enum(POISON_DELIVERIES),
  saveDc: integer,
  price: amount,
  initial: poisonEffects,
  secondary: poisonEffects,
  ...rated,
  ratedBy: z.enum(["TABLE", "FORMULA"]),
});

export const trapQuoteSchema: z.ZodType<TrapQuote> = z.strictObject({
  design: trapDesignSchema,
  ruleset: z.enum(TRAP_RULESETS),
  reset: z.enum(TRAP_RESETS),
  poison: ratedPoison.nullable(),
  ...rated,
  ...priced,
  upfrontCost: amount,
  xpCost: count,
  craftDc: integer.nullable(),
  size: z.enum(TRAP_SIZES).nullable(),
  complexity: z.enum(TRAP_COMPLEXITIES).nullable(),
  searchDc: integer,
  disableDc: integer,
  saveDc: integer.nullable(),
  averageDamage: z.number(),
});
