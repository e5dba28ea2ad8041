// Facts from SRD 5.1 and 5.2 (CC-BY-4.0), model-labelled from their text.
import { revise } from "./revise.js";

/** The charges that one casting spends, or how often the item casts the spell without any. */
export type Casting = number | "AT_WILL" | "ONCE_PER_DAY" | "SINGLE_USE" | "AS_PUBLISHED";

/**
 * What follows an item's last use, where it isn't left as a mundane thing. A CONSUMED item and a
 * DESTROYED one are both gone, but only the first is priced as a consumable.
 */
export const ITEM_ENDS = ["CONSUMED", "DESTROYED", "STAYS_MAGICAL"] as const;
export type ItemEnd = (typeof ITEM_ENDS)[number];

/** Left out: no charges, none regained, never breaks, the wielder's save DC, no spells. */
export interface ItemPowerRow {
  /** Dice where the number is rolled for each item. */
  charges?: number | string;
  /** What the books call one, where that is not a charge. */
  unit?: string;
  /** Dice, rolled each dawn. */
  regains?: string;
  /** All charges come back so many days after the last is spent. */
  restDays?: number;
  end?: ItemEnd;
  /** Spending the last charge ruins the item on a 1 of a d20. */
  breaks?: boolean;
  saveDc?: number;
  spells?: Record<string, Casting>;
  /** For the spells that are cast above their own level. */
  levels?: Record<string, number>;
}

const THREE_CHARGES = { charges: 3, regains: "1d3" };
const WAND = { charges: 7, regains: "1d6+1", breaks: true };
const STAFF = { charges: 10, regains: "1d6+4", breaks: true };
const ELEMENTAL_RING = { charges: 5, regains: "1d4+1", saveDc: 18 };

function each(casting: Casting, ...spells: string[]): Record<string, Casting> {
  return Object.fromEntries(spells.map((spell) => [spell, casting]));
}

