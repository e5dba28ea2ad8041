// How the history tells of a changed setting. Each clause reads after "The campaign's".
import { parseCoins } from "../../rules/coins.js";
import { fieldName } from "../../rules/field-names.js";
import type { HouseRules } from "../../rules/house-rules.js";
import type { ItemTables } from "../../rules/items/rulesets/own-rows.js";
import { formatMoney } from "../../rules/money.js";
import { counted, inWords, levelText, signed } from "../../rules/wording.js";

type Settings = HouseRules & { name: string };
type Row = ItemTables[keyof ItemTables][number];

const MOST_ROWS_TOLD = 5;

const TITLES: Partial<Record<string, string>> = {
  LETS_GET_CRAFTY: "Let's Get Crafty",
  XANATHAR: "Xanathar's Guide",
  SONG_AND_SILENCE: "Song and Silence",
  SRD_35: "the 3.5 SRD",
  SRD_51: "SRD 5.1 (2014)",
  SRD_52: "SRD 5.2 (2024)",
};

export function describeSetting(setting: keyof Settings, old: Settings, now: Settings): string[] {
  if (setting === "itemTables") return describeRows(old.itemTables, now.itemTables);
  if (setting === "name") return [`name is now ${now.name}`];
  const value = now[setting];
  if (typeof value === "boolean")
    return [`rule “${fieldName(setting)}” is now ${value ? "on" : "off"}`];
  const text = String(value ?? "none");
  return [`${fieldName(setting)} is now ${TITLES[text] ?? inWords(text)}`];
}

function describeRows(old: ItemTables, now: ItemTables): string[] {
  const [before, after] = [termsBySubject(old), termsBySubject(now)];
  const clauses = [...new Set([...before.keys(), ...after.keys()])]
    .filter((subject) => before.get(subject) !== after.get(subject))
    .map((subject) => `${subject} is now ${after.get(subject) ?? "the ruleset's own"}`);
  return clauses.length > MOST_ROWS_TOLD
    ? [`prices changed in ${counted(clauses.length, "row")}`]
    : clauses;
}

function termsBySubject(tables: ItemTables): Map<string, string> {
  return new Map(Object.values<Row[]>(tables).flat().map(describeRow));
}

function describeRow(row: Row): [subject: string, terms: string] {
  if ("minimumBonus" in row)
    return [`lowest bonus for ${inWords(row.rarity)} items`, signed(row.minimumBonus)];
  const terms = `${formatMoney(parseCoins(row.cost))} and ${counted(row.days, "day")}`;
  if ("level" in row) return [`price for a ${levelText(row.level)} scroll`, terms];
  return [`price for ${"name" in row ? row.name : `${inWords(row.rarity)} items`}`, terms];
}
