// Hiding secrets: each read of a long campaign, as a player over the same as the GM.
import assert from "node:assert/strict";
import { longArchive } from "../test/interchange/archive/support.js";
import { type Ask, clientOf, type Finding, milliseconds, rates } from "./measure.js";
import { ADMIN_TOKEN, mutate, type Stage } from "./stage.js";

const EVENTS = 100_000;
const ROUND_MS = 100;

const ENTRY = "amount { cp } kind event { summary }";
const READS = {
  "projects(status: IN_PROGRESS)": "projects(status: IN_PROGRESS) { nodes { name } }",
  projects: "projects { nodes { name crafter { name } } }",
  trapGroups: "trapGroups { nodes { name } }",
  traps: "traps { nodes { name } }",
  "traps(status: DESIGNED)": "traps(status: DESIGNED) { nodes { name } }",
  recipes: "recipes { nodes { name } }",
  events: "events { nodes { summary } }",
  "events(kind: TRAP_CREATED)": "events(kind: TRAP_CREATED) { nodes { summary } }",
  entries: `treasury { entries { nodes { ${ENTRY} } } }`,
  totals: "treasury { totals { kind total { cp } } }",
  items: "characters { nodes { items { nodes { name } } } }",
};

export async function secrets(stage: Stage): Promise<Finding[]> {
  const { url } = await stage.forgebook(await stage.database());
  const imported = await fetch(new URL("/campaigns/import", url), {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    body: JSON.stringify(longArchive(EVENTS)),
  });
  assert.equal(imported.status, 201);
  const { campaignId } = (await imported.json()) as { campaignId: string };
  const askAs = async (role: string, characterIds: string[]): Promise<Ask> => {
    const input = { campaignId, role, label: role, characterIds };
    const admin = clientOf(url, ADMIN_TOKEN);
    const { token } = await mutate<{ token: string }>(
      admin,
      "createAccessToken",
      "CreateAccessTokenInput",
      input,
      "token",
    );
    return clientOf(url, token);
  };
  const [gm, player] = [await askAs("GM", []), await askAs("PLAYER", [`${campaignId}_weaver`])];

  const findings = [];
  for (const [name, selection] of Object.entries(READS)) {
    const read = (ask: Ask) => async (): Promise<void> => {
      const { campaign } = await ask<{ campaign: object | null }>(
        `{ campaign(id: "${campaignId}") { ${selection} } }`,
      );
      assert.ok(campaign);
    };
    const rate = await rates(1, { gm: read(gm), player: read(player) }, ROUND_MS);
    findings.push({
      work: `Player ÷ GM, ${name}, ${stage.databaseName}`,
      figures: `${milliseconds(rate.player)}, ${milliseconds(rate.gm)}`,
      result: rate.gm / rate.player,
      bar: { atMost: 2 },
    });
  }
  return findings;
}
