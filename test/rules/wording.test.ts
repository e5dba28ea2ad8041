import fc from "fast-check";
import { expect, it } from "vitest";
import { formatNumber } from "../../src/rules/wording.js";

it("writes numbers as Intl does", () => {
  const numbers = fc.oneof(fc.maxSafeInteger(), fc.nat(2_000), fc.double({ min: 0.5, max: 1e6 }));
  fc.assert(
    fc.property(numbers, (value) => {
      expect(formatNumber(value)).toBe(value.toLocaleString("en-US"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
