import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { gathering } from "../../src/db/gather.js";

/** So long that a group which lingered in vain would time the test out. */
const FOR_EVER_MS = 3_600_000;

function doubling(lingerMs: number) {
  const groups: number[][] = [];
  const double = gathering<number, number>((inputs) => {
    groups.push([...inputs]);
    return Promise.resolve(inputs.map((input) => 2 * input));
  }, lingerMs);
  return { groups, double };
}

it("never keeps a lone caller waiting", async () => {
  const { double } = doubling(FOR_EVER_MS);
  expect([await double(1), await double(2), await double(3)]).toEqual([2, 4, 6]);
});

it("waits for as many as came last time", async () => {
  const { groups, double } = doubling(FOR_EVER_MS);
  await Promise.all([1, 2, 3].map(double));
  const answers = [];
  for (const input of [4, 5, 6]) {
    answers.push(double(input));
    for (let turn = 0; turn < 3; turn++) await nextTurn();
  }
  expect(await Promise.all(answers)).toEqual([8, 10, 12]);
  expect(groups).toEqual([
    [1, 2, 3],
    [4, 5, 6],
  ]);
});

it("goes on without those who don't come", async () => {
  const { double } = doubling(1);
  await Promise.all([1, 2, 3].map(double));
  expect(await double(4)).toBe(8);
});
