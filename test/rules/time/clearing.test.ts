import fc from "fast-check";
import { expect, it } from "vitest";
import { copper } from "../../../src/rules/money.js";
import { clear, type Payment } from "../../../src/rules/time/clearing.js";

const pay = (fromOwnerId: string | null, toOwnerId: string | null, amount: number): Payment => ({
  ...{ fromOwnerId, toOwnerId, amount: copper(amount) },
});
const purses = (balances: Record<string, number>) =>
  new Map(Object.entries(balances).map(([id, balance]) => [id, copper(balance)]));

it("puts a payment after those that fund it", () => {
  const chain = [pay("b", null, 9), pay("a", "b", 9), pay(null, "a", 9)];
  expect(clear(chain, purses({ a: 0, b: 0 }))).toEqual(chain.toReversed());
});

it("sets off a circle only when no purse can start it", () => {
  const circle = [pay("a", "b", 100), pay("b", "a", 90)];
  expect(clear(circle, purses({ a: 10, b: 90 }))).toEqual(circle.toReversed());
  expect(clear(circle, purses({ a: 10, b: 0 }))).toEqual([pay("a", "b", 10), pay("b", "a", 0)]);
});

it("leaves every purse as the payments would, and none below zero on the way", () => {
  const IDS = ["a", "b", "c", "d", "e"];
  const anyPayment = fc
    .tuple(fc.shuffledSubarray([...IDS, null], { minLength: 2, maxLength: 2 }), fc.nat(50))
    .map(([[from = null, to = null], amount]) => pay(from, to, amount));
  const gain = (id: string, payments: Payment[]) =>
    payments.reduce(
      (sum, each) => sum + each.amount * (+(each.toOwnerId === id) - +(each.fromOwnerId === id)),
      0,
    );
  fc.assert(
    fc.property(fc.array(anyPayment, { maxLength: 20, size: "max" }), (payments) => {
      const least = purses(
        Object.fromEntries(IDS.map((id) => [id, Math.max(0, -gain(id, payments))])),
      );
      const cleared = clear(payments, least);
      expect(cleared).toHaveLength(payments.length);
      for (const [id, balance] of least) {
        expect(gain(id, cleared)).toBe(gain(id, payments));
        const running = cleared.map((_, index) => balance + gain(id, cleared.slice(0, index + 1)));
        expect(Math.min(...running)).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
