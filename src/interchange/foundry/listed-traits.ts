// What Foundry can automate of a listed item, besides its charges and spells.
// Facts from SRD 5.1 and 5.2 (CC-BY-4.0).
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import type { Edition } from "../../rules/choices.js";
import type { Material } from "../../rules/items/material-table.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { WeaponRow } from "./arms-table.js";
import { type Capacity, pieces, pounds, UNLIMITED } from "./container-table.js";

export interface ListedTraits {
  /** To a weapon's attack and damage rolls, or to an armor's class. */
  bonus?: number;
  /** The weapon or armor that it is, where the design's base names none. */
  usualBase?: string;
  /** How it differs from its usual base. */
  weapon?: Partial<WeaponRow>;
  material?: Material;
  needsNoTraining?: true;
  capacity?: Capacity;
  weightlessContents?: true;
  healing?: { d4s: number; plus: number };
  /** Of a wand whose spell gains a level for each further charge. */
  mostCharges?: Record<Edition, number>;
}

const UPCASTING_WAND: ListedTraits = { mostCharges: { SRD_51: 7, SRD_52: 3 } };

// prettier-ignore
export const LISTED_TRAITS = new Map(Object.entries<ListedTraits>({
  "Adamantine Armor":                { material: "ADAMANTINE" },
  "Demon Armor":                     { bonus: 1, usualBase: "Plate Armor" },
  "Dragon Scale Mail":               { bonus: 1, usualBase: "Scale Mail" },
  "Dwarven Plate":                   { bonus: 2, usualBase: "Plate Armor" },
  "Elven Chain":                     { bonus: 1, usualBase: "Chain Shirt", needsNoTraining: true },
  "Glamoured Studded Leather":       { bonus: 1, usualBase: "Studded Leather Armor" },
  "Glamoured Studded Leather Armor": { bonus: 1, usualBase: "Studded Leather Armor" },
  "Mithral Armor":                   { material: "MITHRIL" },

  "Berserker Axe":                   { bonus: 1 },
  "Dagger of Venom":                 { bonus: 1, usualBase: "Dagger" },
  "Defender":                        { bonus: 3 },
  "Dragon Slayer":                   { bonus: 1 },
  "Dwarven Thrower":                 { bonus: 3, usualBase: "Warhammer", weapon: { properties: ["thr", "ver"], rangeFeet: [20, 60] } },
  "Energy Bow":                      { bonus: 1 },
  "Giant Slayer":                    { bonus: 1 },
  "Hammer of Thunderbolts":          { bonus: 1, usualBase: "Maul" },
  "Holy Avenger":                    { bonus: 3 },
  "Luck Blade":                      { bonus: 1 },
  "Mace of Smiting":                 { bonus: 1, usualBase: "Mace" },
  "Nine Lives Stealer":              { bonus: 2 },
  "Quarterstaff of the Acrobat":     { bonus: 2, usualBase: "Quarterstaff" },
  "Rod of Lordly Might":             { bonus: 3, usualBase: "Mace" },
  "Scimitar of Speed":               { bonus: 2, usualBase: "Scimitar" },
  "Staff of Power":                  { bonus: 2, usualBase: "Quarterstaff" },
  "Staff of Striking":               { bonus: 3, usualBase: "Quarterstaff" },
  "Staff of Thunder and Lightning":  { bonus: 2, usualBase: "Quarterstaff" },
  "Staff of the Magi":               { bonus: 2, usualBase: "Quarterstaff" },
  "Staff of the Woodlands":          { bonus: 2, usualBase: "Quarterstaff" },
  "Sun Blade":                       { bonus: 2, usualBase: "Longsword", weapon: { damage: ["1d8", "radiant"], properties: ["fin", "ver"] } },
  "Vorpal Sword":                    { bonus: 3 },

  "Bag of Devouring":                { capacity: UNLIMITED, weightlessContents: true },
  "Bag of Holding":                  { capacity: pounds(500), weightlessContents: true },
  "Efficient Quiver":                { capacity: pieces(84), weightlessContents: true },
  "Handy Haversack":                 { capacity: pounds(120), weightlessContents: true },
  "Portable Hole":                   { capacity: UNLIMITED, weightlessContents: true },

  "Potion of Healing":               { healing: { d4s: 2, plus: 2 } },
  "Potion of Greater Healing":       { healing: { d4s: 4, plus: 4 } },
  "Potion of Superior Healing":      { healing: { d4s: 8, plus: 8 } },
  "Potion of Supreme Healing":       { healing: { d4s: 10, plus: 20 } },

  "Wand of Fireballs":               UPCASTING_WAND,
  "Wand of Lightning Bolts":         UPCASTING_WAND,
  "Wand of Magic Missiles":          UPCASTING_WAND,
}));

const CHANGED_IN_52 = new Map<string, ListedTraits>([
  ["Handy Haversack", { capacity: pounds(900) }],
]);

/** A variant has its family's traits, and a "+2" in any name is a bonus. */
export function listedTraitsOf({ listedName, ownListing, edition }: ItemQuote): ListedTraits {
  if (listedName === null) return {};
  const family = catalogueFor(edition).findMagicItem(listedName)?.variantOf ?? listedName;
  const plus = /\+([1-3])\b/.exec(listedName)?.[1];
  if (ownListing) return plus ? { bonus: Number(plus) } : {};
  return {
    ...(plus && { bonus: Number(plus) }),
    ...(LISTED_TRAITS.get(listedName) ?? LISTED_TRAITS.get(family)),
    ...(edition === "SRD_52" && CHANGED_IN_52.get(listedName)),
  };
}
