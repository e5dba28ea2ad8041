import { expect, test } from "vitest";
import {
  MAX_QUANTITY,
  MAX_SPELLS,
  MAX_USES,
  MAX_WORKSHOP_PERCENT,
} from "../../../src/rules/items/design.js";
import { MAX_DESIGN_AMOUNT } from "../../../src/rules/items/fields.js";
import { MATERIAL_TABLE, MATERIALS } from "../../../src/rules/items/material-table.js";
import { inGold } from "../../../src/rules/money.js";
import { type Changes, problemsOf, quoted } from "./support.js";

const MOST_GOLD = inGold(MAX_DESIGN_AMOUNT);

test("null, blank and left out mean the same", () => {
  const { design } = quoted({
    base: { name: " Wand ", kind: null, source: null, suited: null },
    spells: [{ name: "Magic  Missile", usage: null, copy: null, flavor: "" }],
    materials: null,
    chargePool: null,
    listedItem: " ",
    rechargesAt: "",
    quantity: null,
  });
  expect(design).toEqual(quoted({}).design);
  expect(design).toMatchObject({
    rechargesAt: "dawn",
    quantity: 1,
    listedItem: null,
    materials: [],
  });
});

test("amounts are kept in one spelling", () => {
  expect(quoted({ base: { name: "Wand", price: 1250.5 } }).design.base.price).toBe("1,250 gp 5 sp");
});

test.each<[string, Changes]>([
  ["name", { name: "x".repeat(201) }],
  ["listedItem", { listedItem: "x".repeat(201), spells: [] }],
  ["base.price", { base: { name: "Wand", price: MOST_GOLD + 0.01 } }],
  ["base.price", { base: { name: "Wand", price: "1.500 gp" } }],
  ["spells", { spells: Array.from({ length: MAX_SPELLS + 1 }, () => ({ name: "Web" })) }],
  ["spells.0.level", { spells: [{ name: "Web", level: -1 }] }],
  ["spells.0.uses", { spells: [{ name: "Web", usage: "LIMITED", uses: MAX_USES + 1 }] }],
  ["spells.0.flavor", { spells: [{ name: "Web", flavor: "x".repeat(2_001) }] }],
  ["materials", { materials: Array.from({ length: 42 }, () => ({ material: "JADE" })) }],
  ["workshop.costPercent", { workshop: { costPercent: MAX_WORKSHOP_PERCENT + 1 } }],
  ["workshop.timePercent", { workshop: { timePercent: -1 } }],
  ["quantity", { quantity: MAX_QUANTITY + 1 }],
])("%s past its limit is the one problem", (path, changes) => {
  expect(problemsOf(changes)).toEqual([`INVALID_INPUT design.${path}`]);
});

test("the largest legal design fits a safe integer of copper and an Int of days", () => {
  const wish = {
    name: "Wish",
    usage: "LIMITED",
    uses: MAX_USES,
    componentCost: MOST_GOLD,
    copyCost: MOST_GOLD,
  } as const;
  const { cost, days } = quoted({
    base: { name: "Wand", source: "CRAFTED", price: MOST_GOLD },
    spells: Array.from({ length: MAX_SPELLS }, () => wish),
    materials: MATERIALS.map((material) => ({
      material,
      amount: MOST_GOLD,
      origin: MATERIAL_TABLE[material].origin,
    })),
    workshop: { costPercent: MAX_WORKSHOP_PERCENT, timePercent: MAX_WORKSHOP_PERCENT },
    quantity: MAX_QUANTITY,
  });
  expect(cost).toBeLessThan(Number.MAX_SAFE_INTEGER);
  expect(days).toBeLessThan(2 ** 31);
});
