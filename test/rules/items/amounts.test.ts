// Each amount that a design states is a table's or more, or else the GM's call.
import { expect, test } from "vitest";
import { type Changes, pathsOf, priceOf, quoted } from "./support.js";

const scroll = (copyCost: string | null, level?: number): Changes => ({
  spells: [{ name: "Fireball", copy: "SCROLL", copyCost, level }],
});
const mundane = (name: string, price: string): Changes => ({
  base: { name, kind: "METAL_ARMOR", source: "CRAFTED", price },
  spells: [],
});

test.each<[Changes, string]>([
  [scroll(null), "spells.0.copyCost"],
  [scroll("1 cp"), "spells.0.copyCost"],
  [scroll("499 gp 99 cp"), "spells.0.copyCost"],
  [{ spells: [{ name: "Identify", componentCost: "1 cp" }] }, "spells.0.componentCost"],
  [{ spells: [{ name: "Wishful", level: 0 }] }, "spells.0.name"],
  [{ base: { name: "Full Plate (2)", source: "BOUGHT", price: "1 cp" } }, "base.price"],
  [mundane("Plate", "1 cp"), "base.price"],
  [mundane("Gothic plate", "1 cp"), "base.price"],
  [{ workshop: { costPercent: 1 } }, "workshop"],
])("%j is the GM's call", (changes, path) => {
  expect(pathsOf(quoted(changes).gmCalls)).toEqual([`design.${path}`]);
});

test.each([scroll("500 gp"), scroll("500 gp", 5), mundane("Plate", "1,500 gp")])(
  "%j pays the table's price",
  (changes) => {
    expect(quoted(changes).gmCalls).toEqual([]);
  },
);

test("a material's amount can't go below the table, or else buys no effect", () => {
  expect(priceOf({ materials: [{ material: "GOLD", amount: "1 cp" }] })).toEqual([50, 1]);
  const { sentience } = quoted({
    materials: [{ material: "DIAMOND" }, { material: "SAPPHIRE", amount: "1 cp" }],
  });
  expect(sentience?.senseRangeFeet).toBe(30);
});
