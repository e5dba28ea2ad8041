import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isUnavailable, isUniqueViolation } from "../../src/db/errors.js";
import { executeAll, Pipeline } from "../../src/db/pipeline.js";
import { lockCampaigns } from "../../src/db/select.js";
import { sql as ownSql } from "../../src/db/sql.js";
import {
  addCampaign,
  campaignIds,
  checkpoint,
  failureOf,
  newLocation,
  open,
  provider,
  raiseCount,
  sql,
} from "./fixtures.js";

/** Timeouts that are set from here on fall due only when the test moves the clock. */
function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => {
    vi.useRealTimers();
  });
}

describe("write", () => {
  test("another request's rollback neither shows its rows nor takes an acknowledged write with it", async () => {
    const database = await open();
    const pause = checkpoint();
    const doomed = failureOf(
      database.write(async (tx) => {
        await addCampaign(tx, "doomed");
        await pause.wait();
        throw new Error("refused");
      }),
    );
    await pause.reached;
    const kept = database.write((tx) => addCampaign(tx, "kept"));
    expect(await campaignIds(database.read)).not.toContain("doomed");
    pause.release();
    await kept;
    expect((await doomed).message).toBe("refused");
    expect(await campaignIds(database.read)).toEqual(["kept"]);
  });

  test("hundreds of writers on two servers wait for a slow one, while reads go on", async () => {
    const location = await newLocation();
    const [first, second] = [await open(location), await open(location)];
    await first.write((tx) => addCampaign(tx, "a"));
    stopClock();
    const pause = checkpoint();
    const slow = first.write((tx) => raiseCount(tx, "a").then(pause.wait));
    await pause.reached;
    const counts: number[] = [];
    const queued = Promise.all(
      Array.from({ length: 400 }, async (_, n) => {
        counts.push((await (n % 2 ? first : second).write((tx) => raiseCount(tx, "a"))).eventCount);
      }),
    );
    // Half a minute, which is far past Prisma's default timeouts.
    for (let seconds = 0; seconds < 30; seconds += 5) {
      for (const { read } of [first, second]) {
        expect(await read.campaign.findMany()).toMatchObject([{ eventCount: 0 }]);
      }
      await vi.advanceTimersByTimeAsync(5_000);
    }
    expect(counts).toEqual([]);
    pause.release();
    await Promise.all([slow, queued]);
    expect(counts.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 400 }, (_, n) => n + 2));
  });

  test("a failed COMMIT is reported, and the next write works", async () => {
    const location = await newLocation();
    const database = await open(location);
    await sql(
      location,
      `CREATE TABLE late (id TEXT REFERENCES "Campaign" DEFERRABLE INITIALLY DEFERRED)`,
    );
    const write = database.write(async (tx) => {
      await addCampaign(tx, "lost");
      await tx.$executeRaw`INSERT INTO late VALUES ('nowhere')`;
    });
    await expect(write).rejects.toThrow(/foreign ?key/i);
    await database.write((tx) => addCampaign(tx, "next"));
    expect(await campaignIds(database.read)).toEqual(["next"]);
  });

  test("a failed statement fails the write even when its error is caught", async () => {
    const database = await open();
    const write = database.write(async (tx) => {
      await addCampaign(tx, "a");
      await addCampaign(tx, "a").catch(() => undefined);
    });
    expect(isUniqueViolation(await failureOf(write))).toBe(true);
    expect(await campaignIds(database.read)).toEqual([]);
  });

  test("statements that are sent ahead run in order, and the first failure is the one reported", async () => {
    const database = await open();
    const add = (id: string) =>
      ownSql`INSERT INTO "Campaign" ("id", "name", "houseRules") VALUES (${id}, 'Old', '{}')`;
    const rename = ownSql`UPDATE "Campaign" SET "name" = 'New'`;
    await database.write((tx) => executeAll(tx, [add("a"), rename, add("b")]));
    const doomed = database.write((tx) => executeAll(tx, [add("c"), add("a"), rename, add("d")]));
    expect(isUniqueViolation(await failureOf(doomed))).toBe(true);
    expect(await database.read.campaign.findMany({ orderBy: { id: "asc" } })).toMatchObject([
      { id: "a", name: "New" },
      { id: "b", name: "Old" },
    ]);
  });

  test("a failure among statements that are sent ahead waits for the others to end", async () => {
    const ended: string[] = [];
    const $executeRaw = async ({ sql }: { sql: string }) => {
      if (sql === "bad") throw new Error("Refused.");
      ended.push(await sleep(5, sql));
    };
    const sent = executeAll({ $executeRaw } as never, [ownSql`slow`, ownSql`bad`]);
    await expect(sent).rejects.toThrow("Refused.");
    expect(ended).toEqual(["slow"]);
  });

  test.skipIf(provider !== "sqlite")(
    "a write that times out after giving way isn't run again",
    async () => {
      const database = await open();
      let runs = 0;
      const write = database.write(
        async (tx) => {
          runs++;
          await lockCampaigns(database, tx, ["a"]);
          await database.write((other) => addCampaign(other, "b"));
          await vi.waitFor(() => expect(campaignIds(tx)).rejects.toThrow(), 20_000);
          await addCampaign(tx, "a");
        },
        { timeoutMs: 600 },
      );
      expect(isUnavailable(await failureOf(write))).toBe(true);
      expect(runs).toBe(1);
      expect(await campaignIds(database.read)).toEqual(["b"]);
    },
  );

  test("a write fails with a statement whose answer it didn't wait for", async () => {
    const database = await open();
    const write = database.write(async (tx) => {
      await addCampaign(tx, "a");
      await new Pipeline(tx).send([ownSql`UPDATE "Campaign" SET "name" = NULL`]);
    });
    await expect(write).rejects.toThrow();
    expect(await campaignIds(database.read)).toEqual([]);
  });

  test("a write in instalments goes on in order after each, and reports a failure by its kind", async () => {
    const database = await open();
    const write = database.writeInInstalments(async (tx) => {
      await addCampaign(tx, "a");
      await sleep(200);
      expect(await raiseCount(tx, "a")).toMatchObject({ eventCount: 1 });
      await addCampaign(tx, "b");
      expect(await campaignIds(tx)).toEqual(["a", "b"]);
      await addCampaign(tx, "a");
    });
    expect(isUniqueViolation(await failureOf(write))).toBe(true);
    await database.write((tx) => addCampaign(tx, "next"));
    expect(await campaignIds(database.read)).toContain("next");
  });

  test("a write that outlasts its timeout is rolled back, and counts as unavailable", async () => {
    const database = await open();
    stopClock();
    const write = database.write(
      async (tx) => {
        await addCampaign(tx, "a");
        await vi.advanceTimersByTimeAsync(201);
        await addCampaign(tx, "b");
      },
      { timeoutMs: 200 },
    );
    expect(isUnavailable(await failureOf(write))).toBe(true);
    await database.write((tx) => addCampaign(tx, "next"));
    expect(await campaignIds(database.read)).toEqual(["next"]);
  });

  test("a rollback to a savepoint takes back only what followed it", async () => {
    const database = await open();
    await database.write(async (tx) => {
      await addCampaign(tx, "a");
      await tx.$executeRaw`SAVEPOINT command`;
      await addCampaign(tx, "b");
      await tx.$executeRaw`ROLLBACK TO command`;
      await addCampaign(tx, "c");
    });
    expect(await campaignIds(database.read)).toEqual(["a", "c"]);
  });

  test("a duplicate key is told from other failures", async () => {
    const database = await open();
    await database.write((tx) => addCampaign(tx, "a"));
    const duplicate = await failureOf(database.write((tx) => addCampaign(tx, "a")));
    const missing = await failureOf(database.write((tx) => raiseCount(tx, "b")));
    const failures = [duplicate, missing, new Error("bug"), null];
    expect(failures.map(isUniqueViolation)).toEqual([true, false, false, false]);
    expect(failures.map(isUnavailable)).toEqual([false, false, false, false]);
  });

  test("closing rolls back a write in hand", async () => {
    const location = await newLocation();
    const database = await open(location);
    const pause = checkpoint();
    const write = failureOf(database.write((tx) => addCampaign(tx, "a").then(pause.wait)));
    await pause.reached;
    await database.close();
    pause.release();
    await write;
    expect(await campaignIds((await open(location)).read)).toEqual([]);
  });
});

