import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { backupSqlite } from "../../src/db/backups/copy.js";
import { openDatabase } from "../../src/db/database.js";
import { DatabaseSetupError } from "../../src/db/errors.js";
import { createSqliteDatabase } from "../support/database.js";
import { addCampaign, campaignIds, failureOf, open } from "./fixtures.js";

const NOTES = "These are a GM's notes, and not a database.";

let sqliteFile: string;
const beside = (name: string) => join(dirname(sqliteFile), name);

beforeEach(async () => {
  const { location, drop } = await createSqliteDatabase();
  sqliteFile = location.sqliteFile;
  return drop;
});

async function refusalOf(promise: Promise<unknown>) {
  const error = await failureOf(promise);
  expect(error).toBeInstanceOf(DatabaseSetupError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

describe("opening", () => {
  test("refuses a file that isn't a database, and leaves it be", async () => {
    writeFileSync(sqliteFile, NOTES);
    expect(await refusalOf(openDatabase({ sqliteFile }))).toBe(
      `Can't use the SQLite database ${sqliteFile}: file is not a database.`,
    );
    expect(readFileSync(sqliteFile, "utf8")).toBe(NOTES);
  });

  test("refuses a missing folder", async () => {
    const refusal = await refusalOf(openDatabase({ sqliteFile: beside("missing/a.db") }));
    expect(refusal).toContain("no such file or directory");
  });

  test.skipIf(process.getuid?.() === 0)("refuses a write-protected file", async () => {
    await (await openDatabase({ sqliteFile })).close();
    chmodSync(sqliteFile, 0o444);
    expect(await refusalOf(openDatabase({ sqliteFile }))).toMatch(/EACCES|EPERM/);
  });

  test("leaves nothing in the log after closing", async () => {
    const database = await openDatabase({ sqliteFile });
    await database.write((tx) => addCampaign(tx, "a"));
    await database.snapshot(campaignIds);
    await database.ping();
    await database.close();
    expect(statSync(`${sqliteFile}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  });

  test.for(["new", "readable by all"])(
    "keeps other users out of files that are %s",
    async (state) => {
      const files = ["", "-wal", "-shm"].map((suffix) => sqliteFile + suffix);
      if (state !== "new") {
        await open({ sqliteFile });
        for (const file of files) chmodSync(file, 0o644);
      }
      await (await open({ sqliteFile })).write((tx) => addCampaign(tx, "a"));
      expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
    },
  );
});

describe("backupSqlite", () => {
  test("copies what is committed, in the middle of a write", async () => {
    const database = await open({ sqliteFile });
    await database.write((tx) => addCampaign(tx, "committed"));
    await database.write(async (tx) => {
      await addCampaign(tx, "pending");
      await backupSqlite(sqliteFile, beside("GM's copy.db"));
    });
    const copy = await open({ sqliteFile: beside("GM's copy.db") });
    expect(await campaignIds(copy.read)).toEqual(["committed"]);
    expect(statSync(beside("GM's copy.db")).mode & 0o777).toBe(0o600);
  });

  test.for(["", NOTES])("never overwrites a file holding %j", async (contents) => {
    await open({ sqliteFile });
    writeFileSync(beside("copy"), contents);
    expect(await refusalOf(backupSqlite(sqliteFile, beside("copy")))).toContain("already exists");
    expect(readFileSync(beside("copy"), "utf8")).toBe(contents);
  });

  test("leaves nothing behind when there is no database to copy", async () => {
    expect(await refusalOf(backupSqlite(sqliteFile, beside("copy")))).toContain("no such database");
    writeFileSync(sqliteFile, NOTES);
    expect(await refusalOf(backupSqlite(sqliteFile, beside("copy")))).toContain("not a database");
    expect(readdirSync(dirname(sqliteFile))).toEqual(["forgebook.db"]);
  });
});
