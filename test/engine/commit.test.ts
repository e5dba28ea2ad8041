// Commands that are begun in one turn of the event loop make one group.
import { describe, expect, it, onTestFinished } from "vitest";
import { adminSession } from "../../src/campaign/features.js";
import { spendGold, transferGold } from "../../src/campaign/gold/commands.js";
import { applyChanges } from "../../src/campaign/history/commands.js";
import { buyItem } from "../../src/campaign/items/new-items.js";
import { logDowntime } from "../../src/campaign/projects/downtime.js";
import { createRecipe } from "../../src/campaign/recipes/commands.js";
import { saveSpell } from "../../src/campaign/table/spell-commands.js";
import { WORKSHOP } from "../../src/campaign/table/workshop.js";
import { openDatabase } from "../../src/db/database.js";
import type { Session } from "../../src/engine/session.js";
import { command } from "../../src/engine/write/command.js";
import { create } from "../../src/engine/write/effects.js";
import { findOwner } from "../../src/engine/write/find.js";
import { debit, postGold } from "../../src/engine/write/ledger.js";
import type { EventInput } from "../../src/engine/write/notes.js";
import { run } from "../../src/engine/write/run.js";
import { settleRequest } from "../../src/engine/write/settle-request.js";
import { copper } from "../../src/rules/money.js";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";

const on = useServer();

async function openSession() {
  const statements: string[] = [];
  const db = await openDatabase(on.server.location, { onStatement: (sql) => statements.push(sql) });
  onTestFinished(() => db.close());
  const session = adminSession(db);
  const spend = (ownerId: string, amount: number, more = {}) =>
    run(session, spendGold, { ownerId, amount, ...more });
  return { session, statements, spend };
}

const codesOf = async (outcomes: Promise<unknown>[]) =>
  (await Promise.allSettled(outcomes)).map((each) =>
    each.status === "fulfilled" ? "ok" : each.reason.problems[0].code,
  );

