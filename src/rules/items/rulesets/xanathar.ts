// Xanathar's Guide to Everything: an item costs what its rarity does, and proficiency is enough.
import { NO_MINIMUM, tiersWith } from "../../characters/tiers.js";
import { gp } from "../../money.js";
import { ITEM_RULING } from "../rulings.js";
import { LETS_GET_CRAFTY } from "./lets-get-crafty.js";
import type { ItemRulesetTables } from "./shape.js";

export const XANATHAR: ItemRulesetTables = {
  ...LETS_GET_CRAFTY,
  title: "Xanathar's Guide",
  tiers: tiersWith(() => NO_MINIMUM),
  healingPotions: new Map([
    ["Potion of Healing", { cost: gp(25), days: 1 }],
    ["Potion of Greater Healing", { cost: gp(100), days: 5 }],
    ["Potion of Superior Healing", { cost: gp(1_000), days: 15 }],
    ["Potion of Supreme Healing", { cost: gp(10_000), days: 20 }],
  ]),
  methods: {
    mundane: LETS_GET_CRAFTY.methods.mundane,
    spellScroll: {
      pricedBy: ["SPELLS", "SCROLL_LEVEL"],
      tools: () => ["ARCANA"],
      needsArcana: false,
      spells: "KNOWN",
      approval: "IF_ALTERED",
      rulings: [ITEM_RULING.spellScroll],
    },
    healingPotion: {
      pricedBy: ["LISTED_ROW"],
      tools: () => ["HERBALISM_KIT"],
      needsArcana: false,
      spells: "NOT_NEEDED",
      approval: "IF_ALTERED",
      rulings: [],
    },
    magicItem: {
      pricedBy: ["RARITY"],
      tools: ({ base }) => [...new Set([...base.tools, "ARCANA" as const])],
      needsArcana: false,
      spells: "NOT_NEEDED",
      approval: "ALWAYS",
      rulings: [],
    },
  },
  baseNeedsTool: false,
  schoolArcana: false,
  takesCopies: false,
  materialsNeedGm: true,
  rulings: { craftedBase: [], rarity: [ITEM_RULING.byRarity] },
};
