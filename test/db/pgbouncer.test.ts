import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../server/client.js";
import { Api } from "../support/api.js";
import { queryPostgres } from "../support/database.js";
import { startTestServer } from "../support/server.js";
import { openTable } from "../support/table.js";
import { addCampaign, campaignIds, newPostgresUrl, open, provider } from "./fixtures.js";
import { throughPgBouncer } from "./pgbouncer.js";

describe.runIf(provider === "postgresql")("behind PgBouncer in transaction mode", () => {
  test("two servers migrate at once, take 60 writes at once, and tell a subscriber of each", async () => {
    const postgresUrl = `${await throughPgBouncer(await newPostgresUrl())}?schema=forgebook`;
    const start = () => startTestServer({ database: { postgresUrl } });
    const [first, second] = await Promise.all([start(), start()]);
    for (const { close } of [first, second]) onTestFinished(close);
    const { gm, campaignId, characterId } = await openTable(new Api(first.url, first.adminToken));
    const { events } = await gm.get(
      "campaign",
      campaignId,
      "events(first: 1) { nodes { cursor } }",
    );
    const heard = connect(second.url, gm.headers).iterate<any>({
      query: `subscription ($campaignId: ID!, $after: String) {
        campaignEvents(campaignId: $campaignId, after: $after) { entries { balanceAfter { gp } } }
      }`,
      variables: { campaignId, after: events.nodes[0].cursor },
    });

    const balances = Array.from({ length: 60 }, (_, n) => 999 - n);
    await Promise.all(
      balances.map((_, n) =>
        new Api((n % 2 ? first : second).url, gm.token).must("spendGold", {
          ownerId: characterId,
          amount: 1,
        }),
      ),
    );
    for (const gp of balances) {
      const { entries } = (await heard.next()).value.data.campaignEvents;
      expect(entries).toEqual([{ balanceAfter: { gp } }]);
    }
    await heard.return?.();
  });

  test("leaves nothing on the connection for the next client", async () => {
    const postgresUrl = await throughPgBouncer(await newPostgresUrl(), { poolSize: 1 });
    const leftovers = () =>
      queryPostgres(
        postgresUrl,
        `SELECT name, setting FROM pg_settings
         UNION SELECT name, statement FROM pg_prepared_statements
         UNION SELECT locktype, mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
         ORDER BY 1`,
      );
    const before = await leftovers();
    const database = await open({ postgresUrl: `${postgresUrl}?schema=forgebook` });
    await database.write((tx) => addCampaign(tx, "a"));
    await database.snapshot(campaignIds);
    await database.ping();
    const after = await leftovers();
    // PgBouncer itself sets this for each client that gives one.
    const ours = ({ name }: Record<string, unknown>) => name !== "application_name";
    expect(after.filter(ours)).toEqual(before.filter(ours));
  });

  test("is not misled by what another client left on it", async () => {
    const postgresUrl = await throughPgBouncer(await newPostgresUrl(), { poolSize: 1 });
    await queryPostgres(
      postgresUrl,
      "SET search_path = nowhere; SET default_transaction_read_only = on",
    );
    const database = await open({ postgresUrl });
    await database.write((tx) => addCampaign(tx, "a"));
    expect(await database.read.$queryRaw`SELECT id FROM "Campaign"`).toEqual([{ id: "a" }]);
  });
});
