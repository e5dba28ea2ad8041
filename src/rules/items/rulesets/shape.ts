// What an item ruleset is made of. The engine reads these fields, and never a ruleset's id.
import type { Rarity, TierTable } from "../../characters/tiers.js";
import type { Tool } from "../../characters/tools.js";
import type { Edition } from "../../choices.js";
import type { Ruling } from "../../quotes.js";
import type { Categorized } from "../categorized.js";
import type { Price, ScrollCost } from "../tables.js";

export const SPELL_NEEDS = ["KNOWN", "KNOWN_OR_COPIED", "NOT_NEEDED"] as const;
/** What the crafter must have of each spell. Only KNOWN also asks for a listed item's own spells. */
export type SpellNeed = (typeof SPELL_NEEDS)[number];

/** Where the price of an item's magic comes from. */
export type PriceBasis = "NO_MAGIC" | "SPELLS" | "RARITY" | "SCROLL_LEVEL" | "LISTED_ROW";

/** How one sort of item is made. */
export interface CraftingMethod {
  /** The first that the item has a figure for counts. */
  pricedBy: readonly PriceBasis[];
  /** Any one of the tools serves. */
  tools: (item: Categorized) => Tool[];
  /** Proficiency in Arcana, beside a tool. */
  needsArcana: boolean;
  spells: SpellNeed;
  /** When making it is the GM's call. */
  approval: "ALWAYS" | "IF_LISTED" | "IF_ALTERED";
  rulings: readonly Ruling[];
}

export interface ItemRulesetTables {
  title: string;
  /** The catalogue that choosing the ruleset switches to. */
  catalogue: Edition | null;
  equipment: Edition;
  tiers: TierTable;
  scrolls: readonly ScrollCost[];
  rarities: Partial<Record<Rarity, Price>>;
  /** The listed items that are made as `methods.healingPotion`, with their prices. */
  healingPotions: ReadonlyMap<string, Price>;
  /** The table's own price for a listed item, by its name in either catalogue. */
  ownPriceOf: (listedName: string) => Price | undefined;

  methods: Record<"mundane" | "spellScroll" | "healingPotion" | "magicItem", CraftingMethod>;
  /** A spell scroll has its scribe's save DC and attack bonus, in place of the table's. */
  usesScribesDc: boolean;
  /** Of half a mundane item's price. */
  mundaneRounding: "up" | "down";
  /** Without one, even a base that is not crafted can't be worked on. */
  baseNeedsTool: boolean;
  /** A wizard's Arcana stands in for the tool when all the spells are of the wizard's school. */
  schoolArcana: boolean;
  /** Whether a scroll of a spell serves in place of knowing it. */
  takesCopies: boolean;
  /** Whether each material is the GM's call. */
  materialsNeedGm: boolean;
  /** The readings that a crafted base and a price by rarity rest on. */
  rulings: Record<"craftedBase" | "rarity", readonly Ruling[]>;
}
