// The worst requests that we know of: how much memory each adds, and how long it holds up others.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type HeavyRequest, heavyRequests } from "./heavy-requests.js";
import { seedCampaigns } from "./large-campaign.js";
import { clientOf, type Finding, residentMb } from "./measure.js";
import { mutate, type Server, type Stage, type Table } from "./stage.js";

/** Leaves the cores to the server. No stall that matters is so short as to fall between. */
const PAUSE_MS = 10;

export async function limits(stage: Stage): Promise<Finding[]> {
  const database = await stage.database();
  const seeding = await stage.forgebook(database);
  const campaigns = await seedCampaigns(seeding);
  await seeding.stop();
  const findings: Finding[] = [];
  for (const request of heavyRequests(campaigns)) {
    // A process keeps memory that it has once used, so each request gets one of its own.
    const server = await stage.forgebook(database);
    const work = `${request.name}, ${stage.databaseName}`;
    findings.push(...(await measure(work, server, campaigns.neighbours, request)));
    await server.stop();
  }
  return findings;
}

export async function measure(
  work: string,
  server: Server,
  neighbours: Table,
  request: HeavyRequest,
): Promise<Finding[]> {
  const probes = probesOf(server, neighbours);
  for (const probe of Object.values(probes)) await probe();
  const [startMb, startMs] = [residentMb(server.pid).now, performance.now()];
  const answer = send(server, request);
  const [body, healthMs, readMs, writeMs] = await Promise.all([
    answer,
    longestWaitUntil(answer, probes.health),
    longestWaitUntil(answer, probes.read),
    longestWaitUntil(answer, probes.write),
  ]);
  const seconds = ((performance.now() - startMs) / 1_000).toFixed(1);
  return [
    {
      work: `${work}: MB added`,
      figures: `${describeAnswer(body, request)} in ${seconds} s`,
      result: residentMb(server.pid).peak - startMb,
      bar: { atMost: 150 },
    },
    {
      work: `${work}: ms for others' reads`,
      figures: `/healthz ${healthMs.toFixed(0)} ms, a campaign ${readMs.toFixed(0)} ms`,
      result: Math.max(healthMs, readMs),
      bar: { atMost: 250 },
    },
    {
      work: `${work}: ms for others' writes`,
      figures: "",
      result: writeMs,
      bar: { atMost: 1_000 },
    },
  ];
}

function probesOf(
  { url }: Server,
  { campaignId, token }: Table,
): Record<"health" | "read" | "write", () => Promise<unknown>> {
  const ask = clientOf(url, token);
  return {
    async health() {
      assert.deepEqual(await (await fetch(new URL("/healthz", url))).json(), { status: "ok" });
    },
    async read() {
      const data = await ask("query ($id: ID!) { campaign(id: $id) { id } }", { id: campaignId });
      assert.deepEqual(data, { campaign: { id: campaignId } });
    },
    write: () => mutate(ask, "grantGold", "GoldInput", { ownerId: campaignId, amount: 1 }),
  };
}

async function longestWaitUntil(
  end: Promise<unknown>,
  probe: () => Promise<unknown>,
): Promise<number> {
  const state = { hasEnded: false, longestMs: 0 };
  void Promise.allSettled([end]).then(() => (state.hasEnded = true));
  while (!state.hasEnded) {
    await sleep(PAUSE_MS);
    const startMs = performance.now();
    await probe();
    state.longestMs = Math.max(state.longestMs, performance.now() - startMs);
  }
  return state.longestMs;
}

async function send({ url }: Server, { token, query, variables }: HeavyRequest): Promise<string> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: token ? `Bearer ${token}` : "" },
    body: JSON.stringify({ query, variables }),
  });
  return response.text();
}

/** Checks that the request went as far as it was meant to. */
function describeAnswer(body: string, { name, ends }: HeavyRequest): string {
  const { data, errors } = JSON.parse(body) as {
    data?: { change?: { problems: unknown[] } } | null;
    errors?: { extensions: { code: string; limit?: string } }[];
  };
  const { code = "answered", limit = code } = errors?.[0]?.extensions ?? {};
  assert.equal(limit, ends, `${name}: ${JSON.stringify(errors?.[0])}`);
  assert.equal(data?.change?.problems[0], undefined, `${name}: ${body.slice(0, 500)}`);
  return `${ends === "answered" ? ends : `ended by ${ends}`}, ${Math.round(body.length / 1_000)} kB`;
}
