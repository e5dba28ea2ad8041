// Large files going out and coming in.
import assert from "node:assert/strict";
import { longArchive } from "../test/interchange/archive/support.js";
import { PARTY_SIZE, partyWith } from "./long-history.js";
import { type Finding, milliseconds, rates } from "./measure.js";
import { ADMIN_TOKEN, mutate, openTable, type Stage } from "./stage.js";
import { stockPrisma } from "./stock-prisma.js";

const ROWS = 100_000;

/** The baseline reads the same entries with their events, in one call. */
export async function csv(stage: Stage): Promise<Finding[]> {
  const party = await partyWith(stage, ROWS / 2);
  const prisma = await stockPrisma(stage, party.location);
  const download = (path: string, rows: number) => async (): Promise<void> => {
    const headers = { authorization: `Bearer ${party.token}` };
    const text = await (await fetch(new URL(path, party.server.url), { headers })).text();
    assert.ok(text.split("\n").length > rows);
  };
  const rate = await rates(
    1,
    {
      campaign: download(`/campaigns/${party.campaignId}/ledger.csv`, ROWS),
      purse: download(`/purses/${String(party.characterIds[0])}/ledger.csv`, ROWS / PARTY_SIZE),
      async baseline() {
        const where = { ownerId: { not: null } };
        const rows = await prisma.ledgerEntry.findMany({ where, include: { event: true } });
        assert.ok(rows.length >= ROWS);
      },
    },
    1,
  );
  return [
    {
      work: `100,000 entries as CSV ÷ Prisma's read, ${stage.databaseName}`,
      figures: `${milliseconds(rate.campaign)} against ${milliseconds(rate.baseline)}; one purse of the six ${milliseconds(rate.purse)}`,
      result: rate.baseline / rate.campaign,
      bar: { atMost: 2 },
    },
  ];
}

export async function importing(stage: Stage): Promise<Finding[]> {
  const server = await stage.forgebook(await stage.database());
  const { ask, characterIds } = await openTable(server, 1);
  const body = Buffer.from(JSON.stringify(longArchive(ROWS)));
  const startedAt = performance.now();
  let status: number | undefined;
  const imported = fetch(new URL("/campaigns/import", server.url), {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    body,
  }).then((response) => (status = response.status));
  const waitsMs = [];
  while (status === undefined) {
    const start = performance.now();
    await mutate(ask, "spendGold", "GoldInput", { ownerId: characterIds[0], amount: "1 cp" });
    waitsMs.push(performance.now() - start);
  }
  assert.equal(await imported, 201);
  const seconds = ((performance.now() - startedAt) / 1_000).toFixed(1);
  return [
    {
      work: `Longest wait in seconds beside an import, ${stage.databaseName}`,
      figures: `${waitsMs.length} payments in the ${seconds} s that 100,000 events took`,
      result: waitsMs.reduce((longest, each) => Math.max(longest, each)) / 1_000,
      bar: { atMost: 1 },
    },
  ];
}
