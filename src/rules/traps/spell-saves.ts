// Facts from SRD 5.1 (CC-BY-4.0) and, for the spells that it lacks, the 3.5 SRD. They are model-labelled.
import { catalogueFor, spellIdentity } from "../catalogue/catalogue.js";
import { rollsOf } from "../catalogue/spells.js";
import type { Ability } from "../characters/abilities.js";

/** How much of a spell's damage a target still takes after a successful save. */
export type DamageOnSave = "NONE" | "HALF" | "ALL";

export interface SpellSave {
  /** Null for a spell that allows no save. */
  ability: Ability | null;
  damageOnSave: DamageOnSave;
}

const NO_SAVE: SpellSave = { ability: null, damageOnSave: "ALL" };

/** A spell with several saves has the one against its damage, or else its first. */
// prettier-ignore
export const SPELL_SAVES: readonly [Ability | null, DamageOnSave, spells: string[]][] = [
  ["STRENGTH", "HALF", ["Control Water", "Wind Wall"]],
  ["STRENGTH", "NONE", ["Entangle", "Gust of Wind"]],
  ["DEXTERITY", "HALF", [
    "Blade Barrier", "Burning Hands", "Call Lightning", "Chain Lightning", "Delayed Blast Fireball", "Earthquake",
    "Fire Storm", "Fire Trap", "Fireball", "Flame Strike", "Flaming Sphere", "Glyph of Warding", "Guardian of Faith",
    "Hellish Rebuke", "Ice Storm", "Incendiary Cloud", "Lightning Bolt", "Meteor Swarm", "Prismatic Spray",
    "Prismatic Wall", "Wall of Fire", "Wall of Ice", "Wall of Thorns",
  ]],
  ["DEXTERITY", "NONE", [
    "Acid Splash", "Black Tentacles", "Disintegrate", "Faerie Fire", "Grease", "Light", "Resilient Sphere",
    "Reverse Gravity", "Sacred Flame", "Sepia Snake Sigil", "Sleet Storm", "Wall of Stone", "Web",
  ]],
  ["CONSTITUTION", "HALF", [
    "Blight", "Circle of Death", "Cloudkill", "Cone of Cold", "Finger of Death", "Freezing Sphere", "Harm",
    "Insect Plague", "Moonbeam", "Shatter", "Sunbeam", "Sunburst", "Symbol", "Thunderwave",
  ]],
  ["CONSTITUTION", "NONE", [
    "Blindness/Deafness", "Contagion", "Energy Drain", "Enlarge/Reduce", "Flesh to Stone", "Ghoul Touch", "Holy Aura",
    "Levitate", "Poison Spray", "Power Word Stun", "Ray of Enfeeblement", "Stinking Cloud", "Storm of Vengeance",
    "Wail of the Banshee",
  ]],
  ["CONSTITUTION", "ALL", ["Destruction", "Heat Metal"]],
  ["INTELLIGENCE", "ALL", ["Feeblemind"]],
  ["WISDOM", "HALF", ["Inflict Light Wounds", "Spirit Guardians"]],
  ["WISDOM", "NONE", [
    "Animal Friendship", "Antipathy/Sympathy", "Bestow Curse", "Charm Person", "Command", "Compulsion", "Confusion",
    "Detect Thoughts", "Dominate Beast", "Dominate Monster", "Dominate Person", "Dream", "Enthrall", "Eyebite", "Fear",
    "Geas", "Hideous Laughter", "Hold Monster", "Hold Person", "Hypnotic Pattern", "Imprisonment", "Irresistible Dance",
    "Mass Suggestion", "Modify Memory", "Phantasmal Killer", "Polymorph", "Sanctuary", "Scrying", "Slow", "Suggestion",
    "True Polymorph", "Vicious Mockery", "Weird", "Word of Chaos",
  ]],
  ["CHARISMA", "NONE", [
    "Bane", "Banishment", "Calm Emotions", "Dispel Evil and Good", "Divine Word", "Extended Bane", "Forcecage", "Hallow",
    "Magic Circle", "Magic Jar", "Planar Binding", "Plane Shift", "Seeming", "Zone of Truth",
  ]],
  [null, "ALL", ["Acid Fog", "Spike Growth", "Summon Monster VI", "Summon Monster VII"]],
];

const BY_SPELL = new Map(
  SPELL_SAVES.flatMap(([ability, damageOnSave, spells]) =>
    spells.map((name) => [spellIdentity(name), { ability, damageOnSave }]),
  ),
);

/** Null for a spell whose save is in no table. */
export function saveAgainst(spellName: string): SpellSave | null {
  const listed = BY_SPELL.get(spellIdentity(spellName));
  if (listed) return listed;
  const spell = catalogueFor("SRD_51").findSpell(spellName);
  return spell && !rollsOf(spell.name, "SRD_51").dc ? NO_SAVE : null;
}
