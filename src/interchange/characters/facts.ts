// What every reader of a character file does with the facts that it found.
import { sheetSchema } from "../../rules/characters/sheet.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import { copper, type Copper, COPPER_PER, type Denomination } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { nameText, validate } from "../../rules/validation.js";
import type { Notes } from "../notes.js";
import type { Currency } from "./fields.js";
import { refuseFile } from "./json-file.js";
import type { ImportedSheet } from "./merge-sheet.js";

/** Refuses a character that the rules can't hold. */
export function checkFacts(name: string, facts: Omit<ImportedSheet, "training">): void {
  const faults = [
    ...validate(nameText(), name, ["name"]).problems,
    ...validate(sheetSchema, facts).problems,
  ];
  if (faults.length > 0)
    refuseFile("file.illegalSheet", ...faults.map(({ message }) => ({ detail: message })));
}

export function distinctNames(names: readonly string[]): string[] {
  const written = names.filter((name) => name !== "");
  return [...new Map(written.map((name) => [nameKey(name), name])).values()];
}

export function sumCoins(
  own: Currency,
  containers: readonly { name: string; currency: Currency }[],
  notes: Notes,
): Copper {
  const total = containers.reduce((sum, { currency }) => sum + copperIn(currency), copperIn(own));
  if (total > MAX_AMOUNT) {
    refuseFile("file.tooMuchGold", { maxCp: MAX_AMOUNT });
  }
  notes.about(
    containers.filter(({ currency }) => copperIn(currency) > 0).map(({ name }) => name),
    (names) => `The file's coins include those in ${names}.`,
  );
  return copper(Math.round(total));
}

function copperIn(currency: Currency): number {
  return Object.entries(currency).reduce(
    (sum, [coin, count]) => sum + count * COPPER_PER[coin as Denomination],
    0,
  );
}
