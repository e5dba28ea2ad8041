// One batch of changes on its way to a campaign's many subscribers.
import assert from "node:assert/strict";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { seatAt, times } from "./large-campaign.js";
import type { Finding } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

const SUBSCRIBERS = 500;
const PARTY_SIZE = 6;
const CHANGES = 50;

const SUBSCRIPTION = `subscription ($campaignId: ID!, $after: String) {
  campaignEvents(campaignId: $campaignId, after: $after) {
    cursor kind summary memo
    entries { amount { text } balanceAfter { text } }
    characters { id name purse { balance { cp } } }
  }
}`;

type Memos = AsyncIterator<{ data?: { campaignEvents: { memo: string } } | null }>;

export async function subscribers(stage: Stage): Promise<Finding[]> {
  const release = process.env.RELEASE_1_1_0;
  if (!release) return [];
  const [ours, theirs] = [await secondsToDeliver(stage), await secondsToDeliver(stage, release)];
  return [
    {
      work: `50 changes to 500 subscribers, time ÷ 1.1.0's, ${stage.databaseName}`,
      figures: `${ours.toFixed(1)} s against ${theirs.toFixed(1)} s`,
      result: ours / theirs,
      bar: { atMost: 0.25 },
    },
  ];
}

/** Each has a socket and a seat of its own: a GM's, an observer's, or that of one of six players. */
async function secondsToDeliver(stage: Stage, checkout?: string): Promise<number> {
  const server = await stage.forgebook(await stage.database(), checkout);
  const table = await openTable(server, PARTY_SIZE);
  const { ask, campaignId, characterIds } = table;
  const kinds: [role: string, characterIds: string[]][] = [
    ["GM", []],
    ["OBSERVER", []],
  ];
  for (const id of characterIds) kinds.push(["PLAYER", [id]]);
  const tokens = [];
  while (tokens.length < SUBSCRIBERS) {
    tokens.push(await seatAt(table, ...(kinds[tokens.length % kinds.length] ?? assert.fail())));
  }
  const variables = { campaignId, after: await latestCursor(table) };
  const url = server.url.replace("http", "ws");
  const clients = tokens.map((token) =>
    createClient({
      url,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${token}` },
    }),
  );
  const streams = clients.map(
    (client) => client.iterate({ query: SUBSCRIPTION, variables }) as Memos,
  );

  const deliver = async (memos: string[]): Promise<number> => {
    const changes = memos.map((memo, index) => ({
      spendGold: { ownerId: characterIds[index % PARTY_SIZE], amount: 1, memo },
    }));
    const start = performance.now();
    await mutate(ask, "applyChanges", "ApplyChangesInput", { campaignId, changes });
    await Promise.all(streams.map((stream) => receive(stream, memos)));
    return (performance.now() - start) / 1_000;
  };
  await deliver(["All are listening"]);
  const seconds = await deliver(times(CHANGES, (index) => `Round ${index}`));
  for (const client of clients) await client.dispose();
  await server.stop();
  return seconds;
}

async function latestCursor({ ask, campaignId }: Table): Promise<string | undefined> {
  const { campaign } = await ask<{ campaign: { events: { nodes: { cursor: string }[] } } }>(
    "query ($campaignId: ID!) { campaign(id: $campaignId) { events(first: 1) { nodes { cursor } } } }",
    { campaignId },
  );
  return campaign.events.nodes[0]?.cursor;
}

async function receive(stream: Memos, memos: readonly string[]): Promise<void> {
  for (const memo of memos) {
    const next = await stream.next();
    assert.equal(next.done ? null : next.value.data?.campaignEvents.memo, memo);
  }
}
