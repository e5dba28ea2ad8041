import type { Edition } from "../choices.js";
import { type Copper, gp } from "../money.js";
import type { School } from "../schools.js";
import type { DamageType } from "./damage-types.js";
import { type SpellRow, SPELLS_51, SPELLS_52 } from "./spell-table.js";
import { byName } from "./spellings.js";

export const MAX_SPELL_LEVEL = 9;

/** A null fact is one that a table left out of its own spell. */
export interface Spell {
  name: string;
  level: number;
  school: School;
  classes: string[];
  castingTime: string | null;
  duration: string | null;
  concentration: boolean;
  damageTypes: DamageType[] | null;
  componentCost: Copper;
  /** What `componentCost` is for one of, such as "creature". */
  componentsPer: string | null;
  /** Whether it is a table's own. */
  custom: boolean;
}

export const SRD_SPELLS: Record<Edition, readonly Spell[]> = {
  SRD_51: spellsOf(SPELLS_51),
  SRD_52: spellsOf(SPELLS_52),
};

/** Whether a spell uses the caster's DC and attack bonus. One that the SRD lacks may use both. */
export function rollsOf(name: string, edition: Edition): { dc: boolean; attack: boolean } {
  const table = edition === "SRD_52" ? SPELLS_52 : SPELLS_51;
  const row = Object.hasOwn(table, name) ? table[name] : undefined;
  return row ? { dc: row.dc ?? false, attack: row.attack ?? false } : { dc: true, attack: true };
}

function spellsOf(table: Record<string, SpellRow>): Spell[] {
  return Object.entries(table)
    .map(([name, row]) => ({
      name,
      level: row.level,
      school: row.school,
      classes: row.classes.split(" "),
      castingTime: row.castingTime ?? "1 action",
      duration: row.duration ?? "Instantaneous",
      concentration: row.concentration ?? false,
      damageTypes: row.damage ?? [],
      componentCost: gp(row.componentGp ?? 0),
      componentsPer: row.componentsPer ?? null,
      custom: false,
    }))
    .sort(byName);
}
