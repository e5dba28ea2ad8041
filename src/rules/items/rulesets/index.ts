import { lookupOf, synonymsOf } from "../../catalogue/spellings.js";
import { isRarer, tiersWith } from "../../characters/tiers.js";
import type { ItemRuleset } from "../../choices.js";
import { parseCoins } from "../../coins.js";
import type { Price } from "../tables.js";
import { LETS_GET_CRAFTY } from "./lets-get-crafty.js";
import type { ItemTables } from "./own-rows.js";
import type { ItemRulesetTables } from "./shape.js";
import { SRD_52 } from "./srd52.js";
import { XANATHAR } from "./xanathar.js";

export const ITEM_RULESET_TABLES: Record<ItemRuleset, ItemRulesetTables> = {
  LETS_GET_CRAFTY,
  XANATHAR,
  SRD_52,
};

/** One request may quote a thousand designs under the same rules. */
const MERGED = new WeakMap<RulesetChoice, ItemRulesetTables>();

/** The chosen ruleset, with the table's own rows in place of its. */
export function rulesetInForce(houseRules: RulesetChoice): ItemRulesetTables {
  const ruleset = ITEM_RULESET_TABLES[houseRules.itemRuleset];
  if (Object.values(houseRules.itemTables).every((rows) => rows.length === 0)) return ruleset;
  const merged = MERGED.get(houseRules) ?? withOwnRows(ruleset, houseRules.itemTables);
  MERGED.set(houseRules, merged);
  return merged;
}

function withOwnRows(ruleset: ItemRulesetTables, own: ItemTables): ItemRulesetTables {
  const findListedRow = lookupOf(own.listedItems, synonymsOf);
  return {
    ...ruleset,
    scrolls: ruleset.scrolls.map((scroll) => {
      const row = own.scrolls.find(({ level }) => level === scroll.level);
      return row ? { ...scroll, ...priceOf(row) } : scroll;
    }),
    rarities: {
      ...ruleset.rarities,
      ...Object.fromEntries(own.rarities.map((row) => [row.rarity, priceOf(row)])),
    },
    ownPriceOf(listedName) {
      const row = findListedRow(listedName);
      return row && priceOf(row);
    },
    // Where the ruleset asks for no bonus, a row also holds for the rarer tiers that have none.
    tiers: tiersWith((rarity) => {
      const row = own.tiers.find((each) => each.rarity === rarity);
      const below = own.tiers.filter((each) => isRarer(rarity, each.rarity));
      return (
        row?.minimumBonus ??
        Math.max(...[ruleset.tiers[rarity], ...below].map((each) => each.minimumBonus))
      );
    }),
  };
}

function priceOf({ cost, days }: { cost: string; days: number }): Price {
  return { cost: parseCoins(cost), days, isOwnRow: true };
}

/** The house rules that make up a ruleset. */
interface RulesetChoice {
  itemRuleset: ItemRuleset;
  itemTables: ItemTables;
}
