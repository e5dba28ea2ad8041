import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { provider, sql } from "../db/fixtures.js";
import { releasedFile } from "../released/releases.js";
import { Api } from "../support/api.js";
import { runCli, spawnServer, temporaryFolder } from "../support/server.js";

const RELEASED = releasedFile("1.0.0", "sqlite.db.gz");

const backupIn = (DATA_DIR: string, reason: string) => {
  const folder = join(DATA_DIR, "backups");
  return join(folder, String(readdirSync(folder).find((name) => name.endsWith(`${reason}.db`))));
};
const countIn = async (sqliteFile: string, table: string) =>
  (await sql({ sqliteFile }, `SELECT 1 FROM "${table}"`)).length;

describe.runIf(provider === "sqlite")("an earlier release's database", () => {
  it("is verified untouched, copied before it is upgraded, and can be restored", async () => {
    const DATA_DIR = await temporaryFolder();
    const file = join(DATA_DIR, "forgebook.db");
    writeFileSync(file, RELEASED);
    expect(await runCli(["verify", "--data-dir", DATA_DIR])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("sound"),
    });
    expect(readFileSync(file).equals(RELEASED)).toBe(true);

    const server = await spawnServer({ DATA_DIR });
    await new Api(server.url, server.adminToken).must("createCampaign", { name: "Later" });
    const backup = backupIn(DATA_DIR, "before-upgrade");
    const refused = await runCli(["restore", backup], { DATA_DIR });
    await server.stop();
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop it first") });
    const campaigns = await countIn(backup, "Campaign");
    expect(await countIn(backupIn(DATA_DIR, "on-stop"), "Campaign")).toBe(campaigns + 1);

    expect(await runCli(["restore", backup], { DATA_DIR })).toMatchObject({ code: 0, stderr: "" });
    expect(await countIn(file, "_prisma_migrations")).toBe(1);
    expect(await countIn(backupIn(DATA_DIR, "before-restore"), "Campaign")).toBe(campaigns + 1);
  });

  it("replaces a damaged database, which is kept, but is not replaced by a damaged copy", async () => {
    const DATA_DIR = await temporaryFolder();
    const [file, backup] = [join(DATA_DIR, "forgebook.db"), join(DATA_DIR, "copy")];
    writeFileSync(file, "This is no longer a database.");
    for (const damaged of [RELEASED.subarray(0, RELEASED.length / 2), ""]) {
      writeFileSync(backup, damaged);
      expect((await runCli(["restore", backup], { DATA_DIR })).stderr).toMatch(
        /^Can't restore .*\n$/,
      );
    }
    writeFileSync(backup, RELEASED);
    expect(await runCli(["restore", backup], { DATA_DIR })).toMatchObject({ code: 0 });
    expect(await countIn(file, "Campaign")).toBeGreaterThan(0);
    expect(readFileSync(backupIn(DATA_DIR, "before-restore"), "utf8")).toContain("no longer");
  });
});
