import { expect, it, onTestFinished, vi } from "vitest";
import { startPostgresCluster } from "../../scripts/postgres-cluster.js";
import { connect } from "../server/client.js";
import type { Api } from "../support/api.js";
import { createTestDatabase } from "../support/database.js";
import { grant, heldBy, usesLeftOn } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTable, type Table } from "../support/table.js";
import { inParallel, serveOn } from "./processes.js";

const KILLS = 20;
const CLIENTS = 8;
const MOST_PER_ROUND = 500;

const BEADS = 100_000;
const STAFFS = 100;
/** A Staff of Power's. */
const CHARGES = 20;

/** Keyed payments of 1 cp, a bead and a charge, and what became of each. */
async function payments({ gm, characterId, campaignId }: Table) {
  const beads = await grant(gm, characterId, { name: "Bead", quantity: BEADS });
  const { event } = await gm.must(
    "grantItem",
    { ownerId: characterId, item: { name: "Staff of Power", quantity: STAFFS } },
    "event { items { id } }",
  );
  const staffs: string[] = event.items.map(({ id }: any) => id);
  const eventIdByKey = new Map<string, string | null>();
  const errors: any[] = [];
  const pay = async (api: Api, idempotencyKey: string): Promise<string> => {
    const changes = [
      { transferGold: { fromOwnerId: characterId, toOwnerId: campaignId, amount: "1 cp" } },
      { giveItem: { itemId: beads, toOwnerId: campaignId, quantity: 1 } },
      { useItem: { itemId: staffs[Number(idempotencyKey) % STAFFS], count: 1 } },
    ];
    return (await api.must("applyChanges", { campaignId, changes, idempotencyKey })).events[0].id;
  };
  return {
    errors,
    eventIdByKey,
    /** Pays until requests fail, and calls `strike` once `count` of them are acknowledged. */
    async payUntilStruck(api: Api, count: number, strike: () => Promise<unknown>) {
      const [failedBefore, strikes] = [errors.length, [] as Promise<unknown>[]];
      let acknowledged = 0;
      await inParallel(CLIENTS, MOST_PER_ROUND, async () => {
        if (errors.length > failedBefore) return;
        const key = String(eventIdByKey.size);
        eventIdByKey.set(key, null);
        await pay(api, key).then(
          (id) => eventIdByKey.set(key, id),
          (error: unknown) => errors.push(error),
        );
        if (++acknowledged === count) strikes.push(strike());
      });
      await Promise.all(strikes);
      expect(errors.length).toBeGreaterThan(failedBefore);
    },
    /** Retries every key: the acknowledged must be there already, and each is paid once. */
    async expectEachPaidOnce(api: Api) {
      for (const [key, eventId] of eventIdByKey)
        expect(await pay(api, key)).toEqual(eventId ?? expect.any(String));
      expect([await api.balance(campaignId), await api.balance(characterId)]).toEqual([
        eventIdByKey.size,
        100_000 - eventIdByKey.size,
      ]);
      expect([await heldBy(api, campaignId), (await heldBy(api, characterId)).Bead]).toEqual([
        { Bead: eventIdByKey.size },
        BEADS - eventIdByKey.size,
      ]);
      let spent = 0;
      for (const id of staffs) spent += CHARGES - Number((await usesLeftOn(api, id))[0]);
      expect(spent).toBe(eventIdByKey.size);
    },
  };
}

it(`loses nothing to ${KILLS} SIGKILLs under load`, { timeout: 600_000 }, async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  let server = await serveOn(location);
  const table = await openTable(server.admin);
  const ledger = await payments(table);
  for (let kill = 1; kill <= KILLS; kill++) {
    await ledger.payUntilStruck(server.admin, 5 + kill, () => server.stop("SIGKILL"));
    server = await serveOn(location);
  }
  await expectSound(location, table.campaignId);
  await ledger.expectEachPaidOnce(server.admin);
});

it.runIf(process.env.TEST_POSTGRES_URL)(
  "says that PostgreSQL is away, and resumes by itself",
  { timeout: 300_000 },
  async () => {
    const cluster = await startPostgresCluster();
    onTestFinished(() => cluster.destroy());
    const { admin, url } = await serveOn({ postgresUrl: cluster.url });
    const health = async () => (await fetch(new URL("/healthz", url))).status;
    const table = await openTable(admin);
    const ledger = await payments(table);
    const { events } = await admin.get(
      "campaign",
      table.campaignId,
      "events(first: 1) { pageInfo { endCursor } }",
    );
    const query = `subscription { campaignEvents(campaignId: "${table.campaignId}", after: "${events.pageInfo.endCursor}") { id } }`;
    const live = connect(url, table.gm.headers).iterate<any>({ query });
    const first = live.next();

    await ledger.payUntilStruck(table.gm, 30, () =>
      first.then(() => cluster.stop({ crash: true })),
    );
    expect(new Set(ledger.errors.map(({ code }) => code))).toEqual(
      new Set(["SERVICE_UNAVAILABLE"]),
    );
    expect(await health()).toBe(503);
    await cluster.start();
    await vi.waitUntil(async () => (await health()) === 200, 30_000);
    await ledger.expectEachPaidOnce(table.gm);

    const heard = [(await first).value];
    const eventCount = 3 * ledger.eventIdByKey.size;
    while (heard.length < eventCount) heard.push((await live.next()).value);
    expect(new Set(heard.map(({ data }) => data.campaignEvents.id)).size).toBe(eventCount);
    await expectSound({ postgresUrl: cluster.url }, table.campaignId);
  },
);
