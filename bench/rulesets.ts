// Timed without HTTP, which would take nine tenths of each quote and hide any difference.
import assert from "node:assert/strict";
import type { ItemRuleset } from "../src/rules/choices.js";
import { type ItemDesignInput, quoteItem } from "../src/rules/index.js";
import { type Finding, rates, type Work } from "./measure.js";

const ROUND_MS = 500;

const DESIGNS: ItemDesignInput[] = [
  { name: "Scroll", base: { name: "Scroll", kind: "SCROLL" }, spells: [{ name: "Fireball" }] },
  { name: "Potion", base: { name: "Water", kind: "POTION" }, listedItem: "Potion of Healing" },
  { name: "Plate", base: { name: "Plate Armor", source: "BOUGHT" }, listedItem: "Armor, +1" },
  { name: "Arrows", base: { name: "Arrow", source: "CRAFTED" }, quantity: 20 },
  {
    name: "Hat",
    base: { name: "Hat", kind: "CLOTHING" },
    spells: [{ name: "Disguise Self", usage: "AT_WILL" }],
  },
];

function quoteAll(itemRuleset: ItemRuleset, totalGp: number): Work {
  return () => {
    const costs = DESIGNS.map(
      (design) => quoteItem(design, { houseRules: { itemRuleset } }).quote?.cost ?? NaN,
    );
    assert.equal(
      costs.reduce((total, cost) => total + cost),
      totalGp * 100,
    );
    return Promise.resolve();
  };
}

export async function rulesets(): Promise<Finding[]> {
  const { LETS_GET_CRAFTY: baseline, ...books } = await rates(
    1,
    {
      LETS_GET_CRAFTY: quoteAll("LETS_GET_CRAFTY", 4_650.5),
      XANATHAR: quoteAll("XANATHAR", 4_075.5),
      SRD_52: quoteAll("SRD_52", 3_725.5),
    },
    ROUND_MS,
  );
  const each = (rate: number): string => `${(1e6 / rate / DESIGNS.length).toFixed(1)} µs`;
  return Object.entries(books).map(([ruleset, rate]) => ({
    work: `A quote's time, ${ruleset} ÷ the default`,
    figures: `${each(rate)} against ${each(baseline)}`,
    result: baseline / rate,
    bar: { atMost: 1 },
  }));
}
