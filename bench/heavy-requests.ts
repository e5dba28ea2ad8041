// Requests that go as far as the limits allow, each in another way, and the campaign that they read.
import { MAX_PAGE_SIZE } from "../src/campaign/reads/pages.js";
import { LIMITS } from "../src/server/limits.js";
import { clientOf } from "./measure.js";
import {
  MASTER,
  MOST_CHARACTERS,
  ODDS_TRAP,
  ringOf,
  SPELL_NAMES,
  TUNING_ARGUMENTS,
} from "./questions.js";
import { mutate, openTable, type Server, type Table } from "./stage.js";

const RICH_LEDGERS = 100;
const LONGEST_MEMO = "ü".repeat(2_000);

export interface HeavyRequest {
  name: string;
  token?: string;
  query: string;
  variables?: object;
  /** "answered", or the limit or the code that ends it. */
  ends: string;
}

/** The largest party, whose first hundred have a full page of entries with the longest memos. */
export async function seedLargeCampaign(server: Server): Promise<Table> {
  const table = await openTable(server, MOST_CHARACTERS, MASTER);
  const { campaignId, characterIds, token } = table;
  const ask = clientOf(server.url, token);
  for (let index = 0; index < MAX_PAGE_SIZE; index++) {
    const share = {
      characterIds: characterIds.slice(0, RICH_LEDGERS),
      amount: 100,
      memo: LONGEST_MEMO,
    };
    await mutate(ask, "splitGold", "SplitGoldInput", share);
    const design = ringOf(SPELL_NAMES.slice(index, index + 25));
    await mutate(ask, "createRecipe", "CreateRecipeInput", { campaignId, design });
  }
  await server.stop();
  return table;
}

const aliased = (count: number, field: string | ((index: number) => string)): string =>
  Array.from(
    { length: count },
    (_, index) => `a${index}: ${typeof field === "string" ? field : field(index)}`,
  ).join(" ");

export function heavyRequests(table: Table): HeavyRequest[] {
  return [
    ...anonymousRequests(),
    ...gmRequests(table).map((each) => ({ ...each, token: table.token })),
  ];
}

function anonymousRequests(): HeavyRequest[] {
  const sevenPages = (selection: string): string =>
    `{ ${aliased(7, "spells(first: 200) { nodes { ...F } }")} } fragment F on Spell { ${selection} }`;
  const spells = Array.from({ length: LIMITS.variableValues / 2 - 5 }, () => ({ name: "" }));
  const odds =
    "odds(target: { armorClass: 20, reflexBonus: 5, hitPoints: 300 }) { distribution { damage chance } }";
  return [
    {
      name: "Long aliases",
      query: sevenPages(`${"a".repeat(LIMITS.nameCharacters)}: level `.repeat(11)),
      ends: "answered",
    },
    {
      name: "Many fields",
      query: sevenPages(`${aliased(26, "name")} ${"level ".repeat(100)}`),
      ends: "answered",
    },
    {
      name: "Introspection",
      query: `{ __schema { types { fields { type { ofType { fields { ${aliased(30, "description")} } } } } } } }`,
      ends: "answered",
    },
    {
      name: "Tunings",
      query: `{ ${aliased(25, `tuneTrap(${TUNING_ARGUMENTS}) { options { quote { statBlock } } }`)} }`,
      ends: "answered",
    },
    {
      name: "Odds",
      query: `{ quoteTrap(design: ${ODDS_TRAP}) { quote { ${aliased(100, odds)} } } }`,
      ends: "cost",
    },
    {
      name: "Large variables",
      query: `query ($design: ItemDesignInput!) { ${aliased(200, "quoteItem(design: $design) { problems { message } }")} }`,
      variables: { design: { ...ringOf([]), spells } },
      ends: "cost",
    },
    {
      name: "Long search",
      query: `query ($filter: SpellFilter) { ${aliased(1, "spells(filter: $filter) { nodes { name } }")} }`,
      variables: { filter: { name: "é ".repeat(LIMITS.bodyBytes / 4) } },
      ends: "answered",
    },
  ];
}

function gmRequests({ campaignId, characterIds }: Table): HeavyRequest[] {
  const campaign = (selection: string): string =>
    `{ campaign(id: "${campaignId}") { ${selection} } }`;
  const party = (size: number, selection: string): string =>
    `characters(first: ${size}) { nodes { ${selection} } }`;
  const ledgers = (size: number, selection: string): string =>
    campaign(party(size, `purse { entries(first: 200) { nodes { ${selection} } } }`));
  const spend = `spendGold(input: { ownerId: "${String(characterIds.at(-1))}", amount: 1 }) { event { id } }`;
  const lines = "\n".repeat(LIMITS.queryLines - 10);
  return [
    { name: "Long memos", query: ledgers(10, "memo"), ends: "answered" },
    { name: "All ledgers", query: ledgers(200, "amount { cp text } event { id }"), ends: "cost" },
    {
      name: "Rereading the party",
      query: campaign(aliased(200, (index) => party(200 - index, "id"))),
      ends: "cost",
    },
    {
      name: "Lists of spells",
      query: campaign(party(200, aliased(200, "spells"))),
      ends: "answerBytes",
    },
    {
      name: "Fields that wait",
      query: campaign(party(200, aliased(200, "campaign { id }"))),
      ends: "answered",
    },
    {
      name: "Circles",
      query: campaign(party(200, `campaign { ${party(200, `campaign { ${party(200, "id")} }`)} }`)),
      ends: "cost",
    },
    {
      name: "Resolver errors",
      query:
        lines +
        campaign(
          party(200, aliased(100, 'purse { character { projects(after: "?") { nodes { id } } } }')),
        ),
      ends: "BAD_USER_INPUT",
    },
    {
      name: "Null arguments",
      query: `query ($n: Int) ${lines}${campaign(party(200, aliased(55, "purse { character { projects(first: $n) { nodes { id } } } }")))}`,
      variables: { n: null },
      ends: "BAD_USER_INPUT",
    },
    {
      name: "Recipes' cards",
      query: campaign(
        `recipes(first: 200) { nodes { ${aliased(30, "quote { card foundryItem }")} } }`,
      ),
      ends: "answerBytes",
    },
    {
      name: "Suggestions",
      query: campaign(party(12, "craftableItems(first: 200) { nodes { designJson } }")),
      ends: "answered",
    },
    {
      name: "Crafters",
      query: `query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote { ${aliased(10, `crafters(campaignId: "${campaignId}", first: 200) { nodes { eligibility { eligible } } }`)} } } }`,
      variables: { design: ringOf(SPELL_NAMES.slice(-25)) },
      ends: "answered",
    },
    { name: "Totals", query: campaign(party(200, "purse { totals { kind } }")), ends: "answered" },
    { name: "Writes", query: `mutation { ${aliased(125, spend)} }`, ends: "answered" },
  ];
}
