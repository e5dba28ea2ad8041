import { z } from "zod";
import { type Coins, parseCoins } from "../coins.js";
import { designAmount, optionalText, orDefault } from "../items/fields.js";
import { type School, SCHOOLS } from "../schools.js";
import { listOf, nameText, orNull, readWith, wholeNumber } from "../validation.js";
import { DAMAGE_TYPES, type DamageType } from "./damage-types.js";
import { MAX_SPELL_LEVEL, type Spell } from "./spells.js";
import { readCastingTime, readDuration } from "./times.js";

export interface CustomSpellInput {
  name: string;
  level: number;
  school: School;
  classes?: readonly string[] | null;
  castingTime?: string | null;
  duration?: string | null;
  concentration?: boolean | null;
  damageTypes?: readonly DamageType[] | null;
  componentCost?: Coins | null;
}

/** A table's own spell as it is stored: plain JSON, and itself a valid input. */
export interface CustomSpell extends CustomSpellInput {
  classes: string[];
  castingTime: string | null;
  duration: string | null;
  concentration: boolean;
  damageTypes: DamageType[] | null;
  componentCost: string;
}

const MAX_CLASSES = 20;

const duration = readWith((typed: string | null) =>
  typed === null ? null : { text: readDuration(typed), concentration: /^conc/i.test(typed) },
);

export const customSpellSchema: z.ZodType<CustomSpell> = z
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

export function customSpellToSpell(spell: CustomSpell): Spell {
  return {
    ...spell,
    componentCost: parseCoins(spell.componentCost),
    componentsPer: null,
    custom: true,
  };
}
