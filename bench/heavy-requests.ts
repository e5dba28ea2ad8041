// Requests that go as far as the limits allow, each in another way.
import { LIMITS } from "../src/server/limits.js";
import {
  type Campaigns,
  largestActor,
  longestLedger,
  times,
  widestLedger,
} from "./large-campaign.js";
import { ODDS_TRAP, ringOf, SPELL_NAMES, TUNING_ARGUMENTS } from "./questions.js";
import { ADMIN_TOKEN, type Table } from "./stage.js";

export interface HeavyRequest {
  name: string;
  /** "answered", or the limit or the code that ends it. */
  ends: string;
  query: string;
  variables?: object;
  token?: string;
}

type Row = [name: string, ends: string, query: string, variables?: object];

/** In order, as some change what later ones find. */
export function heavyRequests({ crowd, chronicle }: Campaigns): HeavyRequest[] {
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
    ...crowdRequests(crowd).map(by(crowd.token)),
    ...playerRequests(chronicle).map(by(chronicle.playerToken)),
    ...longHistories(chronicle).map(by(chronicle.token)),
    by(ADMIN_TOKEN)(
      change("Deletion", "deleteCampaign", "DeleteCampaignInput", {
        campaignId: chronicle.campaignId,
      }),
    ),
  ];
}

function aliased(count: number, field: string, prefix = "a"): string {
  return times(count, (index) => `${prefix}${index}: ${field}`).join(" ");
}

/** A mutation that must be accepted. */
function change(name: string, mutation: string, inputType: string, input: object): Row {
  const query = `mutation ($input: ${inputType}!) { change: ${mutation}(input: $input) { problems { message } } }`;
  return [name, "answered", query, { input }];
}

// prettier-ignore
function largeAnswers(): Row[] {
  const sevenPages = (selection: string): string =>
    `{ ${aliased(7, "spells(first: 200) { nodes { ...F } }")} } fragment F on Spell { ${selection} }`;
  const odds = "odds(target: { armorClass: 20, reflexBonus: 5, hitPoints: 300 }) { distribution { damage chance } }";
  return [
    ["Long aliases", "answered", sevenPages(aliased(11, "level", "a".repeat(LIMITS.nameCharacters - 2)))],
    ["Longer aliases", "answerBytes", sevenPages(aliased(20, "level", "a".repeat(LIMITS.nameCharacters - 2)))],
    ["Introspection", "answered", `{ __schema { types { fields { type { ofType { fields { ${aliased(50, "description")} } } } } } } }`],
    ["Tunings", "answered", `{ ${aliased(25, `tuneTrap(${TUNING_ARGUMENTS}) { options { quote { statBlock } } }`)} }`],
    ["Lairs", "answered", `{ ${aliased(14, "planLair(traps: 20, maxCost: 700000, maxDays: 6000, houseRules: { trapRuleset: SRD_35 }) { traps { name } }")} }`],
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
    ["Many values", "cost", quotes(200), { design: ringOf(times(LIMITS.listEntries, () => "")) }],
    ["Misspelt spells", "answered", quotes(200), { design: ringOf(SPELL_NAMES.slice(0, 25).map((name) => `${name} xqz`)) }],
    ["Unknown inputs", "BAD_USER_INPUT", quotes(1), { design: keyed(LIMITS.variableValues - 10) }],
    ["Long name", "textCharacters", quotes(1), { design: { ...ringOf([]), name: longText } }],
  ];
}

