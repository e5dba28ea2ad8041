import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { outageOf } from "../../src/db/errors.js";
import { insert } from "../../src/db/insert.js";
import { connect } from "../server/client.js";
import { Api } from "../support/api.js";
import { queryPostgres } from "../support/database.js";
import { startTestServer } from "../support/server.js";
import { addCampaign, campaignIds, failureOf, newPostgresUrl, open, provider } from "./fixtures.js";
import { throughPgBouncer } from "./pgbouncer.js";

const QUERY = "{ campaigns { nodes { name } } }";

/** Makes every statement on campaigns wait until the test ends. Gives a count of those that do. */
async function blockCampaigns(postgresUrl: string) {
  const holder = new pg.Client(postgresUrl);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query(`BEGIN; LOCK forgebook."Campaign"`);
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  // Within the time limit of a read, which would end the statement too.
  return () =>
    expect.poll(async () => (await queryPostgres(postgresUrl, waiting)).length, { timeout: 8_000 });
}

async function startServerOn(postgresUrl: string) {
  const server = await startTestServer({ database: { postgresUrl } });
  onTestFinished(server.close);
  return new Api(server.url, server.adminToken);
}

describe.runIf(provider === "postgresql")("a statement", () => {
  test("that reads has a time limit, which is told from other failures", async () => {
    const { read } = await open();
    expect(await read.$queryRaw`SHOW statement_timeout`).toEqual([{ statement_timeout: "10s" }]);
    // The limit cancels a statement in just this way.
    const cancelled = read.$queryRaw`SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(60)`;
    expect(outageOf(await failureOf(cancelled))).toBe("TIMED_OUT");
    expect(await campaignIds(read)).toEqual([]);
  });

  test.for(["directly", "through PgBouncer"])(
    "ends when its client hangs up, %s",
    async (route) => {
      const url = await newPostgresUrl();
      const admin = await startServerOn(route === "directly" ? url : await throughPgBouncer(url));
      const expectWaiting = await blockCampaigns(url);
      const client = new AbortController();
      const request = failureOf(
        fetch(`${admin.url}?query=${QUERY}`, { headers: admin.headers, signal: client.signal }),
      );
      await expectWaiting().toBe(1);
      client.abort();
      await request;
      await expectWaiting().toBe(0);
    },
  );

  test("ends when its operation on a socket is ended", async () => {
    const url = await newPostgresUrl();
    const admin = await startServerOn(url);
    const expectWaiting = await blockCampaigns(url);
    const results = connect(admin.url, admin.headers).iterate({ query: QUERY });
    await expectWaiting().toBe(1);
    await results.return?.();
    await expectWaiting().toBe(0);
  });

  test("ends when its write runs out of time", async () => {
    const postgresUrl = await newPostgresUrl();
    const database = await open({ postgresUrl });
    const expectWaiting = await blockCampaigns(postgresUrl);
    const write = database.write((tx) => addCampaign(tx, "late"), { timeoutMs: 500 });
    expect(outageOf(await failureOf(write))).toBe("UNAVAILABLE");
    await expectWaiting().toBe(0);
  });

  test("is planned with the rows of a large insert in mind, from its commit on", async () => {
    const database = await open();
    await database.write(async (tx) => {
      const first = await addCampaign(tx, "first");
      const rows = Array.from({ length: 3_000 }, (_, n) => ({
        ...first,
        id: `${n}`,
        houseRules: {},
      }));
      await insert(tx, "Campaign", rows.slice(0, 2_000));
      await tx.campaign.count();
      await insert(tx, "Campaign", rows.slice(2_000));
    });
    const estimate = database.read
      .$queryRaw`SELECT reltuples::int FROM pg_class WHERE relname = 'Campaign'`;
    expect(await estimate).toEqual([{ reltuples: 3_001 }]);
  });
});
