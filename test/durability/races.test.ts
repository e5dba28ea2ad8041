// Two server processes, started at the same moment on one empty database.
import { expect, it, onTestFinished } from "vitest";
import { createTestDatabase } from "../support/database.js";
import { GEMS, grant, heldBy, usesLeftOn, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF } from "../support/table.js";
import { inParallel, serveOn } from "./processes.js";

async function openOnTwoServers(options: Parameters<typeof openTable>[1]) {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  const [left, right] = await Promise.all([serveOn(location), serveOn(location)]);
  const table = await openTable(left.admin, options);
  const via = (index: number) => (index % 2 ? left : right).admin;
  /** Sends them all at once, through both servers, and returns the payloads of those that won. */
  const race = async (requests: (readonly [string, Record<string, unknown>])[]) => {
    const payloads = await Promise.all(
      requests.map(([mutation, input], index) => via(index).attempt(mutation, input)),
    );
    return payloads.filter(({ problems }) => problems.length === 0);
  };
  return { ...table, via, race, expectSound: () => expectSound(location, table.campaignId) };
}

const times = <Value>(count: number, value: Value) => Array<Value>(count).fill(value);

it(
  "makes 1,000 opposing transfers with no deadlock and no drift",
  { timeout: 300_000 },
  async () => {
    const table = await openOnTwoServers({});
    const [one, other] = [table.characterId, await table.addCharacter()];
    await inParallel(32, 1_000, (index) => {
      const [fromOwnerId, toOwnerId, amount] =
        index % 4 < 2 ? [one, other, "7 cp"] : [other, one, "3 cp"];
      return table.via(index).must("transferGold", { fromOwnerId, toOwnerId, amount });
    });
    expect([await table.gm.balance(one), await table.gm.balance(other)]).toEqual([98_000, 102_000]);
    await table.expectSound();
  },
);

it("never overdraws, completes twice or refunds twice", { timeout: 300_000 }, async () => {
  const { gm, characterId, race, ...table } = await openOnTwoServers({
    houseRules: { cancelRefundPercent: 100 },
  });
  const starts = await race(times(12, ["startItemProject", { characterId, design: HAT }] as const));
  expect(starts).toHaveLength(3);
  const [finished, cancelled, contested] = starts.map(({ project, event }) => ({
    projectId: project.id,
    eventId: event.id,
  }));
  const log = (projectId: string) => ["logDowntime", { projectId, days: 10 }] as const;
  const cancel = (projectId: string) => ["cancelProject", { projectId }] as const;

  expect(await race(times(12, log(finished?.projectId)))).toHaveLength(1);
  const cancels = await race(times(12, cancel(cancelled?.projectId)));
  expect(cancels).toHaveLength(1);
  expect(await gm.balance(characterId)).toBe(35_000);
  expect(
    await race(times(12, ["undoEvent", { eventId: cancels[0].event.id }] as const)),
  ).toHaveLength(1);
  expect(await gm.balance(characterId)).toBe(2_500);

  const endings = [
    log(contested?.projectId),
    cancel(contested?.projectId),
    ["undoEvent", { eventId: contested?.eventId }] as const,
  ];
  expect(await race(times(4, endings).flat())).toHaveLength(1);
  const { status } = await gm.get("project", contested?.projectId, "status");
  const { items } = await gm.get("character", characterId, "items { nodes { id } }");
  expect([await gm.balance(characterId), items.nodes.length]).toEqual(
    status === "COMPLETED" ? [2_500, 2] : [35_000, 1],
  );

  const retries = await race(
    times(12, ["spendGold", { ownerId: characterId, amount: 1, idempotencyKey: "ale" }] as const),
  );
  expect([retries.length, new Set(retries.map(({ event }) => event.id)).size]).toEqual([12, 1]);
  await table.expectSound();
});

it("never doubles a piece or overspends a charge", { timeout: 300_000 }, async () => {
  const { gm, campaignId, characterId, race, ...table } = await openOnTwoServers({});
  const gems = await grant(gm, characterId, { ...GEMS, quantity: 10 });
  const design = { ...SCARF, ingredients: [{ name: GEMS.name, quantity: 3 }] };
  const takings = [
    ["giveItem", { itemId: gems, toOwnerId: campaignId, quantity: 3 }],
    ["sellItem", { itemId: gems, quantity: 3, price: 1 }],
    ["startItemProject", { characterId, design, supplies: [{ itemId: gems, quantity: 3 }] }],
  ] as const;
  expect(await race(times(4, takings).flat())).toHaveLength(3);
  expect(await heldBy(gm, characterId)).toEqual({ Moonstone: 1 });

  const purchases = await race(
    times(12, ["buyItem", { ownerId: characterId, item: { name: "Dagger" } }] as const),
  );
  expect(new Set(purchases.map(({ item }) => item.id)).size).toBe(1);
  expect(await heldBy(gm, characterId)).toEqual({ Moonstone: 1, Dagger: 12 });

  const itemId = await grant(gm, characterId, WAND);
  expect(await race(times(12, ["useItem", { itemId, count: 2 }] as const))).toHaveLength(3);
  const recharge = { itemId, roll: 2, idempotencyKey: "dawn" };
  expect(await race(times(12, ["rechargeItem", recharge] as const))).toHaveLength(12);
  expect(await usesLeftOn(gm, itemId)).toEqual([3]);
  await table.expectSound();
});
