import { expect } from "vitest";
import { sheetSchema } from "../../../src/rules/characters/sheet.js";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../../src/rules/house-rules.js";
import type { ItemDesignInput } from "../../../src/rules/items/design.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { quoteItem } from "../../../src/rules/items/quote.js";
import type { Notice } from "../../../src/rules/problems.js";

export type Changes = Partial<ItemDesignInput>;

export const RING = { name: "Ring", kind: "JEWELRY" } as const;
export const SCROLL = { name: "Scroll", kind: "SCROLL" } as const;
export const POTION = { name: "Water", kind: "POTION" } as const;

/** Quotes an owned wand that casts Magic Missile once, with `changes`. */
export function attempt(changes: Changes, rules: Partial<HouseRules> = {}) {
  const houseRules = { ...DEFAULT_HOUSE_RULES, ...rules };
  const design = { name: "Trinket", base: { name: "Wand" }, spells: [{ name: "Magic Missile" }] };
  return quoteItem({ ...design, ...changes }, itemRules(houseRules));
}

export function quoted(changes: Changes, rules?: Partial<HouseRules>) {
  const { quote, problems } = attempt(changes, rules);
  expect(problems).toEqual([]);
  if (!quote) throw new Error("A design with no problems has a quote.");
  return quote;
}

/** Gold pieces and days. */
export function priceOf(changes: Changes, rules?: Partial<HouseRules>) {
  const { cost, days } = quoted(changes, rules);
  return [cost / 100, days];
}

export function pathsOf(notices: readonly Notice[]) {
  return notices.map(({ path }) => path.join("."));
}

export function problemsOf(changes: Changes) {
  return attempt(changes).problems.map(({ code, path }) => `${code} ${path.join(".")}`);
}

export function sheetOf(changes: object) {
  return sheetSchema.parse({ classes: [{ name: "Fighter", level: 1 }], abilities: {}, ...changes });
}
