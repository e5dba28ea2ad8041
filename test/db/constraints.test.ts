import { expect, test } from "vitest";
import { readMigrations } from "../../src/db/migrations.js";
import { migrateSqlite } from "../../src/db/sqlite/migrate.js";
import { createSqliteDatabase } from "../support/database.js";
import { addCampaign, newLocation, open, sql } from "./fixtures.js";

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

test("every foreign key leads an index, so that a cascade scans no table", async ({
  onTestFinished,
}) => {
  const { location, drop } = await createSqliteDatabase();
  onTestFinished(drop);
  await migrateSqlite(location.sqliteFile, readMigrations("sqlite"));
  const keys = await sql(
    location,
    `SELECT t.name, k."from", EXISTS (
       SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c
       WHERE c.seqno = 0 AND c.name = k."from"
     ) AS indexed
     FROM sqlite_schema t, pragma_foreign_key_list(t.name) k`,
  );
  expect(keys).not.toEqual([]);
  expect(keys.filter(({ indexed }) => !indexed)).toEqual([]);
});

test("deleting a campaign takes its 100,000 events with it", { timeout: 180_000 }, async () => {
  const { location, database } = await openWithCharacter();
  for (const statement of [
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
     INSERT INTO "Event" (id, "campaignId", sequence, kind, actor, summary)
     SELECT 'e' || n, 'a', n, 'GOLD_GRANTED', 'GM', 'A grant' FROM numbers`,
    `INSERT INTO "LedgerEntry" ("eventId", line, kind, "amountCp", "ownerId", position, "balanceAfterCp")
     SELECT id, 0, 'GRANT', 1, 'c', sequence, sequence FROM "Event"`,
    `INSERT INTO "LedgerEntry" ("eventId", line, kind, "amountCp") SELECT id, 1, 'GRANT', -1 FROM "Event"`,
    `INSERT INTO "Effect" ("eventId", line, "characterId") SELECT id, 0, 'c' FROM "Event"`,
  ]) {
    await sql(location, statement);
  }
  const { event, ledgerEntry, effect, purse } = database.read;
  const counts = () =>
    Promise.all([event.count(), ledgerEntry.count(), effect.count(), purse.count()]);
  expect(await counts()).toEqual([100_000, 200_000, 100_000, 1]);
  await database.write((tx) => tx.campaign.delete({ where: { id: "a" } }));
  expect(await counts()).toEqual([0, 0, 0, 0]);
});
