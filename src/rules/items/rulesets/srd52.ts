// SRD 5.2, the 2024 rules: Xanathar's prices by rarity, with cheaper scrolls and stricter needs.
import type { Tool } from "../../characters/tools.js";
import { gp } from "../../money.js";
import type { Categorized } from "../categorized.js";
import { categoryOf } from "../item-sorts.js";
import { ITEM_RULING } from "../rulings.js";
import { atLevel } from "../tables.js";
import type { ItemRulesetTables } from "./shape.js";
import { XANATHAR } from "./xanathar.js";

const SCROLL_GP = [15, 25, 100, 150, 1_000, 1_500, 10_000, 12_500, 15_000, 50_000];
const SCROLL_DAYS = [1, 1, 3, 5, 10, 25, 40, 50, 60, 120];

function toolsOfCategory(item: Categorized): Tool[] {
  const baseTools = item.base.tools.filter((tool) => tool !== "ARCANA");
  switch (categoryOf(item)) {
    case "AMMUNITION":
    case "ARMOR":
    case "WEAPON":
      return baseTools.length > 0 ? baseTools : ["SMITHS_TOOLS"];
    case "POTION":
      return ["ALCHEMISTS_SUPPLIES", "HERBALISM_KIT"];
    case "RING":
      return ["JEWELERS_TOOLS"];
    case "ROD":
    case "STAFF":
    case "WAND":
      return ["WOODCARVERS_TOOLS"];
    case "SCROLL":
      return ["CALLIGRAPHERS_SUPPLIES"];
    case "WONDROUS":
      return [...new Set(["TINKERS_TOOLS" as const, ...baseTools])];
  }
}

export const SRD_52: ItemRulesetTables = {
  ...XANATHAR,
  title: "SRD 5.2",
  catalogue: "SRD_52",
  equipment: "SRD_52",
  scrolls: XANATHAR.scrolls.map((row) => ({
    ...row,
    cost: gp(atLevel(SCROLL_GP, row.level)),
    days: atLevel(SCROLL_DAYS, row.level),
  })),
  healingPotions: new Map([["Potion of Healing", { cost: gp(25), days: 1 }]]),
  methods: {
    ...XANATHAR.methods,
    spellScroll: {
      ...XANATHAR.methods.spellScroll,
      tools: () => ["ARCANA", "CALLIGRAPHERS_SUPPLIES"],
      rulings: [ITEM_RULING.spellScroll, ITEM_RULING.scribesDc],
    },
    magicItem: {
      ...XANATHAR.methods.magicItem,
      tools: toolsOfCategory,
      needsArcana: true,
      spells: "KNOWN",
      rulings: [ITEM_RULING.categoryTool],
    },
  },
  usesScribesDc: true,
  mundaneRounding: "down",
};
