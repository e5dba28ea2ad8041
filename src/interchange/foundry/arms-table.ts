// Weapons, ammunition and armor in dnd5e's terms, under the equipment list's names.
// Facts from SRD 5.1 and 5.2 (CC-BY-4.0).
import { revise } from "../../rules/catalogue/revise.js";
import type { Edition } from "../../rules/choices.js";

export interface WeaponRow {
  type: "simpleM" | "simpleR" | "martialM" | "martialR";
  /** A flat 1 for the blowgun, and nothing for the net. */
  damage?: [
    dice: `${number}d${number}` | "1",
    type: "bludgeoning" | "piercing" | "slashing" | "radiant",
  ];
  properties: string[];
  rangeFeet?: [normal: number, long: number];
  /** Only in SRD 5.2. */
  mastery?: string;
}

// prettier-ignore
const WEAPONS_51: Record<string, WeaponRow> = {
  "Club":            { type: "simpleM",  damage: ["1d4", "bludgeoning"], properties: ["lgt"] },
  "Dagger":          { type: "simpleM",  damage: ["1d4", "piercing"],    properties: ["fin", "lgt", "thr"], rangeFeet: [20, 60] },
  "Greatclub":       { type: "simpleM",  damage: ["1d8", "bludgeoning"], properties: ["two"] },
  "Handaxe":         { type: "simpleM",  damage: ["1d6", "slashing"],    properties: ["lgt", "thr"], rangeFeet: [20, 60] },
  "Javelin":         { type: "simpleM",  damage: ["1d6", "piercing"],    properties: ["thr"], rangeFeet: [30, 120] },
  "Light hammer":    { type: "simpleM",  damage: ["1d4", "bludgeoning"], properties: ["lgt", "thr"], rangeFeet: [20, 60] },
  "Mace":            { type: "simpleM",  damage: ["1d6", "bludgeoning"], properties: [] },
  "Quarterstaff":    { type: "simpleM",  damage: ["1d6", "bludgeoning"], properties: ["ver"] },
  "Sickle":          { type: "simpleM",  damage: ["1d4", "slashing"],    properties: ["lgt"] },
  "Spear":           { type: "simpleM",  damage: ["1d6", "piercing"],    properties: ["thr", "ver"], rangeFeet: [20, 60] },
  "Crossbow, light": { type: "simpleR",  damage: ["1d8", "piercing"],    properties: ["amm", "lod", "two"], rangeFeet: [80, 320] },
  "Dart":            { type: "simpleR",  damage: ["1d4", "piercing"],    properties: ["fin", "thr"], rangeFeet: [20, 60] },
  "Shortbow":        { type: "simpleR",  damage: ["1d6", "piercing"],    properties: ["amm", "two"], rangeFeet: [80, 320] },
  "Sling":           { type: "simpleR",  damage: ["1d4", "bludgeoning"], properties: ["amm"], rangeFeet: [30, 120] },
  "Battleaxe":       { type: "martialM", damage: ["1d8", "slashing"],    properties: ["ver"] },
  "Flail":           { type: "martialM", damage: ["1d8", "bludgeoning"], properties: [] },
  "Glaive":          { type: "martialM", damage: ["1d10", "slashing"],   properties: ["hvy", "rch", "two"] },
  "Greataxe":        { type: "martialM", damage: ["1d12", "slashing"],   properties: ["hvy", "two"] },
  "Greatsword":      { type: "martialM", damage: ["2d6", "slashing"],    properties: ["hvy", "two"] },
  "Halberd":         { type: "martialM", damage: ["1d10", "slashing"],   properties: ["hvy", "rch", "two"] },
  "Lance":           { type: "martialM", damage: ["1d12", "piercing"],   properties: ["rch", "spc"] },
  "Longsword":       { type: "martialM", damage: ["1d8", "slashing"],    properties: ["ver"] },
  "Maul":            { type: "martialM", damage: ["2d6", "bludgeoning"], properties: ["hvy", "two"] },
  "Morningstar":     { type: "martialM", damage: ["1d8", "piercing"],    properties: [] },
  "Pike":            { type: "martialM", damage: ["1d10", "piercing"],   properties: ["hvy", "rch", "two"] },
  "Rapier":          { type: "martialM", damage: ["1d8", "piercing"],    properties: ["fin"] },
  "Scimitar":        { type: "martialM", damage: ["1d6", "slashing"],    properties: ["fin", "lgt"] },
  "Shortsword":      { type: "martialM", damage: ["1d6", "piercing"],    properties: ["fin", "lgt"] },
  "Trident":         { type: "martialM", damage: ["1d6", "piercing"],    properties: ["thr", "ver"], rangeFeet: [20, 60] },
  "War pick":        { type: "martialM", damage: ["1d8", "piercing"],    properties: [] },
  "Warhammer":       { type: "martialM", damage: ["1d8", "bludgeoning"], properties: ["ver"] },
  "Whip":            { type: "martialM", damage: ["1d4", "slashing"],    properties: ["fin", "rch"] },
  "Blowgun":         { type: "martialR", damage: ["1", "piercing"],      properties: ["amm", "lod"], rangeFeet: [25, 100] },
  "Crossbow, hand":  { type: "martialR", damage: ["1d6", "piercing"],    properties: ["amm", "lgt", "lod"], rangeFeet: [30, 120] },
  "Crossbow, heavy": { type: "martialR", damage: ["1d10", "piercing"],   properties: ["amm", "hvy", "lod", "two"], rangeFeet: [100, 400] },
  "Longbow":         { type: "martialR", damage: ["1d8", "piercing"],    properties: ["amm", "hvy", "two"], rangeFeet: [150, 600] },
  "Net":             { type: "martialR",                                 properties: ["spc", "thr"], rangeFeet: [5, 15] },
};

