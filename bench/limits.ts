// The worst requests that we know of: how much memory each adds, and how long it holds up /healthz.
import assert from "node:assert/strict";
import type { DatabaseLocation } from "../src/db/database.js";
import { type Finding, residentMb } from "./measure.js";
import { ADMIN_TOKEN, type Server, type Stage } from "./stage.js";
import { type HeavyRequest, heavyRequests } from "./heavy-requests.js";
import { seedLargeCampaign } from "./large-campaign.js";

export async function limits(stage: Stage): Promise<Finding[]> {
  const database = await stage.database();
  const campaign = await seedLargeCampaign(await stage.forgebook(database));
  const findings: Finding[] = [];
  for (const request of heavyRequests(campaign)) {
    const { outcome, addedMb, longestWaitMs } = await onFreshServer(stage, database, request);
    const work = `${request.name}, ${stage.databaseName}`;
    findings.push(
      { work: `${work}: MB added`, figures: outcome, result: addedMb, bar: { atMost: 150 } },
      {
        work: `${work}: ms for /healthz`,
        figures: "",
        result: longestWaitMs,
        bar: { atMost: 250 },
      },
    );
  }
  return findings;
}

/** A process keeps memory that it has once used, so each request gets one of its own. */
async function onFreshServer(
  stage: Stage,
  database: DatabaseLocation,
  request: HeavyRequest,
): Promise<{ outcome: string; addedMb: number; longestWaitMs: number }> {
  const server = await stage.forgebook(database);
  await send(server, { token: ADMIN_TOKEN, query: "{ campaigns { nodes { name } } }" });
  await waitForHealth(server);
  const before = residentMb(server.pid);
  const answered = new AbortController();
  const watching = watch(server, answered.signal);
  const body = await send(server, request).finally(() => {
    answered.abort();
  });
  const { peakMb, longestWaitMs } = await watching;
  await server.stop();
  return { outcome: describeAnswer(body, request), addedMb: peakMb - before, longestWaitMs };
}

async function watch(
  server: Server,
  until: AbortSignal,
): Promise<{ peakMb: number; longestWaitMs: number }> {
  let [peakMb, longestWaitMs] = [0, 0];
  do {
    longestWaitMs = Math.max(longestWaitMs, await waitForHealth(server));
    peakMb = Math.max(peakMb, residentMb(server.pid));
  } while (!until.aborted);
  return { peakMb, longestWaitMs };
}

async function waitForHealth({ url }: Server): Promise<number> {
  const start = performance.now();
  assert.deepEqual(await (await fetch(new URL("/healthz", url))).json(), { status: "ok" });
  return performance.now() - start;
}

async function send(
  { url }: Server,
  { token, query, variables }: Omit<HeavyRequest, "name" | "ends">,
): Promise<string> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: token ? `Bearer ${token}` : "" },
    body: JSON.stringify({ query, variables }),
  });
  return response.text();
}

/** Checks that the request went as far as it was meant to. */
function describeAnswer(body: string, { name, ends }: HeavyRequest): string {
  const { errors } = JSON.parse(body) as {
    errors?: { extensions: { code: string; limit?: string } }[];
  };
  const { code = "answered", limit = code } = errors?.[0]?.extensions ?? {};
  assert.equal(limit, ends, `${name}: ${JSON.stringify(errors?.[0])}`);
  return `${ends === "answered" ? ends : `ended by ${ends}`}, ${Math.round(body.length / 1_000)} kB`;
}
