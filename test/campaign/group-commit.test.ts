// Commands that are begun in one turn of the event loop make one group.
import { describe, expect, it, onTestFinished } from "vitest";
import { ADMIN } from "../../src/campaign/access/caller.js";
import { spendGold, transferGold } from "../../src/campaign/commands/gold.js";
import { Feed } from "../../src/campaign/feed.js";
import { run } from "../../src/campaign/write/run.js";
import { openDatabase } from "../../src/db/database.js";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";

const on = useServer();

async function openSession() {
  const statements: string[] = [];
  const db = await openDatabase(on.server.location, { onStatement: (sql) => statements.push(sql) });
  onTestFinished(() => db.close());
  const session = { db, feed: new Feed(db), caller: ADMIN };
  const spend = (ownerId: string, amount: number, more = {}) =>
    run(session, spendGold, { ownerId, amount, ...more });
  return { session, statements, spend };
}

const codesOf = async (outcomes: Promise<unknown>[]) =>
  (await Promise.allSettled(outcomes)).map((each) =>
    each.status === "fulfilled" ? "ok" : each.reason.problems[0].code,
  );

describe("payments that wait together", () => {
  it("take as many statements for 40 in two campaigns as for 2", async () => {
    const tables = [await openTable(on.admin), await openTable(on.admin)];
    const { statements, spend } = await openSession();
    const counts = [];
    for (const each of [1, 20]) {
      const payers = tables.flatMap(({ characterId }) => Array<string>(each).fill(characterId));
      await Promise.all(payers.map((id) => spend(id, 1)));
      counts.push(statements.splice(0).length);
    }
    expect(counts).toEqual([7, 7]);
    for (const { gm, campaignId, characterId } of tables) {
      expect(await gm.balance(characterId)).toBe(97_900);
      await expectSound(on.server.location, campaignId);
    }
  });

  it("are judged in order, and a refusal touches no neighbour", async () => {
    const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
    const toOwnerId = await addCharacter({ startingGold: 0 });
    const archived = await openTable(on.admin);
    await archived.gm.must("archiveCampaign", { campaignId: archived.campaignId, archived: true });
    const { session, spend } = await openSession();
    const transfer = (amount: number, to = toOwnerId) =>
      run(session, transferGold, { fromOwnerId: characterId, toOwnerId: to, amount });

    expect(
      await codesOf([
        spend(characterId, 600),
        transfer(600),
        transfer(1, archived.characterId),
        spend(archived.characterId, 1),
        spend("gone_gone", 1),
        spend("not an id", 1),
        transfer(400),
        spend(toOwnerId, 399),
      ]),
    ).toEqual([
      ...["ok", "INSUFFICIENT_GOLD", "NOT_FOUND", "WRONG_STATE"],
      ...["NOT_FOUND", "NOT_FOUND", "ok", "ok"],
    ]);
    expect([await gm.balance(characterId), await gm.balance(toOwnerId)]).toEqual([0, 100]);
    await expectSound(on.server.location, campaignId);
  });

  it("pay once for a key that two of them bear", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const { spend } = await openSession();
    const keyed = () => spend(characterId, 10, { idempotencyKey: characterId });
    const [first, , second] = await Promise.all([keyed(), spend(characterId, 1), keyed()]);
    expect(second.eventId).toBe(first.eventId);
    expect(await gm.balance(characterId)).toBe(98_900);
    await expectSound(on.server.location, campaignId);
  });

  it("keep a hidden character's payments secret, and are undone one by one", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
    const [spyId, player] = [await addCharacter({ hidden: true }), await playerOf(characterId)];
    const { spend } = await openSession();
    const [open, secret] = await Promise.all([spend(characterId, 1), spend(spyId, 1)]);
    expect(await player.get("event", String(secret.eventId), "id")).toBeNull();
    await gm.must("undoEvent", { eventId: open.eventId });
    expect([await gm.balance(characterId), await gm.balance(spyId)]).toEqual([100_000, 99_900]);
    await expectSound(on.server.location, campaignId);
  });
});
