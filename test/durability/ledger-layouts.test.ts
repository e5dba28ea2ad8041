// Random ledgers in many layouts: each gives the right sum or a refusal, and never another sum.
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Refusal } from "../../src/engine/errors.js";
import { read } from "../interchange/ledger/read.js";

type Cells = string[];
/** How a layout writes gold: its headings, and the cells for an amount in copper. */
type Style = { headings: Cells; cells: (cp: number) => Cells; isKnown: boolean };

const gold = (cp: number) => String(cp / 100);
const size = (cp: number) => gold(Math.abs(cp));
const coins = (cp: number) =>
  [Math.trunc(cp / 100), Math.trunc((cp % 100) / 10), cp % 10].map((count) => String(count + 0));
const style = (headings: Cells, cells: Style["cells"], isKnown = true): Style => ({
  headings,
  cells,
  isKnown,
});
const sides = (plus: string, minus: string, isKnown = true) =>
  style([plus, minus], (cp) => (cp > 0 ? [size(cp), ""] : ["", size(cp)]), isKnown);
const worded = (heading: string, plus: string, minus: string, isKnown = true) =>
  style([heading, "Amount"], (cp) => [cp > 0 ? plus : minus, size(cp)], isKnown);

const STYLES = [
  style(["Amount"], (cp) => [gold(cp)]),
  style(["Change (sp)"], (cp) => [String(cp / 10)]),
  style(["Gain/Loss"], (cp) => [cp < 0 ? `(${size(cp)})` : `+${size(cp)}`]),
  style(["Haul"], (cp) => [`${gold(cp)} gp`]),
  style(["Betrag"], (cp) => [gold(cp)], false),
  style(["Amount"], (cp) => [
    `${cp < 0 ? "-" : "+"}${Math.abs(cp) + 10} CP ${cp < 0 ? "+" : "-"} 1 SP`,
  ]),
  style(["GP", "SP", "CP"], coins),
  style(["G", "S", "C"], coins),
  style(["Gold", "Silber", "Kupfer"], coins, false),
  style(["Amount", "Type"], (cp) => (cp % 100 === 0 ? [gold(cp), "gp"] : [String(cp / 10), "sp"])),
  sides("In", "Out"),
  sides("Credit", "Debit"),
  sides("Money in", "Money out"),
  sides("Earned", "Used", false),
  sides("Loot", "Spent", false),
  worded("D/C", "C", "D"),
  worded("Action", "Add", "Subtract"),
  worded("Flow", "Money in", "Money out"),
  worded("+/-", "+", "-"),
  worded("Way", "Zu", "Ab", false),
  worded("Category", "Treasure", "Supplies", false),
  worded("Spent?", "", "x", false),
  worded("Sign", "1", "-1", false),
];

const pick = <Value>(...values: Value[]) => fc.constantFrom(...values);
const copper = fc.oneof(fc.integer({ min: 1, max: 99_999 }), pick(100, 200, 300, 500));
const entry = fc.record({
  cp: fc.tuple(copper, fc.boolean()).map(([cp, isGain]) => (isGain ? cp : -cp)),
  note: pick(
    "Reward",
    "Horse",
    "Inn",
    "Total party kill",
    "Net",
    "Sword, rusty",
    "3 rubies",
    "Lost bet",
  ),
});

const ledgers = fc.record({
  entries: fc.array(entry, { minLength: 1, maxLength: 8 }),
  style: pick(...STYLES),
  asSections: pick(null, null, null, null, ["Income", "Expenses"], ["Treasure", "Shopping"]),
  opening: pick(null, null, "above", "row"),
  balance: pick(null, null, "Balance", "Gold", "Total", "Stand"),
  dates: pick(null, "Date", "Session"),
  who: fc.boolean(),
  title: pick(null, "Party gold", "Campaign ledger 2024"),
  summary: pick(null, null, "Total", "Remaining gold", "Grand total:", "Net", ""),
  newestFirst: fc.boolean(),
  mirrored: fc.boolean(),
  delimiter: pick(",", ";", "\t"),
});

type Ledger = typeof ledgers extends fc.Arbitrary<infer Value> ? Value : never;

const OPENING = 900_000;

/** The file, and what the purse ends with. Every ledger starts with a gain, as a real one does. */
function write(ledger: Ledger): { csv: string; sum: number } {
  const { asSections, opening, dates, who, summary } = ledger;
  const { headings, cells } = asSections ? style(["Gold"], (cp) => [size(cp)]) : ledger.style;
  const balance = asSections || headings.includes(ledger.balance ?? "") ? null : ledger.balance;
  const first = { cp: OPENING, note: opening === "row" ? "Starting gold" : "Hoard" };
  const entries = [first, ...ledger.entries];
  let sum = opening === "above" ? OPENING : 0;
  const line = (note: string, figures: Cells, date = "", name = "", left = ""): Cells => [
    ...(dates ? [date] : []),
    note,
    ...(who ? [name] : []),
    ...figures,
    ...(balance ? [left] : []),
  ];
  let rows = entries.map(({ cp, note }, at) => {
    sum += cp;
    const date = dates === "Date" ? `2024-03-1${at}` : String(at + 1);
    return line(note, cells(cp), date, at % 3 ? "Ann" : "Bob", gold(sum));
  });
  if (asSections) {
    rows = asSections.flatMap((label, side) => {
      const own = rows.filter((_, at) => (entries[at]?.cp ?? 0) < 0 === (side === 1));
      return [line(label, [""]), ...own];
    });
  } else if (ledger.newestFirst) rows.reverse();
  if (summary !== null) rows.push(line(summary, cells(sum)));
  const table = [line("Note", headings, dates ?? "", "Who", balance ?? ""), ...rows];
  const records = [
    ...(ledger.title ? [[ledger.title], []] : []),
    ...(opening === "above" ? [["Starting gold", gold(OPENING)]] : []),
    ...table.map((row) => (ledger.mirrored ? row.toReversed() : row)),
  ];
  return { csv: stringify(records, { delimiter: ledger.delimiter }), sum };
}

function sumOf(csv: string): number | Refusal {
  try {
    const { opening, rows } = read(csv);
    return rows.reduce((total: number, { amount }) => total + amount, opening);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const RUNS = { seed: 21, numRuns: 1_000 * Number(process.env.FUZZ ?? 1) };

it("gives the right sum or a refusal", () => {
  const property = fc.property(ledgers, (ledger) => {
    const { csv, sum } = write(ledger);
    const result = sumOf(csv);
    if (!(result instanceof Refusal)) expect(result, csv).toBe(sum);
  });
  fc.assert(property, RUNS);
});

it("reads every layout whose words it knows", () => {
  const known = ledgers.filter(
    ({ style, asSections, balance, summary, entries, mirrored }) =>
      style.isKnown &&
      asSections?.[0] !== "Treasure" &&
      balance !== "Stand" &&
      summary !== "Net" &&
      summary !== "" &&
      entries.some(({ cp }) => cp < 0) &&
      entries.every(({ note }) => !/Net|Total/.test(note)) &&
      // Beside GP and SP, only its place tells "Gold" from them.
      !(mirrored && balance === "Gold"),
  );
  const property = fc.property(known, (ledger) => {
    const { csv, sum } = write(ledger);
    expect(sumOf(csv), csv).toBe(sum);
  });
  fc.assert(property, RUNS);
});