/** Of SRD 5.2. An item whose stored quote names no powers reads them here, so change no pool's size. */
// prettier-ignore
export const CHARGES_AND_SPELLS: Record<string, ItemPowerRow> = {
  "Boots of Levitation": { spells: { "Levitate": "AT_WILL" } },
  "Candle of Invocation": { spells: { "Gate": "SINGLE_USE" } },
  "Cape of the Mountebank": { spells: { "Dimension Door": "ONCE_PER_DAY" } },
  "Chime of Opening": { charges: 10, spells: { "Knock": 1 } },
  "Circlet of Blasting": { spells: { "Scorching Ray": "ONCE_PER_DAY" } },
  "Cloak of Arachnida": { saveDc: 13, spells: { "Web": "ONCE_PER_DAY" } },
  "Cloak of Invisibility": THREE_CHARGES,
  "Cloak of the Bat": { spells: { "Polymorph": "ONCE_PER_DAY" } },
  "Crystal Ball": { saveDc: 17, spells: { "Scrying": "AT_WILL" } },
  "Crystal Ball of Mind Reading": { saveDc: 17, spells: each("AT_WILL", "Scrying", "Detect Thoughts") },
  "Crystal Ball of Telepathy": { saveDc: 17, spells: { "Scrying": "AT_WILL", "Suggestion": "ONCE_PER_DAY" } },
  "Crystal Ball of True Seeing": { saveDc: 17, spells: { "Scrying": "AT_WILL" } },
  "Cube of Force": { charges: 10, regains: "1d6", saveDc: 17, spells: {
    "Mage Armor": 1, "Shield": 1, "Tiny Hut": 3, "Private Sanctum": 4, "Resilient Sphere": 4, "Wall of Force": 5,
  } },
  "Cubic Gate": { ...THREE_CHARGES, spells: each(1, "Gate", "Plane Shift") },
  "Dragon Orb": { charges: 7, regains: "1d4+3", saveDc: 18, levels: { "Cure Wounds": 9 }, spells: {
    "Suggestion": "AS_PUBLISHED", "Cure Wounds": 4, "Daylight": 1, "Death Ward": 2, "Detect Magic": "AT_WILL", "Scrying": 3,
  } },
  "Eyes of Charming": { charges: 3, regains: "3", saveDc: 13, spells: { "Charm Person": 1 } },
  "Gem of Brightness": { charges: 50 },
  "Gem of Seeing": THREE_CHARGES,
  "Hammer of Thunderbolts": { charges: 5, regains: "1d4+1" },
  "Hat of Disguise": { spells: { "Disguise Self": "AT_WILL" } },
  "Hat of Many Spells": { spells: each("AS_PUBLISHED",
    "Enlarge/Reduce", "Faerie Fire", "Fireball", "Invisibility", "Lightning Bolt", "Phantasmal Force", "Polymorph", "Stinking Cloud",
  ) },
  "Helm of Brilliance": { saveDc: 18, spells: each("AS_PUBLISHED", "Daylight", "Fireball", "Prismatic Spray", "Wall of Fire") },
  "Helm of Comprehending Languages": { spells: { "Comprehend Languages": "AT_WILL" } },
  "Helm of Telepathy": { saveDc: 13, spells: each("ONCE_PER_DAY", "Detect Thoughts", "Suggestion") },
  "Helm of Teleportation": { ...THREE_CHARGES, spells: { "Teleport": 1 } },
  "Ivory Goats Figurine of Wondrous Power": { charges: 24, restDays: 7 },
  "Luck Blade": { spells: { "Wish": "AS_PUBLISHED" } },
  "Mace of Terror": THREE_CHARGES,
  "Medallion of Thoughts": { charges: 5, regains: "1d4", saveDc: 13, spells: { "Detect Thoughts": 1 } },
  "Necklace of Fireballs": { saveDc: 15, spells: { "Fireball": "AS_PUBLISHED" } },
  "Necklace of Prayer Beads": { levels: { "Cure Wounds": 2 }, spells: each("AS_PUBLISHED",
    "Bless", "Cure Wounds", "Greater Restoration", "Shining Smite", "Guardian of Faith", "Wind Walk",
  ) },
  "Oil of Slipperiness": { spells: each("AS_PUBLISHED", "Freedom of Movement", "Grease") },
  "Pipes of Haunting": THREE_CHARGES,
  "Pipes of the Sewers": THREE_CHARGES,
  "Plate Armor of Etherealness": { spells: { "Etherealness": "ONCE_PER_DAY" } },
  "Potion of Animal Friendship": { saveDc: 13, levels: { "Animal Friendship": 3 }, spells: { "Animal Friendship": "SINGLE_USE" } },
  "Potion of Clairvoyance": { spells: { "Clairvoyance": "SINGLE_USE" } },
  "Potion of Diminution": { spells: { "Enlarge/Reduce": "SINGLE_USE" } },
  "Potion of Gaseous Form": { spells: { "Gaseous Form": "SINGLE_USE" } },
  "Potion of Growth": { spells: { "Enlarge/Reduce": "SINGLE_USE" } },
  "Potion of Mind Reading": { saveDc: 13, spells: { "Detect Thoughts": "SINGLE_USE" } },
  "Potion of Speed": { spells: { "Haste": "SINGLE_USE" } },
  "Ring of Air Elemental Command": { ...ELEMENTAL_RING, spells: { "Chain Lightning": 3, "Feather Fall": "AT_WILL", "Gust of Wind": 2, "Wind Wall": 1 } },
  "Ring of Animal Influence": { ...THREE_CHARGES, saveDc: 13, spells: each(1, "Animal Friendship", "Fear", "Speak with Animals") },
  "Ring of Earth Elemental Command": { ...ELEMENTAL_RING, spells: { "Earthquake": 5, "Stone Shape": 2, "Stoneskin": 3, "Wall of Stone": 3 } },
  "Ring of Elemental Command": ELEMENTAL_RING,
  "Ring of Evasion": THREE_CHARGES,
  "Ring of Fire Elemental Command": { ...ELEMENTAL_RING, spells: { "Burning Hands": 1, "Fireball": 2, "Fire Storm": 4, "Wall of Fire": 3 } },
  "Ring of Jumping": { spells: { "Jump": "AT_WILL" } },
  "Ring of Shooting Stars": { charges: 6, regains: "1d6", spells: { "Faerie Fire": 1 } },
  "Ring of Telekinesis": { spells: { "Telekinesis": "AT_WILL" } },
  "Ring of Three Wishes": { charges: 3, spells: { "Wish": 1 } },
  "Ring of Water Elemental Command": { ...ELEMENTAL_RING, spells: {
    "Create or Destroy Water": 1, "Ice Storm": 2, "Water Walk": 2, "Tsunami": 5, "Wall of Ice": 3,
  } },
  "Ring of Water Walking": { spells: { "Water Walk": "AT_WILL" } },
  "Ring of the Ram": THREE_CHARGES,
  "Robe of Scintillating Colors": THREE_CHARGES,
  "Robe of Stars": { levels: { "Magic Missile": 5 }, spells: { "Magic Missile": "AS_PUBLISHED" } },
  "Rod of Alertness": { spells: each("AT_WILL", "Detect Evil and Good", "Detect Magic", "Detect Poison and Disease", "See Invisibility") },
  "Rod of Resurrection": { charges: 5, regains: "1", breaks: true, spells: { "Heal": 1, "Resurrection": 5 } },
  "Scarab of Protection": { charges: 12, end: "DESTROYED" },
  "Sending Stones": { spells: { "Sending": "ONCE_PER_DAY" } },
  "Silver Raven Figurine of Wondrous Power": { spells: { "Animal Messenger": "AS_PUBLISHED" } },
  "Staff of Charming": { ...STAFF, regains: "1d8+2", spells: each(1, "Charm Person", "Command", "Comprehend Languages") },
  "Staff of Fire": { ...STAFF, spells: { "Burning Hands": 1, "Fireball": 3, "Wall of Fire": 4 } },
  "Staff of Frost": { ...STAFF, spells: { "Cone of Cold": 5, "Ice Storm": 4, "Fog Cloud": 1, "Wall of Ice": 4 } },
  "Staff of Healing": { ...STAFF, spells: { "Cure Wounds": 1, "Lesser Restoration": 2, "Mass Cure Wounds": 5 } },
  "Staff of Power": { charges: 20, regains: "2d8+4", levels: { "Fireball": 5, "Lightning Bolt": 5 }, spells: {
    ...each(1, "Magic Missile", "Ray of Enfeeblement"),
    "Levitate": 2,
    ...each(5, "Cone of Cold", "Fireball", "Hold Monster", "Lightning Bolt", "Wall of Force"),
    "Globe of Invulnerability": 6,
  } },
  "Staff of Striking": STAFF,
  "Staff of Swarming Insects": { ...STAFF, spells: { "Giant Insect": 4, "Insect Plague": 5 } },
  "Staff of Withering": THREE_CHARGES,
  "Staff of the Magi": { charges: 50, regains: "4d6+2", levels: { "Conjure Elemental": 7, "Fireball": 7, "Lightning Bolt": 7 }, spells: {
    ...each("AT_WILL", "Arcane Lock", "Detect Magic", "Enlarge/Reduce", "Light", "Mage Hand", "Protection from Evil and Good"),
    ...each(2, "Flaming Sphere", "Invisibility", "Knock", "Web"),
    "Dispel Magic": 3,
    ...each(4, "Ice Storm", "Wall of Fire"),
    ...each(5, "Passwall", "Telekinesis"),
    ...each(7, "Conjure Elemental", "Fireball", "Lightning Bolt", "Plane Shift"),
  } },
  "Staff of the Woodlands": { charges: 6, regains: "1d6", breaks: true, spells: {
    ...each(1, "Animal Friendship", "Speak with Animals"),
    ...each(2, "Barkskin", "Locate Animals or Plants", "Pass without Trace"),
    "Speak with Plants": 3, "Awaken": 5, "Wall of Thorns": 6,
  } },
  "Talisman of Pure Good": { charges: 7, end: "DESTROYED" },
  "Talisman of Ultimate Evil": { charges: 6, end: "DESTROYED" },
  "Trident of Fish Command": { ...THREE_CHARGES, saveDc: 15, spells: { "Dominate Beast": 1 } },
  "Wand of Binding": { ...WAND, saveDc: 17, spells: { "Hold Monster": 5, "Hold Person": 2 } },
  "Wand of Enemy Detection": WAND,
  "Wand of Fear": { ...WAND, saveDc: 15, spells: { "Command": 1, "Fear": 3 } },
  "Wand of Fireballs": { ...WAND, saveDc: 15, spells: { "Fireball": 1 } },
  "Wand of Lightning Bolts": { ...WAND, saveDc: 15, spells: { "Lightning Bolt": 1 } },
  "Wand of Magic Detection": { ...THREE_CHARGES, spells: { "Detect Magic": 1 } },
  "Wand of Magic Missiles": { ...WAND, spells: { "Magic Missile": 1 } },
  "Wand of Paralysis": WAND,
  "Wand of Polymorph": { ...WAND, saveDc: 15, spells: { "Polymorph": 1 } },
  "Wand of Secrets": THREE_CHARGES,
  "Wand of Web": { ...WAND, saveDc: 13, spells: { "Web": 1 } },
  "Wand of Wonder": { ...WAND, saveDc: 15, spells: each(1,
    "Darkness", "Faerie Fire", "Fireball", "Slow", "Stinking Cloud", "Gust of Wind", "Lightning Bolt", "Enlarge/Reduce", "Invisibility", "Polymorph",
  ) },
  "Wind Fan": { saveDc: 13, spells: { "Gust of Wind": "AS_PUBLISHED" } },
  "Winged Boots": { charges: 4, regains: "1d4" },
};

