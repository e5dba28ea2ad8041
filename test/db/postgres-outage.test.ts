import { beforeAll, describe, expect, test } from "vitest";
import { type PostgresCluster, startPostgresCluster } from "../../scripts/postgres-cluster.js";
import { openDatabase } from "../../src/db/database.js";
import { DatabaseSetupError, isUnavailable } from "../../src/db/errors.js";
import {
  addCampaign,
  campaignIds,
  checkpoint,
  failureOf,
  open,
  provider,
  raiseCount,
} from "./fixtures.js";

describe.runIf(provider === "postgresql")("PostgreSQL", () => {
  let cluster: PostgresCluster;
  beforeAll(async () => {
    cluster = await startPostgresCluster();
    return () => cluster.destroy();
  });

  test("a write cut off before its COMMIT fails, and service resumes by itself", async () => {
    const database = await open({ postgresUrl: cluster.url });
    const pause = checkpoint();
    const write = failureOf(database.write((tx) => addCampaign(tx, "lost").then(pause.wait)));
    await pause.reached;
    await cluster.stop();
    pause.release();
    const failures = await Promise.all([
      write,
      failureOf(database.ping()),
      failureOf(database.snapshot(campaignIds)),
      failureOf(database.write((tx) => addCampaign(tx, "lost"))),
    ]);
    await cluster.start();
    expect(failures.filter((error) => !isUnavailable(error))).toEqual([]);
    await database.write((tx) => addCampaign(tx, "kept"));
    expect(await campaignIds(database.read)).toEqual(["kept"]);
  });

  test.for([{ crash: false }, { crash: true }])(
    "a restart under load (%o) loses no acknowledged write",
    async (how) => {
      const database = await open({ postgresUrl: cluster.url });
      const id = JSON.stringify(how);
      await database.write((tx) => addCampaign(tx, id));
      const acknowledged: number[] = [];
      const failures: unknown[] = [];
      const load = new AbortController();
      const clients = Array.from({ length: 16 }, async () => {
        while (!load.signal.aborted) {
          try {
            acknowledged.push((await database.write((tx) => raiseCount(tx, id))).eventCount);
            await database.ping();
            await database.snapshot(campaignIds);
          } catch (error) {
            failures.push(error);
          }
        }
      });
      const moreWrites = (from: number) =>
        expect.poll(() => acknowledged.length, { timeout: 20_000 }).toBeGreaterThan(from + 50);
      try {
        await moreWrites(0);
        await cluster.restart(how);
        await moreWrites(acknowledged.length);
      } finally {
        load.abort();
        await Promise.all(clients);
      }
      expect(failures).not.toEqual([]);
      expect(failures.filter((error) => !isUnavailable(error))).toEqual([]);
      // A lost write would have had its number given out again.
      expect(new Set(acknowledged).size).toBe(acknowledged.length);
    },
  );

  test("a lock wait that times out counts as unavailable", async () => {
    const database = await open({ postgresUrl: cluster.url });
    await database.write((tx) => addCampaign(tx, "busy"));
    await database.write(async (holder) => {
      await raiseCount(holder, "busy");
      const waiter = database.write(async (tx) => {
        expect(await tx.$queryRaw`SHOW lock_timeout`).toEqual([{ lock_timeout: "1min" }]);
        await tx.$executeRaw`SET LOCAL lock_timeout = 10`;
        await raiseCount(tx, "busy");
      });
      expect(isUnavailable(await failureOf(waiter))).toBe(true);
    });
  });

  async function refusalOf(postgresUrl: string) {
    const error = await failureOf(openDatabase({ postgresUrl }));
    expect(error).toBeInstanceOf(DatabaseSetupError);
    expect(error.message).not.toMatch(new RegExp(`\n|secret|${new URL(cluster.url).password}`));
    return error.message;
  }

  test("start-up names what is wrong, but never the password", async () => {
    const withPassword = (password: string) => cluster.url.replace(/:[\w-]+@/, `:${password}@`);
    expect(await refusalOf(withPassword("secret"))).toContain("password authentication failed");
    expect(await refusalOf(withPassword("secret/#"))).toContain("percent-encode");
    expect(await refusalOf(withPassword("1/secret"))).toContain("percent-encode");
    expect(await refusalOf(`${cluster.url}_missing`)).toContain("does not exist");
    expect(await refusalOf(`${cluster.url}?sslmode=require`)).toContain("sslmode=disable");
    await cluster.stop();
    expect(await refusalOf(cluster.url).finally(() => cluster.start())).toContain("ECONNREFUSED");
  });
});
