import { describe, expect, it } from "vitest";
import { findPowers } from "../../../src/rules/catalogue/item-powers.js";
import { spentAfterDays, spentAfterRecharge, usesLeft } from "../../../src/rules/inventory/uses.js";

const listed = (listedName: string) => ({
  powers: findPowers(listedName, "SRD_52"),
  spells: [],
  charges: null,
});

describe("an item's uses", () => {
  it("are the pool, or each spell's own", () => {
    expect(usesLeft(listed("Wand of Fireballs"), [5])).toEqual([
      { spell: null, max: 7, remaining: 2 },
    ]);
    expect(usesLeft(listed("Helm of Telepathy"), [0, 1])).toEqual([
      { spell: "Detect Thoughts", max: 1, remaining: 1 },
      { spell: "Suggestion", max: 1, remaining: 0 },
    ]);
    expect(usesLeft(listed("Hat of Disguise"), [])).toEqual([]);
  });

  it.each([
    ["Wand of Fireballs", [7], 0, [7]],
    ["Wand of Fireballs", [7], 1, [3]],
    ["Wand of Fireballs", [7], 2, []],
    ["Helm of Telepathy", [1, 1], 1, []],
    ["Chime of Opening", [4], 3_650, [4]],
    ["Candle of Invocation", [1], 1, [1]],
    ["Pearl of Power", [1], 1, []],
    ["Ivory Goats Figurine of Wondrous Power", [23], 30, [23]],
    ["Ivory Goats Figurine of Wondrous Power", [24], 6, [24, 6]],
    ["Ivory Goats Figurine of Wondrous Power", [24, 6], 0, [24, 6]],
    ["Ivory Goats Figurine of Wondrous Power", [24, 6], 1, []],
  ])("of a %s with %j spent, after %i days, has %j spent", (name, spent, days, after) => {
    expect(spentAfterDays(listed(name), spent, days)).toEqual(after);
  });

  it("come back by the table's roll, up to the size of the pool", () => {
    expect(spentAfterRecharge(listed("Wand of Fireballs"), [5], 2)).toEqual([3]);
    expect(spentAfterRecharge(listed("Wand of Fireballs"), [5], 7)).toEqual([]);
  });
});
