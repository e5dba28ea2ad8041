// A subscriber who follows the manual hears every event once, whole and in order, over restarts.
import type { Client } from "graphql-ws";
import { expect, it, onTestFinished } from "vitest";
import { startPostgresCluster } from "../../scripts/postgres-cluster.js";
import { throughPgBouncer } from "../db/pgbouncer.js";
import { connect } from "../server/client.js";
import { openTable } from "../support/table.js";
import { inParallel, serveOn } from "./processes.js";

const RESTARTS = 3;
const PAYMENTS_BETWEEN = 25;
const PAYMENTS = (RESTARTS + 1) * PAYMENTS_BETWEEN;

const query = `subscription ($campaignId: ID!, $after: String) {
  campaignEvents(campaignId: $campaignId, after: $after) {
    cursor
    entries { balanceAfter { cp } purse { character { campaign { treasury { ownerId } } } } }
  }
}`;

/** Subscribes again from the last cursor whenever an outage ends the stream. */
async function hearPayments(client: Client, variables: { campaignId: string; after: string }) {
  const results: any[] = [];
  for (;;) {
    const after = results.at(-1)?.data?.campaignEvents.cursor ?? variables.after;
    try {
      for await (const result of client.iterate({ query, variables: { ...variables, after } }))
        if (results.push(result) === PAYMENTS) return results;
      expect.unreachable("The stream ended with no error.");
    } catch (errors) {
      expect(errors).toContainEqual(
        expect.objectContaining({
          extensions: expect.objectContaining({ code: "SERVICE_UNAVAILABLE" }),
        }),
      );
    }
  }
}

async function retryOutages(request: () => Promise<unknown>) {
  for (;;) {
    try {
      return await request();
    } catch (error: any) {
      if (error.code !== "SERVICE_UNAVAILABLE") throw error;
    }
  }
}

it.runIf(process.env.TEST_POSTGRES_URL).for(["directly", "through PgBouncer"])(
  `skips no event over restarts of PostgreSQL, reached %s`,
  { timeout: 300_000 },
  async (route) => {
    const cluster = await startPostgresCluster();
    onTestFinished(() => cluster.destroy());
    const postgresUrl = route === "directly" ? cluster.url : await throughPgBouncer(cluster.url);
    const { admin, url } = await serveOn({ postgresUrl });
    const { gm, campaignId, characterId, playerOf } = await openTable(admin);
    const player = await playerOf(characterId);
    const { events } = await player.get(
      "campaign",
      campaignId,
      "events(first: 1) { nodes { cursor } }",
    );

    let restarts = Promise.resolve();
    const paying = inParallel(4, PAYMENTS, async (n) => {
      if (n > 0 && n % PAYMENTS_BETWEEN === 0)
        restarts = restarts.then(() => cluster.restart({ crash: n % 2 === 0 }));
      const payment = { ownerId: characterId, amount: "1 cp", idempotencyKey: `payment ${n}` };
      await retryOutages(() => gm.must("spendGold", payment));
    });
    const [heard] = await Promise.all([
      hearPayments(connect(url, player.headers), { campaignId, after: events.nodes[0].cursor }),
      paying,
    ]).finally(() => restarts);

    const purse = { character: { campaign: { treasury: { ownerId: campaignId } } } };
    expect(heard.map(({ data, errors }) => ({ data, errors }))).toEqual(
      Array.from({ length: PAYMENTS }, (_, n) => ({
        data: {
          campaignEvents: {
            cursor: expect.any(String),
            entries: [{ balanceAfter: { cp: 99_999 - n }, purse }],
          },
        },
      })),
    );
  },
);
