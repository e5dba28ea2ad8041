import { expect, test } from "vitest";
import { addCampaign, newLocation, open, provider, sql } from "./fixtures.js";

async function openWithCharacter() {
  const location = await newLocation();
  const database = await open(location);
  await database.write(async (tx) => {
    await addCampaign(tx, "a");
    await tx.character.create({
      data: { id: "c", campaignId: "a", sequence: 1, name: "Weaver", sheet: {}, downtimeDays: 3 },
    });
    await tx.purse.create({
      data: { ownerId: "c", campaignId: "a", characterId: "c", balanceCp: 3 },
    });
  });
  return { location, database };
}

test("the database refuses negative gold", async () => {
  const { database } = await openWithCharacter();
  const spend = (decrement: number) =>
    database.write((tx) =>
      tx.purse.update({ where: { ownerId: "c" }, data: { balanceCp: { decrement } } }),
    );
  await expect(spend(4)).rejects.toThrow(/Purse_balanceCp_check/);
  expect((await spend(3)).balanceCp).toBe(0n);
});

test("the database refuses negative days", async () => {
  const { database } = await openWithCharacter();
  const spend = (decrement: number) =>
    database.write((tx) =>
      tx.character.update({ where: { id: "c" }, data: { downtimeDays: { decrement } } }),
    );
  await expect(spend(4)).rejects.toThrow(/Character_downtimeDays_check/);
  expect((await spend(3)).downtimeDays).toBe(0);
});

const FOREIGN_KEYS = {
  sqlite: `SELECT t.name AS "table", k."from" AS "column", EXISTS (
      SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c
      WHERE c.seqno = 0 AND c.name = k."from"
    ) AS indexed
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k`,
  postgresql: `SELECT conname, EXISTS (
      SELECT 1 FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1]
    ) AS indexed
    FROM pg_constraint WHERE contype = 'f'`,
};

// This is what keeps the deletion of a long campaign quick.
test("every foreign key leads an index, so that a cascade scans no table", async () => {
  const { location } = await openWithCharacter();
  const keys = await sql(location, FOREIGN_KEYS[provider]);
  expect(keys).not.toEqual([]);
  expect(keys.filter(({ indexed }) => !indexed)).toEqual([]);
});

test("deleting a campaign takes its history with it, and leaves another's", async () => {
  const { location, database } = await openWithCharacter();
  await database.write((tx) => addCampaign(tx, "b"));
  for (const statement of [
    `INSERT INTO "Event" (id, "campaignId", sequence, "batchSequence", kind, actor, summary)
     SELECT id || '_event', id, 1, 1, 'GOLD_GRANTED', 'GM', 'A grant' FROM "Campaign"`,
    `INSERT INTO "LedgerEntry" ("eventId", line, kind, "amountCp") SELECT id, 0, 'GRANT', -1 FROM "Event"`,
    `INSERT INTO "LedgerEntry" ("eventId", line, kind, "amountCp", "ownerId", position, "balanceAfterCp")
     VALUES ('a_event', 1, 'GRANT', 1, 'c', 1, 1)`,
    `INSERT INTO "Effect" ("eventId", line, sequence, subject, "subjectId") VALUES ('a_event', 0, 1, 'character', 'c')`,
  ]) {
    await sql(location, statement);
  }
  await database.write((tx) => tx.campaign.delete({ where: { id: "a" } }));
  const { event, ledgerEntry, effect, purse, character } = database.read;
  expect(await event.findMany()).toMatchObject([{ id: "b_event" }]);
  expect(await ledgerEntry.findMany()).toMatchObject([{ eventId: "b_event" }]);
  expect(await Promise.all([effect.count(), purse.count(), character.count()])).toEqual([0, 0, 0]);
});
