// What the servers and the database hold, against what the model and the clients know.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Database } from "../../src/db/database.js";
import { GEMS, WAND } from "../support/items.js";
import { type Client, PATIENCE_MS } from "./client.js";
import { add, type State } from "./model.js";
import { OPEN_MUTATIONS } from "./moves/index.js";
import type { Table } from "./table.js";
import { until } from "./tally.js";

const CAMPAIGN = `query ($id: ID!) { campaign(id: $id) {
  day archived
  treasury { balance { cp } }
  stash { ...items }
  characters { nodes { id downtimeDays purse { balance { cp } } items { ...items } } }
  projects(status: IN_PROGRESS) { nodes { id daysRemaining crafter { id } assistants { id } } }
  traps { nodes { id status } }
  recipes { nodes { id } }
} }
fragment items on ItemConnection { nodes { id name quantity attuned uses { remaining } } }`;

/** A flat list of figures, so that a difference names itself. What is left out is nothing. */
type Figures = Record<string, any>;

function figuresOfModel(state: State): Figures {
  const figures: Figures = { day: state.day, archived: state.isArchived };
  const list = <Thing>(
    what: string,
    things: Record<string, Thing>,
    tell = (thing: Thing): unknown => thing,
  ) => {
    for (const [id, thing] of Object.entries(things)) figures[`${what} ${id}`] = tell(thing);
  };
  list("copper of", state.gold);
  list("days of", state.days);
  list("gems of", state.gems);
  list("candles of", state.candles);
  list("wand", state.wands);
  list("project", state.projects, ({ daysLeft, crafter, assistants }) => ({
    daysLeft,
    crafter,
    assistants: assistants.toSorted(),
  }));
  list("trap", state.traps, ({ status }) => status);
  list("recipe", state.recipes, () => true);
  for (const { itemId, ...scarf } of Object.values(state.scarves))
    figures[`scarf ${itemId}`] = scarf;
  return figures;
}

function figuresOfServer(campaignId: string, campaign: any): Figures {
  const { day, archived, treasury, stash, characters, projects, traps, recipes } = campaign;
  const figures: Figures = { day, archived };
  const owners = [{ id: campaignId, purse: treasury, items: stash }, ...characters.nodes];
  for (const { id: owner, purse, downtimeDays, items } of owners) {
    figures[`copper of ${owner}`] = purse.balance.cp;
    figures[`days of ${owner}`] = downtimeDays;
    for (const { id, name, quantity, attuned, uses } of items.nodes) {
      if (name === GEMS.name) add(figures, `gems of ${owner}`, quantity);
      else if (name === "Candle") add(figures, `candles of ${owner}`, quantity);
      else if (name === WAND.name) figures[`wand ${id}`] = { owner, charges: uses[0].remaining };
      else figures[`scarf ${id}`] = { owner, isAttuned: attuned };
    }
  }
  for (const { id, daysRemaining: daysLeft, crafter, assistants } of projects.nodes) {
    const ids = assistants.map((each: any) => each.id);
    figures[`project ${id}`] = { daysLeft, crafter: crafter.id, assistants: ids.toSorted() };
  }
  for (const { id, status } of traps.nodes) figures[`trap ${id}`] = status;
  for (const { id } of recipes.nodes) figures[`recipe ${id}`] = true;
  return figures;
}

/** Every copper, day, piece and charge, and each open project and trap. */
export async function auditState({ name, campaignId, gm, model }: Table, client: Client) {
  const { data } = await client.ask(gm, CAMPAIGN, { id: campaignId });
  const [real, wanted] = [figuresOfServer(campaignId, data.campaign), figuresOfModel(model.now)];
  const differences = Object.keys({ ...real, ...wanted })
    .filter((what) => !isDeepStrictEqual(real[what] ?? 0, wanted[what] ?? 0))
    .map(
      (what) =>
        `${what} is ${JSON.stringify(real[what])}, and the model has ${JSON.stringify(wanted[what])}`,
    );
  assert(differences.length === 0, `${name}: ${differences.join("; ")}.`);
  client.tally.count("audits against the model");
}

type Event = Awaited<ReturnType<typeof eventsOf>>[number];

function eventsOf(db: Database, campaignId: string) {
  return db.read.event.findMany({
    where: { campaignId },
    select: {
      id: true,
      at: true,
      kind: true,
      sequence: true,
      batchSequence: true,
      requestKey: true,
    },
    orderBy: { sequence: "asc" },
  });
}

/** The campaign must be at rest. Returns how many events it has, and how many answers were lost after a commit. */
export async function auditHistory(table: Table, db: Database, signal: AbortSignal) {
  const events = await eventsOf(db, table.campaignId);
  const acknowledged = matchReceipts(table, events);
  const open = acknowledged.filter(({ mutation }) => OPEN_MUTATIONS.has(mutation));
  // The listeners subscribed after the first event.
  const ids = events.slice(1).map(({ id }) => id);
  for (const listener of table.listeners) {
    const due = new Set(listener.role === "GM" ? ids : open.map(({ event }) => event.id));
    await auditListener(`${table.name}'s ${listener.role}`, listener.heard, ids, due, signal);
  }
  const lost = acknowledged.filter(
    ({ unanswered, event, sentAt }) => unanswered > 0 && event.at.getTime() < sentAt,
  );
  return { events: events.length, lostAnswers: lost.length };
}

/** Each accepted request is one batch of events, and there is no other batch. */
function matchReceipts({ name, receipts }: Table, events: readonly Event[]) {
  const byId = new Map(events.map((event) => [event.id, event]));
  // A stored key starts with its caller's id.
  const byKey = new Map(events.map((event) => [event.requestKey?.replace(/^\S+ /, ""), event]));
  const acknowledged = receipts.map((receipt) => {
    const { eventId, key } = receipt;
    const event = eventId ? byId.get(eventId) : byKey.get(key);
    return {
      ...receipt,
      event: event ?? assert.fail(`${key} was acknowledged, and its event is missing.`),
    };
  });
  const batches = new Set(acknowledged.map(({ event }) => event.batchSequence));
  assert(batches.size === receipts.length, `${name}: two requests were answered with one batch.`);

  const stray = events.find(({ batchSequence }) => !batches.has(batchSequence));
  assert(!stray, `${name} holds an event that no answer named: ${JSON.stringify(stray)}`);
  return acknowledged;
}

/** It must hear each that is `due`. Whether the others were secret depends on when they were read. */
async function auditListener(
  who: string,
  heard: readonly string[],
  ids: readonly string[],
  due: ReadonlySet<string>,
  signal: AbortSignal,
) {
  const [last, deadline] = [ids.findLast((id) => due.has(id)), Date.now() + PATIENCE_MS];
  await until(() => !last || heard.includes(last) || Date.now() > deadline, signal);
  const told = new Set(heard);
  const wanted = ids.filter((id) => due.has(id) || told.has(id));
  for (let index = 0; index < Math.max(heard.length, wanted.length); index++) {
    if (heard[index] !== wanted[index])
      assert.fail(
        `${who} heard ${heard[index]} where ${wanted[index]} was due, after ${index} events.`,
      );
  }
}
