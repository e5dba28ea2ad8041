import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_AMOUNT, parseCoins } from "../../src/rules/coins.js";
import { copper, formatMoney } from "../../src/rules/money.js";
import { UnreadableInput } from "../../src/rules/problems.js";

it.each([
  [12.5, 1_250],
  [0.29, 29],
  [0.1 + 0.2, 30],
  [0, 0],
  ["12.5", 1_250],
  ["1,500 GP", 150_000],
  ["1 500 gp", 150_000],
  ["1\u00a0500\u202fgp", 150_000],
  ["1'500 gp", 150_000],
  ["1,234,567.89 gp", 123_456_789],
  ["1.500,50 gp", 150_050],
  ["1.500.000 gp", 150_000_000],
  ["12,5 gp", 1_250],
  ["0.500 gp", 50],
  [".5 gp", 50],
  ["3gp 5sp", 350],
  ["3gp5sp", 350],
  ["3g 5s 2c", 352],
  ["2 gold", 200],
  ["2 Gold Pieces", 200],
  ["  7 gp.\n", 700],
  ["+5 gp", 500],
  ["33 pp", 33_000],
  ["1 ep, 1 SP and 1cp", 61],
  ["1 platinum + 2 silver & 3 coppers", 1_023],
  ["5 gp 100 sp", 1_500],
  ["１２ ｇｐ", 1_200],
  ["1.5k gp", 150_000],
  ["1,5K", 150_000],
  ["2kgp 5sp", 200_050],
  ["2 thousand silver", 20_000],
  ["1.2 million gp", 120_000_000],
  ["½ gp", 50],
  ["1½gp", 150],
  ["2 3/4 gold", 275],
  ["1 gp ½ sp", 105],
  ["5 g.p.", 500],
  ["5G. P. 3 s.p., 1 c.p", 531],
  ["1 g. 2 p.p.", 2_100],
  ["10 gold pcs", 1_000],
])("reads %j as %i cp", (coins, expected) => {
  expect(parseCoins(coins)).toBe(expected);
});

it.each([
  [-1, /negative/],
  ["-5 gp", /negative/],
  ["5 gp −3 sp", /negative/],
  [0.001, /finer than a copper/],
  ["0.5 cp", /finer than a copper/],
  ["1.25 sp", /finer than a copper/],
  ["1.500 gp", /ambiguous.*1500 gp or 1\.5 gp/],
  ["1,50,0 gp", /groups the digits/],
  ["1234,567 gp", /groups the digits/],
  ["5 gp 3", /which coin 3/],
  ["3 gp 5 gp", /gp twice/],
  ["5 dollars", /no coin called "dollars"/],
  ["1e3", /which coin 3/],
  ["", /not an amount/],
  ["gp", /not an amount/],
  ["5-10 gp", /not an amount/],
  ["10² gp", /raised digit/],
  ["11/2 gp", /unclear fraction/],
  ["1/0 gp", /unclear fraction/],
  ["1.5½ gp", /which coin 1.5/],
  ["⅓ gp", /finer than a copper/],
  ["—5 gp", /negative/],
  ["1.500k gp", /ambiguous.*1500k gp or 1\.5k gp/],
  ["1k5 gp", /which coin 1/],
  ["5 kg", /no coin called "kg"/],
  [NaN, /not an amount/],
  [Infinity, /above the limit/],
  ["1,000,000,001 gp", /above the limit of 1,000,000,000 gp/],
  ["9".repeat(101), /at most 100 characters/],
])("refuses %j, naming the cause", (coins, cause) => {
  expect(() => parseCoins(coins)).toThrow(UnreadableInput);
  expect(() => parseCoins(coins)).toThrow(cause);
});

it("reads back every amount that it writes, as text and as a number", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MAX_AMOUNT }), (amount) => {
      expect(parseCoins(formatMoney(copper(amount)))).toBe(amount);
      expect(parseCoins(amount / 100)).toBe(amount);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
