import { z } from "zod";
import { parseCoins } from "../coins.js";
import { designAmount } from "../items/fields.js";
import { SCHOOLS } from "../schools.js";
import {
  type InputOf,
  listOf,
  nameText,
  optionalText,
  orDefault,
  orNull,
  readWith,
  wholeNumber,
} from "../validation.js";
import { DAMAGE_TYPES } from "./damage-types.js";
import { MAX_SPELL_LEVEL, type Spell } from "./spells.js";
import { readCastingTime, readDuration } from "./times.js";

const MAX_CLASSES = 20;

const duration = readWith((typed: string | null) =>
  typed === null ? null : { text: readDuration(typed), concentration: /^conc/i.test(typed) },
);

export const customSpellSchema = z
  .object({
    name: nameText(),
    level: wholeNumber(0, MAX_SPELL_LEVEL),
    school: z.enum(SCHOOLS),
    classes: orDefault(listOf(nameText(), MAX_CLASSES), []),
    castingTime: optionalText(nameText()).transform(
      readWith((typed: string | null) => typed && readCastingTime(typed)),
    ),
    duration: optionalText(nameText()).transform(duration),
    concentration: orNull(z.boolean()),
    damageTypes: orNull(listOf(z.enum(DAMAGE_TYPES), DAMAGE_TYPES.length)),
    componentCost: orDefault(designAmount, "0 gp"),
  })
  .transform((spell) => ({
    ...spell,
    duration: spell.duration?.text ?? null,
    concentration: spell.concentration ?? spell.duration?.concentration ?? false,
    damageTypes: spell.damageTypes && [...new Set(spell.damageTypes)],
  }));

/** A table's own spell as it is stored: plain JSON, and itself a valid input. */
export type CustomSpell = z.output<typeof customSpellSchema>;
export type CustomSpellInput = InputOf<typeof customSpellSchema>;

export function customSpellToSpell(spell: CustomSpell): Spell {
  return {
    ...spell,
    componentCost: parseCoins(spell.componentCost),
    componentsPer: null,
    custom: true,
  };
}
