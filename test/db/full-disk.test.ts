import { execFile } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { outageOf } from "../../src/db/errors.js";
import { longArchive } from "../interchange/archive/support.js";
import { CLI } from "../support/cli.js";
import { spawnServer, temporaryFolder } from "../support/server.js";
import { addCampaign, failureOf, open, provider } from "./fixtures.js";

const DISK_FULL = "The disk is full, so nothing can be saved.";

const run = promisify(execFile);

// A limit on the size of a process's files fills its disk, and takes no special rights to set.
describe.runIf(provider === "sqlite" && process.platform === "linux")("on a full disk", () => {
  const failureWithin = (bytes: number, args: string[], DATA_DIR: string) =>
    failureOf(
      run("prlimit", [`--fsize=${bytes}`, process.execPath, CLI, ...args], {
        env: { PATH: process.env.PATH, PORT: "0", DATA_DIR },
      }),
    );

  test("a first start says so, and leaves no empty admin token", async () => {
    const DATA_DIR = await temporaryFolder();
    const { code, stderr } = await failureWithin(0, ["serve"], DATA_DIR);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Can't save the admin token .* The disk is full.*\n$/);
    expect(await readdir(DATA_DIR)).toEqual([]);
  });

  test("an import says so in one line, and stores nothing", async () => {
    const DATA_DIR = await temporaryFolder();
    const database = await open({ sqliteFile: join(DATA_DIR, "forgebook.db") });
    const file = join(DATA_DIR, "archive.json");
    await writeFile(file, JSON.stringify(longArchive(1_000)));
    const { code, stderr } = await failureWithin(100_000, ["import", file], DATA_DIR);
    expect(code).toBe(1);
    expect(stderr.replace(/^.*%\n/gm, "")).toBe(`${DISK_FULL}\n`);
    expect(await database.read.campaign.count()).toBe(0);
  });

  test("mutations and /healthz say so, reads go on, and all is well once there is room", async () => {
    const DATA_DIR = await temporaryFolder();
    // As release 1.0.0 left it after a first start on a full disk.
    await writeFile(join(DATA_DIR, "admin-token"), "");
    const { url, pid, stop } = await spawnServer({ DATA_DIR, ADMIN_TOKEN: "" });
    onTestFinished(async () => {
      await stop();
    });
    const token = (await readFile(join(DATA_DIR, "admin-token"), "utf8")).trim();
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    const ask = async (query: string) =>
      (await fetch(url, { method: "POST", headers, body: JSON.stringify({ query }) })).json();
    const create = () =>
      ask(`mutation { createCampaign(input: { name: "A" }) { problems { code } } }`);
    const health = () => fetch(new URL("/healthz", url));
    const refusal = {
      message: expect.stringContaining(DISK_FULL),
      extensions: { code: "SERVICE_UNAVAILABLE", reason: "DISK_FULL" },
    };

    await run("prlimit", [`--pid=${pid}`, "--fsize=0:"]);
    expect(await create()).toMatchObject({ errors: [refusal] });
    const sick = await health();
    expect([sick.status, await sick.json()]).toEqual([503, { errors: [refusal] }]);
    expect(await ask("{ campaigns { nodes { name } } }")).toEqual({
      data: { campaigns: { nodes: [] } },
    });

    await run("prlimit", [`--pid=${pid}`, "--fsize=unlimited:"]);
    expect(await create()).toEqual({ data: { createCampaign: { problems: [] } } });
    expect((await health()).status).toBe(200);
  });
});

test.runIf(provider === "postgresql")("PostgreSQL's full disk is known by its code", async () => {
  const database = await open();
  const write = database.write(
    (tx) => tx.$executeRaw`DO 'BEGIN RAISE EXCEPTION USING ERRCODE = ''disk_full''; END'`,
  );
  expect(outageOf(await failureOf(write))).toBe("DISK_FULL");
  expect(outageOf(await failureOf(database.ping()))).toBe("DISK_FULL");
  await database.write((tx) => addCampaign(tx, "next"));
  await database.ping();
});
