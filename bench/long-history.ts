// A party with a history too long to make through the API: years of small bets, after a rarer start.
import assert from "node:assert/strict";
import { REGISTRY } from "../src/campaign/features.js";
import { openDatabase, type Queries } from "../src/db/database.js";
import { insert } from "../src/db/insert.js";
import { sqlNameOf } from "../src/db/tables.js";
import { newId } from "../src/engine/ids.js";
import { Secrets } from "../src/engine/secrecy/secrets.js";
import { type NewEvent, rowsOfEvents } from "../src/engine/write/store-events.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

export const PARTY_SIZE = 6;
const EVENTS_AT_ONCE = 5_000;
const DESIGN = {
  name: "Cloak",
  base: { name: "Cloak", kind: "CLOTHING" },
  spells: [{ name: "Fly" }],
};

export interface Party extends Table {
  /** A time after its first 200 bets, which were on day 0. */
  earlyTime: string;
}

/** Each bet is one event with two entries. */
export async function partyWith(stage: Stage, bets: number): Promise<Party> {
  const location = await stage.database();
  const server = await stage.forgebook(location);
  const table = await openTable(server, PARTY_SIZE);
  const { ask, campaignId } = table;
  for (const characterId of table.characterIds) {
    await mutate(ask, "startItemProject", "StartItemProjectInput", { characterId, design: DESIGN });
  }
  const db = await openDatabase(location);
  await db.write((tx) => passCopperAround(tx, table, 200));
  const earlyTime = new Date().toISOString();
  await mutate(ask, "passTime", "PassTimeInput", { campaignId, days: 1 });
  for (let left = bets - 200; left > 0; left -= EVENTS_AT_ONCE) {
    await db.write((tx) => passCopperAround(tx, table, Math.min(left, EVENTS_AT_ONCE)));
  }
  await db.close();
  return { ...table, earlyTime };
}

async function passCopperAround(
  tx: Queries,
  { campaignId, characterIds }: Table,
  count: number,
): Promise<void> {
  const { eventCount, day } = await tx.campaign.update({
    where: { id: campaignId },
    data: { eventCount: { increment: count } },
  });
  const purses = await tx.purse.findMany({ where: { ownerId: { in: characterIds } } });
  const events = Array.from({ length: count }, (_, index): NewEvent => {
    const sequence = eventCount - count + index + 1;
    const entries = [-1n, 1n].map((amountCp, line) => {
      const purse = purses[(sequence + line) % PARTY_SIZE] ?? assert.fail();
      const after = { position: ++purse.entryCount, balanceAfterCp: (purse.balanceCp += amountCp) };
      return { kind: "TRANSFER" as const, amountCp, ownerId: purse.ownerId, ...after };
    });
    return {
      // In order, which keeps the indexes' pages in memory while a million are added.
      id: newId(campaignId, sequence.toString(36).padStart(14, "0")),
      ...{ campaignId, sequence, batchSequence: sequence, at: new Date(), day },
      ...{ kind: "GOLD_TRANSFERRED", actor: "GM", audience: "INSIDERS" },
      ...{ summary: "1 cp changed hands at the table.", memo: `Bet ${sequence}`, gameDate: null },
      ...{ entries, effects: [], log: null, undoesId: null },
    };
  });
  for (const [table, rows] of await rowsOfEvents(new Secrets(tx, REGISTRY, campaignId), events))
    await insert(tx, sqlNameOf(table), rows as never[]);
  for (const { ownerId, balanceCp, entryCount } of purses) {
    await tx.purse.update({ where: { ownerId }, data: { balanceCp, entryCount } });
  }
}