describe("snapshot", () => {
  test("sees one moment, and blocks no writer, reader or other snapshot", async () => {
    const database = await open();
    await database.write((tx) => addCampaign(tx, "a"));
    await database.snapshot(async (tx) => {
      expect(await campaignIds(tx)).toEqual(["a"]);
      await database.write((writer) => addCampaign(writer, "b"));
      expect(await campaignIds(database.read)).toEqual(["a", "b"]);
      expect(await database.snapshot(campaignIds)).toEqual(["a", "b"]);
      expect(await campaignIds(tx)).toEqual(["a"]);
    });
  });

  test("lets timers run during an unbroken run of queries", async () => {
    const database = await open();
    await database.snapshot(async (tx) => {
      const timer = { fired: false };
      setTimeout(() => (timer.fired = true));
      for (let n = 0; n < 10_000 && !timer.fired; n++) await tx.campaign.count();
      expect(timer.fired).toBe(true);
    });
  });

  test("can't write", async () => {
    const database = await open();
    await expect(database.snapshot((tx) => addCampaign(tx, "a"))).rejects.toThrow(/read-?only/);
  });
});

test("onStatement hears reads and writes", async () => {
  const verbs: string[] = [];
  const database = await open(undefined, { onStatement: (text) => verbs.push(text.slice(0, 6)) });
  await database.write((tx) => addCampaign(tx, "a"));
  await database.ping();
  expect(verbs).toEqual(["INSERT", "SELECT"]);
});

