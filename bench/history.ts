// Reads of a history of 1,000,000 events, over the same of 1,000.
import assert from "node:assert/strict";
import { cursorOfKey } from "../src/engine/reads/pages.js";
import { type Party, PARTY_SIZE, partyWith } from "./long-history.js";
import { type Finding, milliseconds, rates, type Work } from "./measure.js";
import type { Stage } from "./stage.js";

const ROUND_MS = 200;

const ENTRIES = "nodes { amount { text } balanceAfter { cp } memo event { at summary } }";
const ofCampaign = ({ campaignId }: Party, selection: string): string =>
  `{ campaign(id: "${campaignId}") { ${selection} } }`;
const ofPurse = ({ characterIds: [id] }: Party, selection: string): string =>
  `{ character(id: "${String(id)}") { purse { ${selection} } } }`;
const events = (party: Party, filter: string): string =>
  ofCampaign(party, `events(filter: { ${filter} }) { nodes { kind at summary memo } }`);
const entries = (party: Party, filter: string): string =>
  ofPurse(party, `entries(filter: { ${filter} }) { ${ENTRIES} }`);

const DASHBOARD = `characters { nodes { name level proficiencies { tool craftingBonus tier { rarity } }
  purse { balance { cp text } entries(first: 10) { ${ENTRIES} } }
  projects(status: IN_PROGRESS) { nodes { name progress daysRemaining } } } }`;

type Read = [name: string, atMost: number, rows: number, query: (party: Party) => string];

// prettier-ignore
const READS: Read[] = [
  ["Dashboard", 1.25, PARTY_SIZE, (party) => ofCampaign(party, DASHBOARD)],
  ["Ledger's last page", 1.25, 50, (party) => ofPurse(party, `entries(after: "${cursorOfKey("51")}") { ${ENTRIES} }`)],
  ["Events of a rare kind", 1.5, PARTY_SIZE, (party) => events(party, "kinds: [PROJECT_STARTED]")],
  ["Events of two kinds", 1.5, 50, (party) => events(party, "kinds: [PROJECT_STARTED, GOLD_TRANSFERRED]")],
  ["Events of a character", 1.5, 50, (party) => events(party, `characterId: "${String(party.characterIds[0])}"`)],
  ["Events of early days", 1.5, 50, (party) => events(party, "fromDay: 0, toDay: 0")],
  ["Events of early times", 1.5, 50, (party) => events(party, `since: "2000-01-01T00:00:00Z", until: "${party.earlyTime}"`)],
  ["Entries of a rare kind", 1.5, 1, (party) => entries(party, "kinds: [STARTING_GOLD]")],
  ["Entries of early days", 1.5, 50, (party) => entries(party, "toDay: 0")],
  ["balanceHistory", 1.5, 100, (party) => ofPurse(party, "balanceHistory { balance { cp } at day }")],
];

export async function history(stage: Stage): Promise<Finding[]> {
  const [short, long] = [await partyWith(stage, 1_000), await partyWith(stage, 1_000_000)];
  const findings: Finding[] = [];
  for (const [name, atMost, rows, query] of READS) {
    const [ofShort, ofLong] = [asking(short, query(short), rows), asking(long, query(long), rows)];
    const rate = await rates(1, { short: ofShort, long: ofLong }, ROUND_MS);
    findings.push({
      work: `${name}, 1,000,000 ÷ 1,000 events, ${stage.databaseName}`,
      figures: `${milliseconds(rate.long)} against ${milliseconds(rate.short)}`,
      result: rate.short / rate.long,
      bar: { atMost },
    });
  }
  // Its matches are the oldest events, so it reads them all.
  const search = asking(long, events(long, `search: "crafter cloak"`), PARTY_SIZE);
  const rate = await rates(1, { search }, ROUND_MS);
  return findings.concat({
    work: `Seconds to search 1,000,000 events, ${stage.databaseName}`,
    figures: milliseconds(rate.search),
    result: 1 / rate.search,
    bar: { atMost: 1 },
  });
}

/** Asks, and checks that the answer's first list has at least so many rows. */
function asking({ ask }: Party, query: string, rows: number): Work {
  return async () => {
    let data = await ask<object>(query);
    while (!Array.isArray(data)) data = Object.values(data)[0] as object;
    assert.ok(data.length >= rows, `${data.length} rows for ${query}`);
  };
}
