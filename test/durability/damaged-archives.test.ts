// A damaged archive of today's version is refused by name, or makes a campaign that can be played on.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { damagedJson, runs } from "../fuzz/inputs.js";
import { askAll } from "../released/answers.js";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openShop } from "../support/shops.js";
import { HAT, openTable } from "../support/table.js";

const on = useServer();
const QUERIES = readFileSync(new URL("../released/pin/queries.graphql", import.meta.url), "utf8");
const SLOW = 900_000;

/** It has what the golden archive, of version 1, lacks. */
let archive: any;
let words: string[];

beforeAll(async () => {
  const { gm, campaignId, characterId: ownerId, playerOf } = await openTable(on.admin);
  const months = [{ name: "Thaw", days: 30, leapDays: 1 }];
  await gm.must("setCalendar", {
    campaignId,
    months,
    leapEvery: 4,
    today: { year: 1, month: 1, day: 1 },
  });
  const lantern = {
    name: "Lantern",
    rarity: "RARE",
    category: "WAND",
    charges: 3,
    spells: ["Web"],
  };
  await gm.must("saveMagicItem", { campaignId, item: { ...lantern, rechargeDice: "1d3" } });
  await gm.must("grantItem", {
    ownerId,
    item: { name: "Lantern", unidentifiedAs: "Lamp", cursed: true },
  });
  const shopId = await openShop(gm, campaignId, { equipment: ["WEAPON"] });
  const rent = { name: "Rent", fromOwnerId: ownerId, amount: 1, everyDays: 1, times: 9 };
  await gm.must("createStandingOrder", { campaignId, ...rent });
  await gm.must("passTime", { campaignId, days: 1 });
  const changes = [
    { grantGold: { ownerId, amount: "5 gp", memo: "Found" } },
    { buyFromShop: { shopId, ownerId, name: "Dagger", quantity: 2 } },
    { startItemProject: { characterId: ownerId, design: HAT } },
    { logDowntime: { projectId: "$2", days: 1 } },
  ];
  await (await playerOf(ownerId)).must("createProposal", { campaignId, changes });
  archive = await (await exportOf(campaignId)).json();
  words = [campaignId, ownerId, shopId, "$0", "$9", "WAITING", "character", "1d6"];
});

const exportOf = (campaignId: string) =>
  fetch(new URL(`/campaigns/${campaignId}/archive.json`, on.server.url), {
    headers: on.admin.headers,
  });

async function importOf(body: string) {
  const upload = { method: "POST", headers: on.admin.headers, body };
  const response = await fetch(new URL("/campaigns/import", on.server.url), upload);
  return { status: response.status, ...((await response.json()) as { campaignId?: string }) };
}

/** Any error but a refusal is thrown. */
async function playOn(campaignId: string) {
  const { admin, server } = on;
  await askAll(server.url, server.adminToken, QUERIES, campaignId);
  const selection = "proposals { nodes { id problems { message } } }";
  for (const { id } of (await admin.get("campaign", campaignId, selection)).proposals.nodes)
    await admin.attempt("answerProposal", { proposalId: id, accept: true });
  await admin.attempt("passTime", { campaignId, days: 2 });
  await expectSound(server.location, campaignId);
  expect(await importOf(await (await exportOf(campaignId)).text())).toMatchObject({ status: 201 });
}

async function fuzzImports(archives: fc.Arbitrary<object>, count: number) {
  let imported = 0;
  const property = fc.asyncProperty(archives, async (damaged) => {
    const { status, campaignId } = await importOf(JSON.stringify(damaged));
    expect([201, 422]).toContain(status);
    if (!campaignId) return;
    imported++;
    await playOn(campaignId);
  });
  await fc.assert(property, { ...runs(count), endOnFailure: true });
  // Most damage disagrees with the history, and is refused.
  expect(imported).toBeGreaterThan(0);
}

const damaged = (part: object) =>
  damagedJson(JSON.stringify(part), words).map((json): any => JSON.parse(json));

it("imports or refuses a damaged archive", { timeout: SLOW }, () => {
  const sections = [
    "campaign",
    "shops",
    "magicItems",
    "standingOrders",
    "items",
    "proposals",
    "events",
  ];
  const archives = sections.map((key) =>
    damaged(archive[key]).map((part) => ({ ...archive, [key]: part })),
  );
  return fuzzImports(fc.oneof(...archives), 120);
});

it("accepts or refuses a proposal whose stored changes are damaged", { timeout: SLOW }, () => {
  const [proposal] = archive.proposals;
  const archives = damaged(JSON.parse(proposal.changes.value)).map((changes) => ({
    ...archive,
    proposals: [{ ...proposal, changes: { ...proposal.changes, value: JSON.stringify(changes) } }],
  }));
  return fuzzImports(archives, 30);
});
