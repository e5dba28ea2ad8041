// A magic item of the table's own, as it is given and as it is stored.
import { z } from "zod";
import { RARITIES } from "../characters/tiers.js";
import { canonicalDice, highestRoll, parseDice } from "../dice.js";
import { MAX_SPELLS } from "../items/design.js";
import { designAmount } from "../items/fields.js";
import {
  type InputOf,
  listOf,
  nameText,
  optionalNote,
  orDefault,
  orNull,
  readWith,
  wholeNumber,
} from "../validation.js";
import { MAGIC_ITEM_CATEGORIES } from "./categories.js";
import { MAX_SPELL_LEVEL } from "./spells.js";

export const MAX_CUSTOM_CHARGES = 1_000;

const roll = z
  .union([z.number(), z.string()])
  .transform(readWith(canonicalDice))
  .refine((text) => {
    const rolled = parseDice(text);
    return rolled.dice.length + rolled.modifier >= 0 && highestRoll(rolled) > 0;
  }, "must bring back some charges, and never take any");

export const customItemInputSchema = z.object({
  name: nameText(),
  rarity: z.enum(RARITIES).refine((each): boolean => each !== "MUNDANE", "must be common or rarer"),
  category: z.enum(MAGIC_ITEM_CATEGORIES),
  requiresAttunement: z.boolean().default(false),
  consumable: orNull(z.boolean()),
  charges: orNull(wholeNumber(1, MAX_CUSTOM_CHARGES)),
  rechargeDice: orNull(roll),
  spells: orDefault(listOf(nameText(), MAX_SPELLS), []),
  value: orNull(designAmount),
  description: optionalNote(),
});
export type CustomItemInput = InputOf<typeof customItemInputSchema>;

/** It keeps its spells' levels, so it outlasts a spell that is removed. */
export const customItemSchema = customItemInputSchema.extend({
  consumable: z.boolean(),
  spells: listOf(
    z.object({ name: nameText(), level: wholeNumber(0, MAX_SPELL_LEVEL) }),
    MAX_SPELLS,
  ),
});
export type CustomItem = z.output<typeof customItemSchema>;
