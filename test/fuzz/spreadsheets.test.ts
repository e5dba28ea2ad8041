// Whatever a spreadsheet holds, and whatever the GM says of its columns, it is read soundly or refused.
import fc from "fast-check";
import { expect, it } from "vitest";
import { openLoot, readLoot } from "../../src/interchange/loot/read-loot.js";
import { Notes } from "../../src/interchange/notes.js";
import { readDates } from "../../src/interchange/spreadsheet/dates.js";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house-rules.js";
import { itemRules } from "../../src/rules/items/item-rules.js";
import { atOnce } from "../../src/rules/steps.js";
import { read as readLedger } from "../interchange/ledger/read.js";
import { DATES, ledgerColumns, ledgers, logs, lootColumns, lootSheets } from "./files.js";
import { expectPrintable, expectSoundItem, fuzz, isAmount } from "./fuzz.js";
import { runs, textOf } from "./inputs.js";

const RULES = itemRules(DEFAULT_HOUSE_RULES);
const noColumns = fc.constant([]);

it.each([
  ["a gold ledger", ledgers, noColumns],
  ["a gold ledger by the GM's columns", ledgers, ledgerColumns],
  ["an Adventurers League log", logs, noColumns],
])("reads %s", (_, files, columns) => {
  fuzz(
    fc.tuple(files, columns),
    400,
    ([csv, choices]) => readLedger(csv, [...choices]),
    ({ rows, opening, notes }) => {
      expect(Number.isSafeInteger(opening) && opening >= 0).toBe(true);
      for (const { amount, days, memo, gameDate } of rows) {
        expect(isAmount(amount) && Number.isInteger(days)).toBe(true);
        expectPrintable(memo, gameDate);
      }
      expectPrintable(...notes);
    },
  );
});

it.each([
  ["a loot sheet", noColumns],
  ["a loot sheet by the GM's columns", lootColumns],
])("reads %s", (_, columns) => {
  fuzz(
    fc.tuple(lootSheets, columns),
    300,
    ([csv, choices]) => {
      const [table, notes] = [
        atOnce(openLoot(csv, choices, (name) => name === "Hatter")),
        new Notes(),
      ];
      return { rows: atOnce(readLoot(table, RULES, notes)), notes: notes.all };
    },
    ({ rows, notes }) => {
      for (const { item, holder, gameDate } of rows) {
        expectSoundItem(item);
        expectPrintable(holder, gameDate);
      }
      expectPrintable(...notes);
    },
  );
});

it("reads a date as one that exists, or keeps it as written", () => {
  const figure = fc.constantFrom("0", "00", "2", "12", "13", "29", "31", "99", "0024", "2024");
  const time = fc.constantFrom("", "", " 0:00", " 12:30 am", " 13:00 pm", " 24:00", "T25:61");
  const figures = fc
    .tuple(fc.array(figure, { minLength: 3, maxLength: 3 }), fc.constantFrom("/", "-", "."), time)
    .map(([parts, mark, end]) => parts.join(mark) + end);
  const cell = fc.oneof(figures, textOf([...DATES, "Mon, ", "March", " Thaw "]));
  const property = fc.property(fc.array(cell, { maxLength: 3 }), (cells) => {
    for (const [index, date] of readDates(cells).entries()) {
      if (date === cells[index]) continue;
      const moment = `${date.padEnd(16, " 00:00").replace(" ", "T")}:00.000Z`;
      expect(new Date(moment).toJSON()).toBe(moment);
      // Only a count of days holds no year.
      if (!/^\d{5}$/.test(cells[index] ?? ""))
        expect(cells[index]).toMatch(new RegExp(date.slice(0, 4).replace(/^20/, "(20)?")));
    }
  });
  fc.assert(property, runs(1_000));
});
