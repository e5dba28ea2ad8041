import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BackupFolder } from "../../src/db/backups/folder.js";
import { surplusOf } from "../../src/db/backups/retention.js";
import { scheduleBackups } from "../../src/db/backups/schedule.js";
import { connect } from "../../src/db/sqlite/connection.js";
import { Api } from "../support/api.js";
import { startTestServer, temporaryFolder } from "../support/server.js";
import { openTable } from "../support/table.js";
import { addCampaign, open, provider, sql } from "./fixtures.js";

const HOUR_MS = 3_600_000;

test("of a year's hourly backups, the last few are kept, and one a day and one a week", () => {
  const last = Date.parse("2030-01-31T12:00Z");
  const backups = Array.from({ length: 365 * 24 }, (_, hours) => ({
    file: "",
    reason: "hourly" as const,
    madeAt: new Date(last - hours * HOUR_MS),
  }));
  const dropped = new Set(surplusOf(backups));
  const kept = backups.filter((backup) => !dropped.has(backup));
  expect(kept.map(({ madeAt }) => madeAt.toISOString().slice(8, 13)).join(" ")).toBe(
    "31T12 31T11 31T10 30T23 29T23 28T23 27T23 26T23 25T23 23T23 16T23",
  );
});

describe.runIf(provider === "sqlite")("the folder of backups", () => {
  async function setUp() {
    const sqliteFile = join(await temporaryFolder(), "forgebook.db");
    const database = await open({ sqliteFile });
    const backups = new BackupFolder(sqliteFile);
    const reasons = async () => (await backups.list()).map(({ reason }) => reason);
    return { sqliteFile, database, backups, reasons };
  }

  test("gains one for each hour with a change, and one on stopping", async () => {
    const { database, backups, reasons } = await setUp();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const checks = vi.spyOn(backups, "addIfChanged");
    const finish = scheduleBackups(backups, (error) => expect.unreachable(String(error)));
    const check = async () => {
      vi.advanceTimersToNextTimer();
      await checks.mock.results.at(-1)?.value;
      return reasons();
    };
    expect(await check()).toEqual(["hourly"]);
    await backups.addIfChanged("on-stop");
    await database.write((tx) => addCampaign(tx, "a"));
    expect(await check()).toEqual(["hourly"]);
    await finish();
    expect(await reasons()).toEqual(["on-stop", "hourly"]);
  });

  test("drops old copies only after a sound one, and never a file of the GM's", async () => {
    const { sqliteFile, backups, reasons } = await setUp();
    mkdirSync(backups.path);
    const old = [1, 2, 3, 4, 5].map((hour) => `2020-01-01T0${hour}-00-00.000Z-hourly.db`);
    for (const name of [...old, "mine.db", "a.partial"])
      writeFileSync(join(backups.path, name), "");
    utimesSync(join(backups.path, "a.partial"), 0, 0);

    const connection = connect(sqliteFile);
    connection.exec(`PRAGMA foreign_keys = OFF;
      CREATE TABLE damaged (id TEXT REFERENCES "Campaign"); INSERT INTO damaged VALUES ('nowhere')`);
    connection.close();
    await expect(backups.add("hourly")).rejects.toThrow("the database is damaged");
    expect(readdirSync(backups.path)).toEqual([...old, "mine.db"]);

    await sql({ sqliteFile }, "DROP TABLE damaged");
    await backups.add("hourly");
    expect(await reasons()).toHaveLength(3);
    expect(backups.failure).toBeNull();
    expect(existsSync(join(backups.path, "mine.db"))).toBe(true);
  });

  test("keeps a campaign that is deleted, or else the deletion fails and the admin is told", async () => {
    const server = await startTestServer({ logLevel: "warn" });
    onTestFinished(server.close);
    const admin = new Api(server.url, server.adminToken);
    const { gm, campaignId } = await openTable(admin);
    const query = "{ server { networkUrls backups { folder lastMadeAt failure } } }";
    expect(await gm.ask(query)).toEqual({ server: { networkUrls: [], backups: null } });
    const status = async () => (await admin.ask(query)).server.backups;
    const { folder } = await status();

    writeFileSync(folder, "A file is in the way.");
    await expect(admin.must("deleteCampaign", { campaignId })).rejects.toThrow(/No backup/);
    expect(await status()).toMatchObject({
      lastMadeAt: null,
      failure: expect.stringContaining(folder),
    });
    expect(server.logs.join()).toContain("Can't back up");

    rmSync(folder);
    await admin.must("deleteCampaign", { campaignId });
    expect(await status()).toMatchObject({ lastMadeAt: expect.any(String), failure: null });
    const sqliteFile = join(folder, String(readdirSync(folder)));
    expect(await sql({ sqliteFile }, 'SELECT id FROM "Campaign"')).toEqual([{ id: campaignId }]);
  });
});
