// "Let's Get Crafty": an item costs what its spells do, and each rarity takes a crafting bonus.
import { TIER_OF } from "../../characters/tiers.js";
import { ITEM_RULING } from "../rulings.js";
import { RARITY_PRICES, SCROLL_COSTS } from "../tables.js";
import type { CraftingMethod, ItemRulesetTables } from "./shape.js";

const ANY_MAGIC: CraftingMethod = {
  pricedBy: ["SPELLS", "RARITY"],
  tools: ({ base }) => base.tools,
  needsArcana: false,
  spells: "KNOWN_OR_COPIED",
  approval: "IF_LISTED",
  rulings: [],
};

export const LETS_GET_CRAFTY: ItemRulesetTables = {
  title: "Let's Get Crafty",
  catalogue: null,
  equipment: "SRD_51",
  tiers: TIER_OF,
  scrolls: SCROLL_COSTS,
  rarities: RARITY_PRICES,
  healingPotions: new Map(),
  ownPriceOf: () => undefined,
  methods: {
    mundane: { ...ANY_MAGIC, pricedBy: ["NO_MAGIC"] },
    spellScroll: ANY_MAGIC,
    healingPotion: ANY_MAGIC,
    magicItem: ANY_MAGIC,
  },
  usesScribesDc: false,
  mundaneRounding: "up",
  baseNeedsTool: true,
  schoolArcana: true,
  takesCopies: true,
  materialsNeedGm: false,
  rulings: { craftedBase: [ITEM_RULING.mundane], rarity: [ITEM_RULING.listedWithoutSpells] },
};
