// How the equipment of SRD 5.2 (CC-BY-4.0) differs from that of 5.1. What 5.2 omits stays on sale.
import type { Tool } from "../characters/tools.js";
import type { EquipmentCategory } from "./categories.js";
import type { EquipmentRow } from "./equipment-table.js";

/** Each row takes the place of 5.1's of the same name, or is new. */
// prettier-ignore
export const EQUIPMENT_CHANGES_52: Partial<Record<EquipmentCategory, Record<string, EquipmentRow>>> = {
  WEAPON: {
    "Musket": { kind: "WEAPON", priceCp: 50000, pounds: 10 },
    "Pistol": { kind: "WEAPON", priceCp: 25000, pounds: 3 },
  },
  AMMUNITION: {
    "Firearm bullet": { kind: "WEAPON", priceCp: 300, pounds: 2, bundle: 10 },
  },
  GEAR: {
    "Map": { priceCp: 100, pounds: 0 },
    "Priest's Pack": { priceCp: 3300 },
    "String (10 feet)": { priceCp: 10, pounds: 0 },
  },
  TOOL: {
    "Dragonchess": { priceCp: 100 },
    "Three-dragon ante": { priceCp: 100 },
  },
};

/** What 5.2 calls the things that it renamed. */
export const NAMES_IN_52: Record<string, string> = {
  "Blowgun needle": "Needles",
  "Clothes, costume": "Costume",
  "Crossbow bolt": "Bolts",
  "Dice Set": "Dice",
  "Mirror, steel": "Mirror",
  "Playing Card Set": "Playing Cards",
  "Rope, hempen (50 feet)": "Rope",
  "Spike, iron": "Iron Spikes",
  "Tent, two-person": "Tent",
};

/** What each tool makes. */
// prettier-ignore
export const MADE_WITH_52: Partial<Record<Tool, string[]>> = {
  ALCHEMISTS_SUPPLIES: [
    "Acid (vial)", "Alchemist's fire (flask)", "Component pouch", "Oil (flask)", "Paper (one sheet)",
    "Perfume (vial)",
  ],
  BREWERS_SUPPLIES: ["Antitoxin (vial)"],
  CALLIGRAPHERS_SUPPLIES: ["Ink (1 ounce bottle)"],
  CARPENTERS_TOOLS: [
    "Barrel", "Chest", "Club", "Greatclub", "Ladder (10-foot)", "Pole (10-foot)", "Quarterstaff",
    "Ram, portable", "Torch",
  ],
  CARTOGRAPHERS_TOOLS: ["Map"],
  COBBLERS_TOOLS: ["Climber's Kit"],
  COOKS_UTENSILS: ["Rations (1 day)"],
  DISGUISE_KIT: ["Clothes, costume"],
  GLASSBLOWERS_TOOLS: ["Bottle, glass", "Magnifying glass", "Spyglass", "Vial"],
  HERBALISM_KIT: ["Antitoxin (vial)", "Candle", "Healer's Kit"],
  JEWELERS_TOOLS: ["Amulet", "Crystal", "Emblem", "Orb", "Reliquary", "Rod", "Staff", "Wand"],
  LEATHERWORKERS_TOOLS: [
    "Backpack", "Case, crossbow bolt", "Case, map or scroll", "Hide Armor", "Leather Armor",
    "Parchment (one sheet)", "Pouch", "Quiver", "Sling", "Studded Leather Armor", "Waterskin", "Whip",
  ],
  MASONS_TOOLS: ["Block and tackle"],
  PAINTERS_SUPPLIES: ["Amulet", "Emblem", "Reliquary", "Sprig of mistletoe", "Wooden staff", "Yew wand"],
  POISONERS_KIT: ["Poison, basic (vial)"],
  POTTERS_TOOLS: ["Jug or pitcher", "Lamp"],
  SMITHS_TOOLS: [
    "Ball bearings (bag of 1,000)", "Battleaxe", "Breastplate", "Bucket", "Caltrops (bag of 20)",
    "Chain (10 feet)", "Chain Mail", "Chain Shirt", "Crowbar", "Dagger", "Firearm bullet", "Flail",
    "Glaive", "Grappling hook", "Greataxe", "Greatsword", "Halberd", "Half Plate Armor", "Handaxe",
    "Javelin", "Lance", "Light hammer", "Longsword", "Mace", "Maul", "Morningstar", "Pike", "Plate Armor",
    "Pot, iron", "Rapier", "Ring Mail", "Scale Mail", "Scimitar", "Shortsword", "Sickle", "Sling bullet",
    "Spear", "Spike, iron", "Splint Armor", "Trident", "War pick", "Warhammer",
  ],
  TINKERS_TOOLS: [
    "Bell", "Flask or tankard", "Hunting trap", "Lantern, bullseye", "Lantern, hooded", "Lock", "Manacles",
    "Mirror, steel", "Musket", "Pistol", "Shovel", "Signal whistle", "Tinderbox",
  ],
  WEAVERS_TOOLS: [
    "Basket", "Bedroll", "Blanket", "Clothes, fine", "Clothes, traveler's", "Net", "Padded Armor", "Robes",
    "Rope, hempen (50 feet)", "Sack", "String (10 feet)", "Tent, two-person",
  ],
  WOODCARVERS_TOOLS: [
    "Arrow", "Blowgun", "Blowgun needle", "Club", "Crossbow bolt", "Crossbow, hand", "Crossbow, heavy",
    "Crossbow, light", "Crystal", "Dart", "Greatclub", "Ink pen", "Longbow", "Orb", "Quarterstaff", "Rod",
    "Shortbow", "Sprig of mistletoe", "Staff", "Wand", "Wooden staff", "Yew wand",
  ],
};
