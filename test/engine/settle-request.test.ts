import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();

async function setScene() {
  const table = await openTable(on.admin, { sheet: { startingGold: 100 } });
  const { campaignId, characterId } = table;
  const player = await table.playerOf(characterId);
  const spend = (idempotencyKey: string) =>
    player.attempt("spendGold", { ownerId: characterId, amount: 1, idempotencyKey });
  const settle = (idempotencyKey: string, caller = player) =>
    caller.attempt("settleRequest", { campaignId, idempotencyKey }, "event { kind }");
  return { ...table, spend, settle, balance: () => table.gm.balance(characterId) };
}

it("tells a token that its own change was made, and no other token", async () => {
  const { gm, spend, settle } = await setScene();
  await spend("lost");
  expect(await settle("lost", gm)).toMatchObject({ made: false, event: null });
  expect(await settle("lost")).toMatchObject({ made: true, event: { kind: "GOLD_SPENT" } });
  expect((await spend("lost")).problems).toEqual([]);
});

it("refuses a request that comes after it was reported as not made", async () => {
  const { spend, settle, balance } = await setScene();
  expect(await settle("late")).toMatchObject({ made: false, problems: [] });
  expect((await spend("late")).problems).toMatchObject([{ code: "IDEMPOTENCY_CONFLICT" }]);
  expect(await settle("late")).toMatchObject({ made: false, problems: [] });
  expect(await balance()).toBe(100_00);
});

it("answers truly when it races the request", async () => {
  const { spend, settle, balance } = await setScene();
  const races = Array.from({ length: 20 }, async (_, index) => {
    const key = `race-${index}`;
    const early = index % 2 ? settle(key) : null;
    const [spent, { made }] = await Promise.all([spend(key), early ?? settle(key)]);
    expect(made).toBe(spent.problems.length === 0);
    return made;
  });
  const madeCount = (await Promise.all(races)).filter(Boolean).length;
  expect(await balance()).toBe((100 - madeCount) * 100);
});