// prettier-ignore
const WEAPONS_52 = revise(WEAPONS_51, {
  dropped: [],
  changed: {
    "Lance":    { damage: ["1d10", "piercing"], properties: ["hvy", "rch", "two"] },
    "Trident":  { damage: ["1d8", "piercing"] },
    "War pick": { properties: ["ver"] },
  },
  added: {
    "Musket": { type: "martialR", damage: ["1d12", "piercing"], properties: ["amm", "lod", "two"], rangeFeet: [40, 120] },
    "Pistol": { type: "martialR", damage: ["1d10", "piercing"], properties: ["amm", "lod"], rangeFeet: [30, 90] },
  },
});

// prettier-ignore
const MASTERIES = {
  cleave: ["Greataxe", "Halberd"],
  graze: ["Glaive", "Greatsword"],
  nick: ["Dagger", "Light hammer", "Sickle", "Scimitar"],
  push: ["Greatclub", "Pike", "Warhammer", "Crossbow, heavy"],
  sap: ["Mace", "Spear", "Flail", "Longsword", "Morningstar", "War pick"],
  slow: ["Club", "Javelin", "Crossbow, light", "Sling", "Whip", "Longbow", "Musket"],
  topple: ["Quarterstaff", "Battleaxe", "Lance", "Maul", "Trident"],
  vex: ["Handaxe", "Dart", "Shortbow", "Rapier", "Shortsword", "Blowgun", "Crossbow, hand", "Pistol"],
};

export const WEAPONS: Record<Edition, Map<string, WeaponRow>> = {
  SRD_51: new Map(Object.entries(WEAPONS_51)),
  SRD_52: new Map(
    Object.entries(WEAPONS_52).map(([name, row]) => [name, { ...row, mastery: masteryOf(name) }]),
  ),
};

function masteryOf(weapon: string): string | undefined {
  return Object.entries(MASTERIES).find(([, weapons]) => weapons.includes(weapon))?.[0];
}

export const AMMUNITION = new Map([
  ["Arrow", "arrow"],
  ["Blowgun needle", "blowgunNeedle"],
  ["Crossbow bolt", "crossbowBolt"],
  ["Firearm bullet", "firearmBullet"],
  ["Sling bullet", "slingBullet"],
]);

export interface ArmorRow {
  type: "light" | "medium" | "heavy" | "shield";
  baseItem: string;
  armorClass: number;
  /** It gives disadvantage on Stealth. */
  noisy?: true;
  strength?: number;
}

// prettier-ignore
export const ARMOR = new Map<string, ArmorRow>(Object.entries<ArmorRow>({
  "Padded Armor":          { type: "light",  baseItem: "padded",      armorClass: 11, noisy: true },
  "Leather Armor":         { type: "light",  baseItem: "leather",     armorClass: 11 },
  "Studded Leather Armor": { type: "light",  baseItem: "studded",     armorClass: 12 },
  "Hide Armor":            { type: "medium", baseItem: "hide",        armorClass: 12 },
  "Chain Shirt":           { type: "medium", baseItem: "chainshirt",  armorClass: 13 },
  "Scale Mail":            { type: "medium", baseItem: "scalemail",   armorClass: 14, noisy: true },
  "Breastplate":           { type: "medium", baseItem: "breastplate", armorClass: 14 },
  "Half Plate Armor":      { type: "medium", baseItem: "halfplate",   armorClass: 15, noisy: true },
  "Ring Mail":             { type: "heavy",  baseItem: "ringmail",    armorClass: 14, noisy: true },
  "Chain Mail":            { type: "heavy",  baseItem: "chainmail",   armorClass: 16, noisy: true, strength: 13 },
  "Splint Armor":          { type: "heavy",  baseItem: "splint",      armorClass: 17, noisy: true, strength: 15 },
  "Plate Armor":           { type: "heavy",  baseItem: "plate",       armorClass: 18, noisy: true, strength: 15 },
  "Shield":                { type: "shield", baseItem: "shield",      armorClass: 2 },
}));
