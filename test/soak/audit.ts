// What the database holds, against what the clients, the subscriber and the webhook were told.
import assert from "node:assert/strict";
import type { Database } from "../../src/db/database.js";
import { type Client, PATIENCE_MS } from "./client.js";
import type { Table } from "./table.js";
import { until } from "./tally.js";

type Event = Awaited<ReturnType<typeof eventsOf>>[number];

function eventsOf(db: Database, campaignId: string) {
  return db.read.event.findMany({
    where: { campaignId },
    select: { id: true, at: true, kind: true, batchSequence: true, requestKey: true },
    orderBy: { sequence: "asc" },
  });
}

/** The campaign must be at rest. */
export async function auditHistory(table: Table, db: Database, { tally, signal }: Client) {
  const { name, delivered, heard } = table;
  const events = await eventsOf(db, table.campaignId);
  const lost = matchReceipts(table, events).filter(
    ({ unanswered, event, sentAt }) => unanswered > 0 && event.at.getTime() < sentAt,
  );
  const ids = events.map(({ id }) => id);

  // Which events a player hears depends on what was secret when they were read.
  const told = new Set(heard.ids);
  const due = heard.byGm ? ids.slice(1) : ids.filter((id) => told.has(id));
  expectInOrder(`${name}'s subscriber`, heard.ids, due);

  await whileGrowing(delivered, () => delivered.at(-1) === ids.at(-1), signal);
  // A delivery is sent again if its server dies before noting it.
  const once = delivered.filter((id, index) => id !== delivered[index - 1]);
  const start = events.findIndex(({ kind }) => kind === "WEBHOOK_CREATED") + 1;
  expectInOrder(`${name}'s webhook`, once, ids.slice(start));

  tally.count("events stored", events.length);
  tally.count("events heard by a subscriber", heard.ids.length);
  tally.count("events delivered to a webhook", once.length);
  tally.count("deliveries repeated", delivered.length - once.length);
  tally.count("requests sent again, and found stored", lost.length);
}

/** Waits until it `isDone`, or the list has long stopped growing. */
export async function whileGrowing(list: string[], isDone: () => boolean, signal: AbortSignal) {
  for (let length = -1; !isDone() && list.length > length;) {
    length = list.length;
    const deadline = Date.now() + PATIENCE_MS;
    await until(() => isDone() || Date.now() > deadline, signal);
  }
}

/** Each accepted request is one batch of events, and there is no other batch. */
function matchReceipts({ name, receipts }: Table, events: readonly Event[]) {
  const byId = new Map(events.map((event) => [event.id, event]));
  // A stored key starts with its caller's id.
  const byKey = new Map(events.map((event) => [event.requestKey?.replace(/^\S+ /, ""), event]));
  const acknowledged = receipts.map((receipt) => {
    const event = receipt.eventId ? byId.get(receipt.eventId) : byKey.get(receipt.key);
    assert(event, `${name} lacks the event of ${JSON.stringify(receipt)}`);
    return { ...receipt, event };
  });
  const batches = new Set(acknowledged.map(({ event }) => event.batchSequence));
  assert(batches.size === receipts.length, `${name}: two requests were answered with one batch.`);

  const stray = events.find(({ batchSequence }) => !batches.has(batchSequence));
  assert(!stray, `${name} holds an event that no answer named: ${JSON.stringify(stray)}`);
  return acknowledged;
}

function expectInOrder(who: string, got: readonly string[], due: readonly string[]) {
  for (let index = 0; index < Math.max(got.length, due.length); index++) {
    if (got[index] !== due[index])
      assert.fail(`${who} got ${got[index]} where ${due[index]} was due, after ${index} events.`);
  }
}
