// Kills a backup and a restore as each of their files appears.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { provider, sql } from "../db/fixtures.js";
import { Api } from "../support/api.js";
import { CLI, runCli, spawnServer, temporaryFolder } from "../support/server.js";

/** Enough pages that a copy is still being written when the signal arrives. */
const BALLAST = `CREATE TABLE ballast AS
  WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
  SELECT randomblob(100000) FROM n`;

async function campaignsIn(sqliteFile: string) {
  expect(await sql({ sqliteFile }, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
  const rows = await sql({ sqliteFile }, 'SELECT name FROM "Campaign" ORDER BY name');
  return rows.map(({ name }) => name).join();
}

const backupsIn = (folder: string) =>
  readdirSync(join(folder, "backups"))
    .filter((name) => name.endsWith(".db"))
    .map((name) => join(folder, "backups", name));

/** Calls `kill` at the first change to a file that matches. Returns a way to stop watching. */
function killAt(folder: string, pattern: RegExp, kill: () => unknown) {
  const watcher = watch(folder, (_, name) => pattern.test(String(name)) && kill());
  return () => {
    watcher.close();
  };
}

async function serveWith(DATA_DIR: string, name: string) {
  const server = await spawnServer({ DATA_DIR });
  await new Api(server.url, server.adminToken).must("createCampaign", { name });
  return server;
}

describe.runIf(provider === "sqlite")("a kill", () => {
  it("during a backup loses nothing, and leaves nothing that passes for a backup", async () => {
    const DATA_DIR = await temporaryFolder();
    const server = await serveWith(DATA_DIR, "A");
    await sql({ sqliteFile: join(DATA_DIR, "forgebook.db") }, BALLAST);
    mkdirSync(join(DATA_DIR, "backups"));
    const stopWatching = killAt(join(DATA_DIR, "backups"), /journal$/, () =>
      server.stop("SIGKILL"),
    );
    expect((await server.stop()).code).toBeNull();
    stopWatching();
    expect(backupsIn(DATA_DIR)).toEqual([]);

    await (await serveWith(DATA_DIR, "B")).stop();
    expect(await Promise.all(backupsIn(DATA_DIR).map(campaignsIn))).toEqual(["A,B"]);
  });

  it("during a restore leaves the old database, or the new one with the old one kept", async () => {
    const original = await temporaryFolder();
    const first = await serveWith(original, "A");
    await sql({ sqliteFile: join(original, "forgebook.db") }, BALLAST);
    await first.stop();
    const [backup = ""] = backupsIn(original);
    // Its last write is only in the log.
    await (await serveWith(original, "B")).stop("SIGKILL");

    for (const [folder, step] of [
      [".", /partial-journal$/],
      [".", /-wal$/],
      ["backups", /partial$/],
      ["backups", /restore\.db$/],
    ] as const) {
      const DATA_DIR = await temporaryFolder();
      cpSync(original, DATA_DIR, { recursive: true });
      const restore = spawn(process.execPath, [CLI, "restore", backup], { env: { DATA_DIR } });
      const stopWatching = killAt(join(DATA_DIR, folder), step, () => restore.kill("SIGKILL"));
      await once(restore, "exit");
      stopWatching();
      const copy = await temporaryFolder();
      cpSync(DATA_DIR, copy, { recursive: true });
      const left = await campaignsIn(join(copy, "forgebook.db"));
      expect(["A", "A,B"]).toContain(left);

      expect(await runCli(["restore", backup], { DATA_DIR })).toMatchObject({ code: 0 });
      expect(await campaignsIn(join(DATA_DIR, "forgebook.db"))).toBe("A");
      expect(await Promise.all(backupsIn(DATA_DIR).map(campaignsIn))).toContain("A,B");
    }
  });
});
