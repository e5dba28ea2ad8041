import assert from "node:assert/strict";
import { NO_SECRET } from "../src/campaign/access/insiders.js";
import { newId } from "../src/campaign/ids.js";
import { cursorOfKey } from "../src/campaign/reads/pages.js";
import { type DatabaseLocation, openDatabase, type Queries } from "../src/db/database.js";
import { insert } from "../src/db/insert.js";
import { type Finding, milliseconds, rates, type Work } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

const PARTY_SIZE = 6;
const EVENTS_AT_ONCE = 5_000;
const UNSET = {
  gameDate: null,
  day: 0,
  undoesId: null,
  requestKey: null,
  requestHash: null,
  resultIds: null,
};

const ENTRIES =
  "nodes { amount { text } balanceAfter { cp } memo event { at summary } } pageInfo { hasNextPage }";
const DASHBOARD = `query ($id: ID!) { campaign(id: $id) { name characters { nodes {
  name level proficiencies { tool craftingBonus tier { rarity } }
  purse { balance { cp text } entries(first: 10) { ${ENTRIES} } }
  projects(status: IN_PROGRESS) { nodes { name progress daysRemaining } } } } } }`;
const LAST_PAGE = `query ($id: ID!, $after: String) { character(id: $id) { purse { entries(after: $after) { ${ENTRIES} } } } }`;

interface Purse {
  balance: { cp: number };
  entries: { nodes: { balanceAfter: { cp: number } }[]; pageInfo: { hasNextPage: boolean } };
}

export async function ledgers(stage: Stage): Promise<Finding[]> {
  const [short, long] = [await partyWith(stage, 1_000), await partyWith(stage, 1_000_000)];
  const findings = [];
  for (const [work, read] of [
    ["Dashboard", dashboard],
    ["Ledger's last page", lastPage],
  ] as const) {
    const rate = await rates(1, { short: read(short), long: read(long) }, 1_000);
    findings.push({
      work: `${work}, 1,000,000 ÷ 1,000 entries, ${stage.databaseName}`,
      figures: `${milliseconds(rate.long)} against ${milliseconds(rate.short)}`,
      result: rate.short / rate.long,
      bar: { atMost: 1.25 },
    });
  }
  return findings;
}

function dashboard({ ask, campaignId }: Table): Work {
  return async () => {
    const { campaign } = await ask<{ campaign: { characters: { nodes: { purse: Purse }[] } } }>(
      DASHBOARD,
      { id: campaignId },
    );
    assert.equal(campaign.characters.nodes.length, PARTY_SIZE);
    for (const { purse } of campaign.characters.nodes) {
      assert.equal(purse.entries.nodes.length, 10);
      assert.equal(purse.entries.nodes[0]?.balanceAfter.cp, purse.balance.cp);
    }
  };
}

function lastPage({ ask, characterIds: [id] }: Table): Work {
  return async () => {
    const { character } = await ask<{ character: { purse: Purse } }>(LAST_PAGE, {
      id,
      after: cursorOfKey("51"),
    });
    const { nodes, pageInfo } = character.purse.entries;
    assert.deepEqual(
      [nodes.length, nodes.at(-1)?.balanceAfter.cp, pageInfo.hasNextPage],
      [50, 10_000_000, false],
    );
  };
}

async function partyWith(stage: Stage, entryCount: number): Promise<Table> {
  const location = await stage.database();
  const table = await openTable(await stage.forgebook(location), PARTY_SIZE);
  const design = {
    name: "Cloak",
    base: { name: "Cloak", kind: "CLOTHING" },
    spells: [{ name: "Fly" }],
  };
  for (const characterId of table.characterIds) {
    await mutate(table.ask, "startItemProject", "StartItemProjectInput", { characterId, design });
  }
  await addHistory(location, table, entryCount / 2 - PARTY_SIZE);
  return table;
}

/** Writes the rows of many transfers in bulk, which would take too long through the API. */
async function addHistory(
  location: DatabaseLocation,
  table: Table,
  transfers: number,
): Promise<void> {
  const db = await openDatabase(location);
  for (let left = transfers; left > 0; left -= EVENTS_AT_ONCE) {
    await db.write((tx) => passCopperAround(tx, table, Math.min(left, EVENTS_AT_ONCE)));
  }
  await db.close();
}

async function passCopperAround(
  tx: Queries,
  { campaignId, characterIds }: Table,
  count: number,
): Promise<void> {
  const { eventCount } = await tx.campaign.update({
    where: { id: campaignId },
    data: { eventCount: { increment: count } },
  });
  const purses = await tx.purse.findMany({ where: { ownerId: { in: characterIds } } });
  const events = Array.from({ length: count }, (_, index) => ({
    id: newId(campaignId),
    campaignId,
    sequence: eventCount - count + index + 1,
    batchSequence: eventCount - count + index + 1,
    secretId: NO_SECRET,
    kind: "GOLD_TRANSFERRED" as const,
    actor: "GM",
    summary: "1 cp changed hands.",
    memo: "A bet",
    searchText: " 1 cp changed hands a bet",
    audience: "INSIDERS" as const,
    at: new Date(),
    ...UNSET,
  }));
  const entries = events.flatMap(({ id, sequence }) =>
    [-1n, 1n].map((amountCp, line) => {
      const purse = purses[(sequence + line) % PARTY_SIZE] ?? assert.fail();
      const after = { position: ++purse.entryCount, balanceAfterCp: (purse.balanceCp += amountCp) };
      return {
        eventId: id,
        line,
        sequence,
        day: 0,
        secretId: NO_SECRET,
        kind: "TRANSFER" as const,
        amountCp,
        ownerId: purse.ownerId,
        ...after,
      };
    }),
  );
  await insert(tx, "Event", events);
  await insert(tx, "LedgerEntry", entries);
  for (const { ownerId, balanceCp, entryCount } of purses) {
    await tx.purse.update({ where: { ownerId }, data: { balanceCp, entryCount } });
  }
}