// prettier-ignore
function crowdRequests({ campaignId, characterIds }: Table): Row[] {
  const campaign = (selection: string): string => `{ campaign(id: "${campaignId}") { ${selection} } }`;
  const party = (size: number, selection: string): string => `characters(first: ${size}) { nodes { ${selection} } }`;
  // An error's place is found by counting the lines above it.
  const failing = "\n".repeat(LIMITS.queryLines - 10) +
    campaign(party(200, aliased(40, `purse { character { projects(after: "?") { nodes { id } } } }`)));
  const crafters = `crafters(campaignId: "${campaignId}", first: 200) { nodes { eligibility { eligible } } }`;
  const spend = `spendGold(input: { ownerId: "${String(characterIds.at(-1))}", amount: 1 }) { event { id } }`;
  return [
    ["All ledgers", "cost", campaign(party(200, "purse { entries(first: 200) { nodes { amount { cp text } event { id } } } }"))],
    ["Rereading the party", "cost", campaign(times(200, (index) => `a${index}: ${party(200 - index, "id")}`).join(" "))],
    ["Lists of spells", "cost", campaign(party(200, aliased(200, "spells")))],
    ["Fields that wait", "answered", campaign(party(200, aliased(190, "campaign { id }")))],
    ["Resolver errors", "BAD_USER_INPUT", failing],
    ["Recipes' cards", "cost", campaign(`recipes(first: 200) { nodes { ${aliased(10, "quote { card foundryItem }")} } }`)],
    ["Suggestions", "answered", campaign(party(12, "craftableItems(first: 200) { nodes { designJson } }"))],
    ["Crafters", "answered", `query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote { ${aliased(10, crafters)} } } }`, { design: ringOf(SPELL_NAMES.slice(-25)) }],
    ["Writes", "answered", `mutation { ${aliased(125, spend)} }`],
    ["Forecasts", "cost", campaign(`recipes(first: 5) { nodes { quote { forecast(characterId: "${String(characterIds[0])}") { finishesOn } } } }`)],
    change("Standing orders", "passTime", "PassTimeInput", { campaignId, days: 3_650 }),
  ];
}

// prettier-ignore
function playerRequests({ campaignId, characterIds, importId, shopId }: Campaigns["chronicle"]): Row[] {
  // Such pieces don't stack, so each is a row.
  const design = { ...ringOf([]), spells: [{ name: "Light", usage: "ONCE_PER_DAY" }], quantity: 100 };
  const changes = times(50, (index) => [
    { startItemProject: { characterId: characterIds.at(-1), design } },
    { logDowntime: { projectId: `$${2 * index}`, days: 9_999 } },
  ]).flat();
  return [
    ["Wares", "cost", `{ shop(id: "${shopId}") { ${aliased(100, 'wares(first: 200, name: "wand") { nodes { price { text } item { name } } }')} } }`],
    ["An import's batch", "answered", `{ event(id: "${importId}") { batch { id } } }`],
    change("A proposal", "createProposal", "CreateProposalInput", { campaignId, changes }),
    change("Crafts", "applyChanges", "ApplyChangesInput", { campaignId, changes }),
  ];
}

// prettier-ignore
function longHistories({ campaignId, characterIds: [veteranId, ownerId], importId }: Campaigns["chronicle"]): Row[] {
  const loot = ["Item,Quantity", ...times(2_000, (index) => `Trinket no. ${index},1`)].join("\n");
  return [
    ["An undo's prospects", "answered", `{ event(id: "${importId}") { undoable undoRewindsDays undoBlockers { id } } }`],
    change("Hiding a veteran", "hideCharacter", "HideCharacterInput", { characterId: veteranId }),
    change("Undoing an import", "undoEvent", "UndoEventInput", { eventId: importId, cascade: true }),
    change("Longest ledger", "importLedger", "ImportLedgerInput", { ownerId, csv: longestLedger() }),
    change("Widest ledger", "importLedger", "ImportLedgerInput", { ownerId, csv: widestLedger(), again: true }),
    change("Longest loot sheet", "importItems", "ImportItemsInput", { ownerId, csv: loot }),
    change("Largest actor", "importFoundryActor", "ImportFoundryActorInput", { campaignId, json: largestActor() }),
    change("Largest actor again", "importFoundryActor", "ImportFoundryActorInput", { campaignId, json: largestActor(), characterId: ownerId }),
  ];
}
