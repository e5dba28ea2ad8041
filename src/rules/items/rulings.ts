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
    text: "A listed item with no spell has nothing to price, so it takes the gold and days of its rarity from Xanathar's Guide. A potion or scroll takes half.",
  },
} as const satisfies Record<string, Ruling>;

export const ITEM_RULINGS: readonly Ruling[] = Object.values(ITEM_RULING);