const ONCE_A_DAY = { charges: 1, unit: "use", regains: "1" };
const CONSUMED = { end: "CONSUMED" } as const;

function onceIn(restDays: number): ItemPowerRow {
  return { charges: 1, unit: "use", restDays };
}

function consumedBy(unit: string, charges: number | string): ItemPowerRow {
  return { charges, unit, ...CONSUMED };
}

/** A variant that has no row takes its family's. An item with several daily powers has none. */
// prettier-ignore
export const ITEM_POWERS_52: Record<string, ItemPowerRow> = {
  ...CHARGES_AND_SPELLS,
  "Amulet of the Planes": { spells: { "Plane Shift": "AS_PUBLISHED" } },
  "Armor of Invulnerability": ONCE_A_DAY,
  "Bag of Beans": consumedBy("bean", "3d4"),
  "Bag of Tricks": { charges: 3, unit: "use", regains: "3" },
  "Bead of Force": CONSUMED,
  "Bead of Nourishment": CONSUMED,
  "Bowl of Commanding Water Elementals": ONCE_A_DAY,
  "Brazier of Commanding Fire Elementals": ONCE_A_DAY,
  "Bronze Griffon Figurine of Wondrous Power": onceIn(5),
  "Candle of Invocation": { ...CHARGES_AND_SPELLS["Candle of Invocation"], ...CONSUMED },
  "Censer of Controlling Air Elementals": ONCE_A_DAY,
  "Dagger of Venom": ONCE_A_DAY,
  "Deck of Illusions": consumedBy("card", 34),
  "Dragon Scale Mail": ONCE_A_DAY,
  "Dust of Disappearance": CONSUMED,
  "Dust of Dryness": consumedBy("pinch", "1d6+4"),
  "Dust of Sneezing and Choking": CONSUMED,
  "Ebony Fly Figurine of Wondrous Power": onceIn(2),
  "Elemental Gem": CONSUMED,
  "Feather Token": CONSUMED,
  "Golden Lions Figurine of Wondrous Power": onceIn(7),
  "Healer's Kit": { charges: 10, unit: "use", end: "DESTROYED" },
  "Horn of Valhalla": onceIn(7),
  "Iron Bands": ONCE_A_DAY,
  "Javelin of Lightning": ONCE_A_DAY,
  "Luck Blade": { charges: "1d3", end: "STAYS_MAGICAL", spells: { "Wish": 1 } },
  "Manual of Golems": CONSUMED,
  "Marble Elephant Figurine of Wondrous Power": onceIn(7),
  "Marvelous Pigments": consumedBy("pot", "1d4"),
  "Necklace of Fireballs": { ...consumedBy("bead", "1d6+3"), saveDc: 15, spells: { "Fireball": 1 } },
  "Nine Lives Stealer": { charges: "1d8+1", end: "STAYS_MAGICAL" },
  "Obsidian Steed Figurine of Wondrous Power": onceIn(5),
  "Onyx Dog Figurine of Wondrous Power": onceIn(7),
  "Pearl of Power": ONCE_A_DAY,
  "Periapt of Health": ONCE_A_DAY,
  "Ring of Shooting Stars": { charges: 6, regains: "1d6", spells: { "Faerie Fire": 1, ...each("AT_WILL", "Dancing Lights", "Light") } },
  "Rod of Rulership": ONCE_A_DAY,
  "Rod of Security": onceIn(10),
  "Serpentine Owl Figurine of Wondrous Power": onceIn(2),
  "Shield of the Cavalier": ONCE_A_DAY,
  "Silver Raven Figurine of Wondrous Power": { ...onceIn(2), spells: { "Animal Messenger": "AT_WILL" } },
  "Sovereign Glue": consumedBy("ounce", "1d6+1"),
  "Stone of Controlling Earth Elementals": ONCE_A_DAY,
  "Thunderous Greatclub": ONCE_A_DAY,
  "Universal Solvent": consumedBy("ounce", "1d6+1"),
};

