import type { Api } from "./api.js";
import { openTable } from "./table.js";

export async function openShop(gm: Api, campaignId: string, terms = {}): Promise<string> {
  const input = { campaignId, name: "The Anvil", open: true, ...terms };
  return (await gm.must("saveShop", input)).shop.id;
}

/** A table with an open shop, and a player of its hatter. */
export async function openTown(admin: Api, terms = {}, houseRules = {}) {
  const table = await openTable(admin, { houseRules });
  const shopId = await openShop(table.gm, table.campaignId, terms);
  return { ...table, shopId, player: await table.playerOf(table.characterId) };
}

/** In copper, or null. */
export async function offerOf(api: Api, shopId: string, itemId: string, quantity?: number) {
  const selection = `offer(itemId: "${itemId}", quantity: ${quantity ?? "null"}) { cp }`;
  return (await api.get("shop", shopId, selection)).offer?.cp ?? null;
}

export async function reasonsOf(api: Api, mutation: string, input: Record<string, unknown>) {
  const { why } = await api.attempt(mutation, input, "why: problems { reason }");
  return why.map(({ reason }: { reason: string }) => reason);
}

/** Every spreadsheet that the caller can get of a campaign and of these owners. */
export async function spreadsheets(api: Api, campaignId: string, ownerIds: string[] = []) {
  const paths = [`campaigns/${campaignId}`, ...ownerIds.map((id) => `purses/${id}`)].flatMap(
    (path) => [`/${path}/ledger.csv`, `/${path}/inventory.csv`],
  );
  const texts = [];
  for (const path of paths)
    texts.push(await (await fetch(new URL(path, api.url), { headers: api.headers })).text());
  return texts.join("\n");
}
