import fc from "fast-check";
import { expect, it } from "vitest";
import { copper, formatMoney, scaleCopper, splitCopper } from "../../src/rules/money.js";

it.each([
  [0, "0 gp"],
  [3, "3 cp"],
  [750, "7 gp 5 sp"],
  [150_001, "1,500 gp 1 cp"],
  [-750, "-7 gp 5 sp"],
])("writes %i cp as %s", (amount, text) => {
  expect(formatMoney(copper(amount))).toBe(text);
});

it("has no fraction of a copper", () => {
  expect(() => copper(0.5)).toThrow(RangeError);
  expect(() => copper(2 ** 53)).toThrow(RangeError);
});

it("scales exactly where the product outgrows a double", () => {
  const amount = copper(Number.MAX_SAFE_INTEGER);
  expect(scaleCopper(amount, 99, 100, "down")).toBe(8_917_127_262_193_581);
  expect(scaleCopper(amount, 99, 100, "up")).toBe(8_917_127_262_193_582);
});

it("splits without losing a copper", () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.integer({ min: 1, max: 100 }), (amount, ways) => {
      const { share, oddCoppers } = splitCopper(copper(amount), ways);
      expect(share * ways + oddCoppers).toBe(amount);
      expect(oddCoppers).toBeLessThan(ways);
    }),
    { seed: 1 },
  );
});
