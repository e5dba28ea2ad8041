// Requests that go as far as the limits allow, each in another way.
import { LIMITS } from "../src/server/limits.js";
import { ODDS_TRAP, ringOf, SPELL_NAMES, TUNING_ARGUMENTS } from "./questions.js";
import type { Table } from "./stage.js";

export interface HeavyRequest {
  name: string;
  /** "answered", or the limit or the code that ends it. */
  ends: string;
  query: string;
  variables?: object;
  token?: string;
}

type Row = [name: string, ends: string, query: string, variables?: object];

export function heavyRequests(table: Table): HeavyRequest[] {
  const by =
    (token?: string) =>
    ([name, ends, query, variables]: Row): HeavyRequest => ({
      name,
      ends,
      query,
      variables,
      token,
    });
  return [
    ...[...largeAnswers(), ...largeInputs()].map(by()),
    ...gmRequests(table).map(by(table.token)),
  ];
}

function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function aliased(count: number, field: string, prefix = "a"): string {
  return times(count, (index) => `${prefix}${index}: ${field}`).join(" ");
}

// prettier-ignore
function largeAnswers(): Row[] {
  const sevenPages = (selection: string): string =>
    `{ ${aliased(7, "spells(first: 200) { nodes { ...F } }")} } fragment F on Spell { ${selection} }`;
  const odds = "odds(target: { armorClass: 20, reflexBonus: 5, hitPoints: 300 }) { distribution { damage chance } }";
  return [
    ["Long aliases", "answered", sevenPages(aliased(11, "level", "a".repeat(LIMITS.nameCharacters - 2)))],
    ["Introspection", "answered", `{ __schema { types { fields { type { ofType { fields { ${aliased(80, "description")} } } } } } } }`],
    ["Tunings", "answered", `{ ${aliased(25, `tuneTrap(${TUNING_ARGUMENTS}) { options { quote { statBlock } } }`)} }`],
    ["Odds", "cost", `{ quoteTrap(design: ${ODDS_TRAP}) { quote { ${aliased(100, odds)} } } }`],
  ];
}

// prettier-ignore
function largeInputs(): Row[] {
  const quotes = (count: number): string =>
    `query ($design: ItemDesignInput!) { ${aliased(count, "quoteItem(design: $design) { problems { message } }")} }`;
  const keyed = (count: number): object => Object.fromEntries(times(count, (index) => [`k${index}`, 0]));
  const search = 'spells(filter: { name: "a", level: 1 }) { nodes { name level school classes concentration } } ';
  const longText = "é ".repeat(LIMITS.bodyBytes / 3 - 200);
  return [
    ["Repeats to validate", "answered", `{ ${search.repeat(LIMITS.repeats)} }`],
    ["Many values", "cost", quotes(200), { design: ringOf(times(LIMITS.variableValues / 2 - 5, () => "")) }],
    ["Misspelt spells", "answered", quotes(200), { design: ringOf(SPELL_NAMES.slice(0, 25).map((name) => `${name} xqz`)) }],
    ["Unknown inputs", "BAD_USER_INPUT", quotes(1), { design: keyed(LIMITS.variableValues - 10) }],
    ["Many keys", "variableValues", quotes(1), { design: keyed(LIMITS.bodyValues - 20) }],
    ["Long name", "answered", quotes(1), { design: { ...ringOf([]), name: longText } }],
    ["Long search", "answered", "query ($name: String) { spells(filter: { name: $name }) { nodes { name } } }", { name: longText }],
  ];
}

// prettier-ignore
function gmRequests({ campaignId, characterIds }: Table): Row[] {
  const campaign = (selection: string): string => `{ campaign(id: "${campaignId}") { ${selection} } }`;
  const party = (size: number, selection: string): string => `characters(first: ${size}) { nodes { ${selection} } }`;
  const ledgers = (size: number, selection: string): string =>
    campaign(party(size, `purse { entries(first: 200) { nodes { ${selection} } } }`));
  // An error's place is found by counting the lines above it.
  const failing = (args: string): string => "\n".repeat(LIMITS.queryLines - 10) +
    campaign(party(200, aliased(40, `purse { character { projects(${args}) { nodes { id } } } }`)));
  const crafters = `crafters(campaignId: "${campaignId}", first: 200) { nodes { eligibility { eligible } } }`;
  const spend = `spendGold(input: { ownerId: "${String(characterIds.at(-1))}", amount: 1 }) { event { id } }`;
  const items = times(3_000, (index) => ({ type: "spell", name: `Spell ${index}`, system: { level: 1 } }));
  const actor = JSON.stringify({ type: "character", name: "Hoarder", system: {}, items });
  return [
    ["Long memos", "answered", ledgers(10, "memo")],
    ["All ledgers", "cost", ledgers(200, "amount { cp text } event { id }")],
    ["Rereading the party", "cost", campaign(times(200, (index) => `a${index}: ${party(200 - index, "id")}`).join(" "))],
    ["Lists of spells", "cost", campaign(party(200, aliased(200, "spells")))],
    ["Fields that wait", "answered", campaign(party(200, aliased(190, "campaign { id }")))],
    ["Circles", "cost", campaign(party(200, `campaign { ${party(200, `campaign { ${party(200, "id")} }`)} }`))],
    ["Resolver errors", "BAD_USER_INPUT", failing('after: "?"')],
    ["Null arguments", "BAD_USER_INPUT", `query ($n: Int) ${failing("first: $n")}`, { n: null }],
    ["Recipes' cards", "answerBytes", campaign(`recipes(first: 200) { nodes { ${aliased(10, "quote { card foundryItem }")} } }`)],
    ["Suggestions", "answered", campaign(party(12, "craftableItems(first: 200) { nodes { designJson } }"))],
    ["Crafters", "answered", `query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote { ${aliased(10, crafters)} } } }`, { design: ringOf(SPELL_NAMES.slice(-25)) }],
    ["Totals", "answered", campaign(party(200, "purse { totals { kind } }"))],
    ["Large actor", "answered", `mutation ($json: String!) { importFoundryActor(input: { campaignId: "${campaignId}", json: $json }) { problems { message } } }`, { json: actor }],
    ["Writes", "answered", `mutation { ${aliased(125, spend)} }`],
  ];
}
