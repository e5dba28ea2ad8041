// Whatever a parser is given, it returns a sound value or names a problem.
import fc from "fast-check";
import { expect, it } from "vitest";
import { readBeyondCharacter } from "../../src/interchange/beyond/read-character.js";
import { readActor } from "../../src/interchange/foundry/read-actor.js";
import { atOnce } from "../../src/rules/steps.js";
import { catalogueFor } from "../../src/rules/catalogue/catalogue.js";
import { readItemName } from "../../src/rules/catalogue/item-names.js";
import { sheetSchema } from "../../src/rules/characters/sheet.js";
import { EDITIONS } from "../../src/rules/choices.js";
import { parseCoins } from "../../src/rules/coins.js";
import { formatDice, MAX_DICE, MAX_MODIFIER, parseDice } from "../../src/rules/dice.js";
import { formatMoney } from "../../src/rules/money.js";
import { nameKey, nearestNames, thingKey } from "../../src/rules/names.js";
import { UnreadableInput } from "../../src/rules/problems.js";
import { actors, beyondCharacters, ITEM_WORDS } from "./files.js";
import { expectPrintable, fuzz, isAmount } from "./fuzz.js";
import { runs, textOf } from "./inputs.js";

function expectUnreadable(error: unknown) {
  if (!(error instanceof UnreadableInput)) throw error;
  expect(error.message).toMatch(/^.{10,400}\.$/s);
}

it("reads coins", () => {
  const words = [
    " gp",
    "sp ",
    " pp, ",
    "copper",
    " pieces",
    "k",
    " million",
    " and ",
    "1/2",
    ".5",
    "g.p.",
  ];
  fuzz(
    fc.oneof(textOf(words), textOf(words), fc.double()),
    2_000,
    parseCoins,
    (amount) => {
      expect(isAmount(amount) && amount >= 0).toBe(true);
      expect(parseCoins(formatMoney(amount))).toBe(amount);
    },
    expectUnreadable,
  );
});

it("reads dice", () => {
  const words = [
    "d",
    "2d6",
    "d%",
    "+",
    "-",
    " plus ",
    " fire",
    " damage",
    "(acid)",
    "7 (2d6)",
    "(",
    ")",
  ];
  fuzz(
    fc.oneof(
      textOf(words),
      textOf(words).map((rest) => `1d8${rest}`),
      fc.double(),
    ),
    2_000,
    parseDice,
    (roll) => {
      expect(roll.dice.length <= MAX_DICE && Math.abs(roll.modifier) <= MAX_MODIFIER).toBe(true);
      expect(parseDice(formatDice(roll))).toEqual(roll);
    },
    expectUnreadable,
  );
});

it.each(EDITIONS)("reads names in %s", (edition) => {
  const catalogue = catalogueFor(edition);
  const property = fc.property(textOf(ITEM_WORDS), (typed) => {
    const { name, count } = readItemName(typed, catalogue);
    expect(name === "").toBe(typed.trim() === "");
    expect(count ?? 1).toBeGreaterThan(0);
    expect(nameKey(typed)).toMatch(/^[\p{L}\p{N}]*$/u);
    expect(thingKey(typed) === "").toBe(typed === "");
    expect(nearestNames(typed, ITEM_WORDS).length).toBeLessThanOrEqual(3);
    const spell = catalogue.findSpell(typed);
    if (spell) expect(catalogue.findSpell(spell.name)).toEqual(spell);
  });
  fc.assert(property, runs(500));
});

it.each([
  ["a Foundry actor", actors, readActor],
  ["a D&D Beyond character", beyondCharacters, readBeyondCharacter],
])("reads %s", (_, files, read) => {
  fuzz(
    files,
    400,
    (json) => atOnce(read(json)),
    (character) => {
      expect(sheetSchema.safeParse(character).error).toBeUndefined();
      expect(isAmount(character.coins)).toBe(true);
      expectPrintable(...character.notes);
    },
  );
});