describe("commands that wait together", () => {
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

  it("see each other's purchases and saved spells, though they share their reads", async () => {
    const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
    const owners = [characterId, await addCharacter({})];
    const { session } = await openSession();
    const buy = (ownerId: string, name: string) =>
      run(session, buyItem, { ownerId, item: { name } });
    const bought = await Promise.all([...owners, ...owners].map((id) => buy(id, "Torch")));
    expect(new Set(bought.map(({ itemId }) => itemId)).size).toBe(2);
    expect(await gm.get("item", bought[0]?.itemId ?? "", "quantity")).toEqual({ quantity: 2 });

    const design = {
      name: "Wand",
      base: { name: "Wand", kind: "WAND" },
      spells: [{ name: "Tide Lash" }],
    };
    const save = () => run(session, createRecipe, { campaignId, design } as never);
    const spell = { name: "Tide Lash", level: 1, school: "EVOCATION" };
    const learn = () => run(session, saveSpell, { campaignId, spell } as never);
    const [before, ...after] = await codesOf([save(), learn(), save()]);
    expect([before === "ok", ...after]).toEqual([false, "ok", "ok"]);
    await expectSound(on.server.location, campaignId);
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

/** Writes in each way that a command can, reads that back, and is then refused or not. */
const scribble = command({
  name: "scribble",
  role: "GM",
  campaign: "ownerId",
  async apply(write, { ownerId, isRefused }: EventInput & { ownerId: string; isRefused: boolean }) {
    const owner = await findOwner(write, ownerId, []);
    const before = await write.tx.workshop.count({ where: { campaignId: write.campaign.id } });
    await postGold(write, "SPENDING", [debit(owner, copper(1))], []);
    const terms = { costPercent: 100, timePercent: 100, forEveryone: true, characterIds: [] };
    await create(write, WORKSHOP, { name: `Forge ${before + 1}`, ...terms });
    const data = { label: `Seat ${before + 1}` };
    await write.tx.accessToken.updateMany({ where: { campaignId: write.campaign.id }, data });
    write.record("WORKSHOP_SAVED", "A forge was bought.");
    const seen = await write.tx.ledgerEntry.count({ where: { ownerId, kind: "SPENDING" } });
    write.require(!isRefused, "gold.samePurse", {}, []);
    return { seen };
  },
});

describe("a refused command", () => {
  it("leaves nothing behind, whatever it wrote and whoever shares its commit", async () => {
    const { campaignId, characterId: ownerId } = await openTable(on.admin);
    const { session } = await openSession();
    const refusals = [true, true, false, true, false, true];
    const results = await Promise.allSettled(
      refusals.map((isRefused) => run(session, scribble, { ownerId, isRefused })),
    );
    await expect(run(session, scribble, { ownerId, isRefused: true })).rejects.toThrow();

    const seen = results.map((each) => (each.status === "fulfilled" ? each.value.seen : null));
    expect(seen).toEqual([null, null, 1, null, 2, null]);
    const query = { where: { campaignId }, orderBy: { sequence: "asc" } } as const;
    expect(await session.db.read.workshop.findMany(query)).toMatchObject([
      { name: "Forge 1" },
      { name: "Forge 2" },
    ]);
    expect(await session.db.read.accessToken.findMany(query)).toMatchObject([{ label: "Seat 2" }]);
    expect(await on.admin.balance(ownerId)).toBe(99_998);
    await expectSound(on.server.location, campaignId);
  });
});

describe("a shared commit", () => {
  it("takes as many statements for 20 days of work as for 2", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const { project } = await gm.must("startActivity", { characterId, name: "Study", days: 99 });
    const { session, statements } = await openSession();
    const counts = [];
    for (const length of [2, 20]) {
      await Promise.all(
        Array.from({ length }, () => run(session, logDowntime, { projectId: project.id, days: 1 })),
      );
      counts.push(statements.splice(0).length);
    }
    expect(counts[1]).toBe(counts[0]);
    expect(await gm.get("project", project.id, "daysDone")).toEqual({ daysDone: 22 });
    await expectSound(on.server.location, campaignId);
  });

  it("stores nothing of a dry run, a long command or a broken one for its neighbours", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const { session, spend } = await openSession();
    const changes = Array.from({ length: 100 }, () => ({
      spendGold: { ownerId, amount: 1, memo: "Ale" },
    }));
    const batch = (dryRun: boolean) =>
      run(session, applyChanges([spendGold]), { campaignId, changes, dryRun });
    const broken = command({
      name: "broken",
      role: "GM",
      campaign: "ownerId",
      apply(write, _: EventInput & { ownerId: string }) {
        write.batch.unit.update("purse", ownerId, { balanceCp: -1 });
        return write.tx.purse.findMany();
      },
    });
    const results = [
      ...(await Promise.allSettled([
        spend(ownerId, 1),
        batch(true),
        batch(false),
        spend(ownerId, 1),
      ])),
      ...(await Promise.allSettled([spend(ownerId, 1), run(session, broken, { ownerId })])),
    ];
    expect(results.map(({ status }) => status === "fulfilled")).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(await gm.balance(ownerId)).toBe(89_700);
    await expectSound(on.server.location, campaignId);
  });
});

describe.for([
  { when: "before its first write", hasWritten: false },
  { when: "between its writes", hasWritten: true },
])("a command that thinks for long $when", ({ hasWritten }) => {
  /** Pays 600 gp in two halves, and lets `meanwhile` run between them. */
  async function paySlowly(ownerId: string, meanwhile: (session: Session) => Promise<unknown>) {
    const { session } = await openSession();
    let runs = 0;
    const pay = command({
      name: "pay",
      role: "GM",
      campaign: "ownerId",
      async apply(write, input: EventInput & { ownerId: string }) {
        const owner = await findOwner(write, input.ownerId, []);
        const payHalf = async () => {
          await postGold(write, "SPENDING", [debit(owner, copper(30_000))], []);
          write.record("GOLD_SPENT", "Paid.");
        };
        // A query sends the writes that it could notice.
        const countPayments = () =>
          write.tx.event.count({ where: { summary: "Paid.", campaignId: write.campaign.id } });
        await payHalf();
        if (hasWritten) await countPayments();
        if (runs++ === 0) await meanwhile(session);
        await payHalf();
        expect(await countPayments()).toBe(2);
        return {};
      },
    });
    const [code] = await codesOf([run(session, pay, { ownerId, idempotencyKey: ownerId })]);
    return { code, runs };
  }

  const spend = (ownerId: string, gp: number) => (session: Session) =>
    run(session, spendGold, { ownerId, amount: gp });

  it("keeps no other campaign waiting, and isn't run again", async () => {
    const [own, other] = [await openTable(on.admin), await openTable(on.admin)];
    expect(await paySlowly(own.characterId, spend(other.characterId, 1))).toEqual({
      code: "ok",
      runs: 1,
    });
    expect(await own.gm.balance(own.characterId)).toBe(40_000);
    expect(await other.gm.balance(other.characterId)).toBe(99_900);
    await expectSound(on.server.location, own.campaignId);
  });

  // PostgreSQL keeps the campaign locked throughout.
  describe.skipIf(process.env.TEST_POSTGRES_URL)("and is overtaken in its own campaign", () => {
    it.for([
      { gp: 100, code: "ok", leftCp: 30_000 },
      { gp: 500, code: "INSUFFICIENT_GOLD", leftCp: 50_000 },
    ])("is judged again after $gp gp are spent", async ({ gp, code, leftCp }) => {
      const { gm, campaignId, characterId } = await openTable(on.admin);
      expect(await paySlowly(characterId, spend(characterId, gp))).toEqual({ code, runs: 2 });
      expect(await gm.balance(characterId)).toBe(leftCp);
      await expectSound(on.server.location, campaignId);
    });

    it("stores nothing once its client has been told that it wasn't made", async () => {
      const { gm, campaignId, characterId } = await openTable(on.admin);
      const { code } = await paySlowly(characterId, async (session) => {
        const request = { campaignId, idempotencyKey: characterId };
        expect(await settleRequest(session, request)).toEqual({ made: false });
      });
      expect(code).not.toBe("ok");
      expect(await gm.balance(characterId)).toBe(100_000);
    });
  });
});
