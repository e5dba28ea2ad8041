// The import of a long archive.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { longArchive } from "../test/interchange/archive/support.js";
import type { Finding } from "./measure.js";
import { ADMIN_TOKEN, mutate, openTable, type Stage } from "./stage.js";

const EVENTS = 100_000;
/** A neighbour who wrote without a pause would take a share of the time that is measured. */
const WRITE_PAUSE_MS = 250;

/** One import each, as the baseline's takes a minute. */
export async function importing(stage: Stage): Promise<Finding[]> {
  const archive = Buffer.from(JSON.stringify(longArchive(EVENTS)));
  const ours = await importBesideWrites(stage, archive);
  const findings: Finding[] = [
    {
      work: `Longest wait in seconds beside an import, ${stage.databaseName}`,
      figures: `in the ${ours.seconds.toFixed(1)} s that 100,000 events took`,
      result: ours.longestWaitMs / 1_000,
      bar: { atMost: 1 },
    },
  ];
  const release = process.env.RELEASE_1_1_0;
  if (!release) return findings;
  const theirs = await importBesideWrites(stage, archive, release);
  return findings.concat({
    work: `Import of 100,000 events, time ÷ 1.1.0's, ${stage.databaseName}`,
    figures: `${ours.seconds.toFixed(1)} s against ${theirs.seconds.toFixed(1)} s`,
    result: ours.seconds / theirs.seconds,
    bar: { atMost: 0.5 },
  });
}

async function importBesideWrites(
  stage: Stage,
  body: Buffer<ArrayBuffer>,
  checkout?: string,
): Promise<{ seconds: number; longestWaitMs: number }> {
  const server = await stage.forgebook(await stage.database(), checkout);
  const { ask, characterIds } = await openTable(server, 1);
  const startedAtMs = performance.now();
  let seconds: number | undefined;
  const imported = fetch(new URL("/campaigns/import", server.url), {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    body,
  }).finally(() => (seconds = (performance.now() - startedAtMs) / 1_000));
  let longestWaitMs = 0;
  while (seconds === undefined) {
    const start = performance.now();
    await mutate(ask, "spendGold", "GoldInput", { ownerId: characterIds[0], amount: "1 cp" });
    longestWaitMs = Math.max(longestWaitMs, performance.now() - start);
    await sleep(WRITE_PAUSE_MS);
  }
  assert.equal((await imported).status, 201);
  await server.stop();
  return { seconds, longestWaitMs };
}
