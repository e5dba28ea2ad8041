// The campaigns that the worst requests work on.
import { MAX_PAGE_SIZE } from "../src/engine/reads/pages.js";
import { MAX_CHANGES } from "../src/engine/write/apply-changes.js";
import { MAX_ROWS } from "../src/interchange/spreadsheet/grid.js";
import { MAX_NOTE_LENGTH } from "../src/rules/validation.js";
import { MASTER, MOST_CHARACTERS, ringOf, SPELL_NAMES } from "./questions.js";
import { mutate, openTable, type Server, type Table } from "./stage.js";

const RICH_LEDGERS = 100;
const LONGEST_MEMO = "ü".repeat(MAX_NOTE_LENGTH);
const SHOP_DELIVERIES = 20;

export interface Campaigns {
  /** The largest party, with the most standing orders. Its first hundred have the longest memos. */
  crowd: Table;
  /** Its first character has imported the longest ledger, and its last has a player. */
  chronicle: Table & { importId: string; playerToken: string; shopId: string };
  /** Has no part in any of it. */
  neighbours: Table;
}

export async function seedCampaigns(server: Server): Promise<Campaigns> {
  return {
    crowd: await seedCrowd(server),
    chronicle: await seedChronicle(server),
    neighbours: await openTable(server, 1),
  };
}

export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** With its heading, it has all the rows that a spreadsheet may. */
export function longestLedger(): string {
  const rows = times(MAX_ROWS - 1, (index) => `Wages of day ${index},${(index % 9) + 1} gp`);
  return ["Description,Amount", ...rows].join("\n");
}

/** Nearly all the cells that a spreadsheet may have. */
export function widestLedger(): string {
  const cells = (make: (column: number) => string): string => times(48, make).join();
  const rows = times(MAX_ROWS - 1, (index) => `1,${cells((at) => `x${(index + at) % 50}`)}`);
  return [`Amount,${cells(() => "Notes")}`, ...rows].join("\n");
}

export function largestActor(): string {
  const items = [
    { type: "class", name: "Bard", system: { levels: 20 } },
    ...times(999, (index) => ({ type: "spell", name: `Spell ${index}`, system: { level: 1 } })),
    ...times(2_000, (index) => ({ type: "loot", name: `Trinket no. ${index}` })),
  ];
  const scores = ["str", "dex", "con", "int", "wis", "cha"].map(
    (name) => [name, { value: 10 }] as const,
  );
  const system = { abilities: Object.fromEntries(scores) };
  return JSON.stringify({ type: "character", name: "Hoarder", system, items });
}

export function seatAt(
  { ask, campaignId }: Table,
  role: string,
  characterIds: string[],
): Promise<string> {
  const input = { campaignId, role, label: role.toLowerCase(), characterIds };
  return mutate<{ token: string }>(
    ask,
    "createAccessToken",
    "CreateAccessTokenInput",
    input,
    "token",
  ).then(({ token }) => token);
}

async function seedCrowd(server: Server): Promise<Table> {
  const table = await openTable(server, MOST_CHARACTERS, MASTER);
  const { campaignId, characterIds } = table;
  const share = {
    characterIds: characterIds.slice(0, RICH_LEDGERS),
    amount: 100,
    memo: LONGEST_MEMO,
  };
  const order = { campaignId, name: "Dues", amount: 1, everyDays: 1 };
  await applyAll(table, [
    ...times(MAX_PAGE_SIZE, () => ({ splitGold: share })),
    ...times(MAX_PAGE_SIZE, (index) => ({
      createRecipe: { campaignId, design: ringOf(SPELL_NAMES.slice(index, index + 25)) },
    })),
    ...characterIds.flatMap((fromOwnerId, index) => [
      { createStandingOrder: { ...order, fromOwnerId, toOwnerId: characterIds.at(index - 1) } },
      { createStandingOrder: { ...order, fromOwnerId } },
    ]),
  ]);
  return table;
}

async function seedChronicle(server: Server): Promise<Campaigns["chronicle"]> {
  const table = await openTable(server, 3, MASTER);
  const { ask, campaignId, characterIds } = table;
  const ledger = { ownerId: characterIds[0], csv: longestLedger() };
  const { event } = await mutate<{ event: { id: string } }>(
    ask,
    "importLedger",
    "ImportLedgerInput",
    ledger,
    "event { id }",
  );
  const anvil = { campaignId, name: "The Anvil", open: true };
  const { shop } = await mutate<{ shop: { id: string } }>(
    ask,
    "saveShop",
    "SaveShopInput",
    anvil,
    "shop { id }",
  );
  const wands = { ownerId: shop.id, item: { name: "Wand of Fireballs", quantity: 100 } };
  await applyAll(
    table,
    times(SHOP_DELIVERIES, () => ({ grantItem: wands })),
  );
  const playerToken = await seatAt(table, "PLAYER", characterIds.slice(-1));
  return { ...table, importId: event.id, playerToken, shopId: shop.id };
}

async function applyAll({ ask, campaignId }: Table, changes: object[]): Promise<void> {
  for (let start = 0; start < changes.length; start += MAX_CHANGES) {
    const input = { campaignId, changes: changes.slice(start, start + MAX_CHANGES) };
    await mutate(ask, "applyChanges", "ApplyChangesInput", input);
  }
}