describe.runIf(provider === "sqlite")("SQLite", () => {
  test("writes with a synced log and foreign keys on", async () => {
    const database = await open();
    const settings = await database.write(
      (tx) =>
        tx.$queryRaw`SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`,
    );
    expect(settings).toEqual([{ journal_mode: "wal", synchronous: 2n, foreign_keys: 1n }]);
  });

  test("leaves the wait for a lock to us, as SQLite's own would stop every read", async () => {
    const database = await open();
    const settings = await database.write((tx) => tx.$queryRaw`SELECT * FROM pragma_busy_timeout`);
    expect(settings).toEqual([{ timeout: 0n }]);
  });

  test("refuses a write outside a transaction", async () => {
    await expect(addCampaign((await open()).read, "a")).rejects.toThrow(
      "needs an open transaction",
    );
  });

  test("keeps nothing of a write that ran out of space", async () => {
    const database = await open();
    const write = database.write(async (tx) => {
      await tx.$queryRaw`PRAGMA max_page_count = 1`;
      await addCampaign(tx, "a".repeat(100_000)).catch(() => undefined);
      await addCampaign(tx, "b");
    });
    await expect(write).rejects.toThrow(/full/);
    await database.write((tx) => addCampaign(tx, "next"));
    expect(await campaignIds(database.read)).toEqual(["next"]);
  });
});

test("a request that has ended starts no more reads", async () => {
  const statements: string[] = [];
  const database = await open(undefined, { onStatement: (text) => statements.push(text) });
  let hasEnded = false;
  const { read } = database.until(() => hasEnded);
  expect(await campaignIds(read)).toEqual([]);
  hasEnded = true;
  await expect(campaignIds(read)).rejects.toThrow("The request has ended.");
  expect(statements).toHaveLength(1);
});
