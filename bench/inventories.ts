import assert from "node:assert/strict";
import { openDatabase } from "../src/db/database.js";
import { insert } from "../src/db/insert.js";
import { newId } from "../src/engine/ids.js";
import { cursorOfKey } from "../src/engine/reads/pages.js";
import { type Finding, milliseconds, rates, type Work } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

const ROUND_MS = 300;
const PARTY_SIZE = 6;
const PAGE_SIZE = 50;
const ITEMS_AT_ONCE = 5_000;

/** Only what the row holds, so that reading quotes can't hide the time to find the page. */
const ITEMS = "nodes { id name quantity value { text } rarity }";
const PAGE = `query ($id: ID!, $after: String) { character(id: $id) { items(after: $after) { ${ITEMS} } } }`;
const PARTY = `query ($id: ID!) { campaign(id: $id) { characters { nodes { items { ${ITEMS} } } } } }`;
const CAMPAIGN = `query ($id: ID!) { campaign(id: $id) { items { ${ITEMS} } } }`;
const WARES = `query ($id: ID!, $after: String) { shop(id: $id) { wares(after: $after) { nodes { name price { text } item { id quantity } } } } }`;

interface Holder {
  items: { nodes: { id: string }[] };
}

interface Hoard extends Table {
  /** The first character, or a shop. */
  ownerId: string | undefined;
  /** Newest first. */
  itemIds: string[];
}

export async function inventories(stage: Stage): Promise<Finding[]> {
  const [small, large] = [await hoardOf(stage, 100), await hoardOf(stage, 100_000)];
  const findings = [];
  for (const [work, read] of [
    ["An inventory's last page", lastPage],
    ["A party's first pages", partyPages],
    ["A campaign's first page", campaignPage],
  ] as const) {
    const rate = await rates(1, { small: read(small), large: read(large) }, ROUND_MS);
    findings.push({
      work: `${work}, 100,000 ÷ 100 items, ${stage.databaseName}`,
      figures: `${milliseconds(rate.large)} against ${milliseconds(rate.small)}`,
      result: rate.small / rate.large,
      bar: { atMost: 1.25 },
    });
  }
  return findings;
}

export async function wares(stage: Stage): Promise<Finding[]> {
  const [small, large] = [await hoardOf(stage, 100, "shop"), await hoardOf(stage, 100_000, "shop")];
  const rate = await rates(1, { small: lastWares(small), large: lastWares(large) }, ROUND_MS);
  return [
    {
      work: `A shop's last page of wares, 100,000 ÷ 100 stacks, ${stage.databaseName}`,
      figures: `${milliseconds(rate.large)} against ${milliseconds(rate.small)}`,
      result: rate.small / rate.large,
      bar: { atMost: 1.25 },
    },
  ];
}

function lastWares({ ask, ownerId: id, itemIds }: Hoard): Work {
  const after = cursorOfKey(itemIds[PAGE_SIZE] ?? "");
  return async () => {
    const { shop } = await ask<{ shop: { wares: { nodes: { item: { id: string } }[] } } }>(WARES, {
      id,
      after,
    });
    const nodes = shop.wares.nodes.map(({ item }) => item);
    assertHolds({ items: { nodes } }, itemIds.slice(0, PAGE_SIZE).reverse());
  };
}

function lastPage({ ask, characterIds: [id], itemIds }: Hoard): Work {
  const after = cursorOfKey(itemIds.at(-PAGE_SIZE - 1) ?? "");
  return async () => {
    const { character } = await ask<{ character: Holder }>(PAGE, { id, after });
    assertHolds(character, itemIds.slice(-PAGE_SIZE));
  };
}

function partyPages({ ask, campaignId: id, itemIds }: Hoard): Work {
  return async () => {
    const { campaign } = await ask<{ campaign: { characters: { nodes: Holder[] } } }>(PARTY, {
      id,
    });
    assertHolds(campaign.characters.nodes[0], itemIds.slice(0, PAGE_SIZE));
  };
}

function campaignPage({ ask, campaignId: id, itemIds }: Hoard): Work {
  return async () => {
    const { campaign } = await ask<{ campaign: Holder }>(CAMPAIGN, { id });
    assertHolds(campaign, itemIds.slice(0, PAGE_SIZE));
  };
}

function assertHolds(holder: Holder | undefined, ids: string[]): void {
  assert.deepEqual(
    holder?.items.nodes.map(({ id }) => id),
    ids,
  );
}

/** Grants one wand and copies its row, as so many grants would take too long. */
async function hoardOf(stage: Stage, count: number, holder?: "shop"): Promise<Hoard> {
  const location = await stage.database();
  const table = await openTable(await stage.forgebook(location), PARTY_SIZE);
  const ownerId = holder ? await openShop(table) : table.characterIds[0];
  const loot = { ownerId, item: { name: "Wand of Fireballs" } };
  await mutate(table.ask, "grantItem", "GrantItemInput", loot);
  const db = await openDatabase(location);
  const wand = await db.read.item.findFirstOrThrow();
  const copies = Array.from({ length: count - 1 }, (_, index) => ({
    ...wand,
    id: newId(table.campaignId),
    sequence: wand.sequence + index + 1,
  }));
  for (let start = 0; start < copies.length; start += ITEMS_AT_ONCE) {
    await db.write((tx) => insert(tx, "Item", copies.slice(start, start + ITEMS_AT_ONCE)));
  }
  await db.close();
  return { ...table, ownerId, itemIds: [wand, ...copies].map(({ id }) => id).reverse() };
}

async function openShop({ ask, campaignId }: Table): Promise<string> {
  const input = { campaignId, name: "The Anvil", open: true };
  const saved = await mutate<{ shop: { id: string } }>(
    ask,
    "saveShop",
    "SaveShopInput",
    input,
    "shop { id }",
  );
  return saved.shop.id;
}
