import type { Ruling } from "../quotes.js";

export const ITEM_RULING = {
  mundane: {
    id: "item.mundane",
    text: "The rules give no figures for making a base item. As in Xanathar's Guide, it costs half its price and takes a day for each 10 gp of that price, both rounded up.",
  },
  atWillTime: {
    id: "item.atWillTime",
    text: "The rule makes an at-will spell take 10 times as long, but its worked example takes 25 times. Forgebook uses 10, unless the house rule atWillTimeMultiplier says otherwise.",
  },
  chargePool: {
    id: "item.chargePool",
    text: "The multipliers for 10, 20 and 50 charges (5, 10 and 25) replace the 3 of the smallest pool. With the house rule chargeMultipliersStack they come on top of it (15, 30 and 75).",
  },
  cantripCharge: {
    id: "item.cantripCharge",
    text: "A spell spends as many charges as its level, so a cantrip would be free. It spends 1.",
  },
  listedWithoutSpells: {
    id: "item.listedWithoutSpells",
    text: "A listed item with no spell has nothing to price, so it takes the gold and days of its rarity from Xanathar's Guide. A consumable takes half.",
  },
  mundaneBatch: {
    id: "item.mundaneBatch",
    text: "A batch of mundane items is one piece of work. Its gold and days are worked out from the price of the whole batch, and rounded once.",
  },
  byRarity: {
    id: "item.byRarity",
    text: "A magic item takes the gold and days of its rarity, whatever its spells and their components. Potions, ammunition, scrolls and the listed items that their use consumes, such as beads and dusts, take half of both, with days rounded up. The base is paid for beside that.",
  },
  unlistedRarity: {
    id: "item.unlistedRarity",
    text: "The books price only items that have a rarity. A design with no listing and no listedRarity takes the rarity that the sum of its spell levels has in Let's Get Crafty.",
  },
  spellScroll: {
    id: "item.spellScroll",
    text: "A spell scroll is a SCROLL base with one single-use spell. It is priced by the level that the spell is cast at, with the components paid once. Any other scroll goes by its rarity.",
  },
  ammunition: {
    id: "item.ammunition",
    text: "SRD 5.2 values ten pieces of +1, +2 or +3 ammunition as one potion of their rarity. So ten also take that potion's gold and days, and a batch is rounded once.",
  },
  scribesDc: {
    id: "item.scribesDc",
    text: "A scroll takes its scribe's save DC and attack bonus when its project starts. They go by the best ability of the scribe's classes that have the spell. Until then the quote shows those of a found scroll.",
  },
  categoryTool: {
    id: "item.categoryTool",
    text: "The tool is that of the listed item's category, or else of the category that the base suggests. Armor and weapons take the tool that makes the base, and smith's tools where none is named. A wondrous item takes that tool or tinker's tools.",
  },
} as const satisfies Record<string, Ruling>;

export const ITEM_RULINGS: readonly Ruling[] = Object.values(ITEM_RULING);