const ELEMENTAL_RING_51 = { ...ELEMENTAL_RING, saveDc: 17 };

// prettier-ignore
export const ITEM_POWERS_51 = revise(ITEM_POWERS_52, {
  dropped: ["Periapt of Health", "Ring of Water Walking", "Winged Boots"],
  changed: {
    "Chime of Opening": { unit: "use", spells: {} },
    "Cube of Force": { charges: 36, regains: "1d20", spells: {} },
    "Cubic Gate": { saveDc: 17 },
    "Dragon Orb": { levels: { "Cure Wounds": 5 }, spells: { ...ITEM_POWERS_52["Dragon Orb"]?.spells, "Cure Wounds": 3 } },
    "Helm of Telepathy": { spells: { "Detect Thoughts": "AT_WILL", "Suggestion": "ONCE_PER_DAY" } },
    "Luck Blade": { charges: "1d4-1" },
    "Medallion of Thoughts": THREE_CHARGES,
    "Necklace of Prayer Beads": { spells: each("AS_PUBLISHED",
      "Bless", "Cure Wounds", "Lesser Restoration", "Greater Restoration", "Branding Smite", "Planar Ally", "Wind Walk",
    ) },
    "Potion of Animal Friendship": { levels: {} },
    "Ring of Air Elemental Command": { ...ELEMENTAL_RING_51, spells: { "Dominate Monster": 2, "Chain Lightning": 3, "Gust of Wind": 2, "Wind Wall": 1 } },
    "Ring of Earth Elemental Command": { ...ELEMENTAL_RING_51, spells: { "Dominate Monster": 2, "Stone Shape": 2, "Stoneskin": 3, "Wall of Stone": 3 } },
    "Ring of Elemental Command": ELEMENTAL_RING_51,
    "Ring of Fire Elemental Command": { ...ELEMENTAL_RING_51, spells: { "Dominate Monster": 2, "Burning Hands": 1, "Fireball": 2, "Wall of Fire": 3 } },
    "Ring of Water Elemental Command": { ...ELEMENTAL_RING_51, spells: {
      "Dominate Monster": 2, "Create or Destroy Water": 1, "Control Water": 3, "Ice Storm": 2, "Wall of Ice": 3,
    } },
    "Staff of the Woodlands": { ...STAFF, spells: { ...ITEM_POWERS_52["Staff of the Woodlands"]?.spells, "Pass without Trace": "AT_WILL" } },
    "Wand of Fear": { spells: { "Command": 1 } },
    "Wand of Web": { saveDc: 15 },
  },
  added: {
    "Restorative Ointment": consumedBy("dose", "1d4+1"),
    "Universal Solvent": CONSUMED,
  },
});
