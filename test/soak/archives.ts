// Each campaign's archive must import, on any database, to a campaign that gives the same answers.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { askAll } from "../released/answers.js";
import { ADMIN_TOKEN } from "../support/cli.js";
import type { Client } from "./client.js";
import type { Table } from "./table.js";

const QUERIES = readFileSync(new URL("../released/pin/queries.graphql", import.meta.url), "utf8");
const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };

/** No fault may strike meanwhile. An archive that fails is kept, and the finding says where. */
export async function auditArchive(table: Table, home: Client, hosts: readonly Client[]) {
  const { name, campaignId, players } = table;
  const archive = await exportFrom(home, campaignId);
  const characterIds = players[0]?.own ?? [];
  try {
    const answers = await answersOf(home, campaignId, characterIds);
    for (const host of hosts) {
      const copyId = await importTo(host, archive);
      const renamed = (text: string) => text.replaceAll(copyId, campaignId);
      const copy = renamed(await exportFrom(host, copyId));
      assert.deepEqual(contentsOf(copy), contentsOf(archive));
      const copyIds = characterIds.map((id) => id.replace(campaignId, copyId));
      assert.deepEqual(await answersOf(host, copyId, copyIds), answers);
      home.tally.count(`archives imported on ${host === home ? "the same" : "the other"} database`);
    }
  } catch (cause) {
    const file = join(mkdtempSync(join(tmpdir(), "forgebook-soak-")), "archive.json");
    writeFileSync(file, archive);
    throw new Error(`${name}'s archive, kept as ${file}, doesn't restore it.`, { cause });
  }
}

const contentsOf = (archive: string) => ({ ...JSON.parse(archive), exportedAt: null });

/** The GM's, and those of a player with a new seat, as an archive holds none. */
async function answersOf(client: Client, campaignId: string, characterIds: string[]) {
  const url = String(client.anyUrl());
  const gm = await askAll(url, ADMIN_TOKEN, QUERIES, campaignId);
  const input = { campaignId, role: "PLAYER", label: "Auditor", characterIds };
  const seat = await client.mutate({ mutation: "createAccessToken", token: ADMIN_TOKEN, input });
  // The character's creation may have been undone.
  return {
    gm,
    player: seat.refusal ?? (await askAll(url, seat.payload.token, QUERIES, campaignId)),
  };
}

async function exportFrom(client: Client, campaignId: string) {
  const url = new URL(`/campaigns/${campaignId}/archive.json`, client.anyUrl());
  const response = await fetch(url, { headers });
  assert(response.ok, `The export of ${campaignId} answered ${response.status}.`);
  return response.text();
}

async function importTo(client: Client, body: string): Promise<string> {
  const url = new URL("/campaigns/import", client.anyUrl());
  const answer: any = await (await fetch(url, { method: "POST", headers, body })).json();
  return answer.campaignId ?? assert.fail(JSON.stringify(answer));
}
