// Faults that any field can have. `field` is what a player would call it.
import { capitalized, formatNumber, inWords, listed } from "../wording.js";
import { type Declaration, money, reason } from "./reason.js";

/** Its message is the field, and then what that must be. */
function must<Params extends object>(
  example: Params,
  requirement: (params: Params) => string,
): Declaration<Params & { field: string }> {
  return reason(
    "INVALID_INPUT",
    { field: "the level of spell 1", ...example },
    (params) => `${capitalized(params.field)} must ${requirement(params)}.`,
  );
}

export const INPUT_REASONS = {
  "input.outOfRange": must(
    { min: 0, max: 9, value: 12 },
    ({ min, max, value }) =>
      `be a whole number from ${formatNumber(min)} to ${formatNumber(max)}, not ${value}`,
  ),
  "input.tooLong": must({ max: 200 }, ({ max }) => `have at most ${formatNumber(max)} characters`),
  "input.tooMany": must({ max: 20 }, ({ max }) => `have at most ${formatNumber(max)} entries`),
  "input.tooLarge": must(
    { maxBytes: 4_096 },
    ({ maxBytes }) => `take at most ${formatNumber(maxBytes)} bytes`,
  ),
  "input.tooDeep": must({ max: 10 }, ({ max }) => `be nested at most ${max} deep`),
  "input.amountTooHigh": must({ maxCp: 100_000 }, ({ maxCp }) => `be at most ${money(maxCp)}`),
  "input.amountZero": must({}, () => "be at least 1 cp"),
  "input.blank": must({}, () => "not be blank"),
  "input.empty": must({}, () => "have at least one entry"),
  "input.repeated": must({}, () => "name each only once"),
  "input.unprintable": must({}, () => "not hold control characters"),
  "input.noLetters": must({}, () => "hold a letter or a digit"),
  "input.wrongType": must({}, () => "be given, as the right kind of value"),
  "input.unknownChoice": must(
    { choices: ["SINGLE_USE", "AT_WILL"] },
    ({ choices }) => `be ${listed(choices.map(inWords), "or")}`,
  ),
  "input.invalid": must(
    { requirement: "be in the years 1970 to 9999" },
    ({ requirement }) => requirement,
  ),
  "input.unreadable": reason(
    "INVALID_INPUT",
    { detail: '"lots" is not an amount.' },
    ({ detail }) => detail,
  ),
  "input.eitherOr": reason(
    "INVALID_INPUT",
    { first: "design", second: "recipe" },
    ({ first, second }) => `Give either the ${first} or the ${second}.`,
  ),
  "input.notFound": reason(
    "NOT_FOUND",
    { thing: "character" },
    ({ thing }) => `There is no such ${thing} that you can see.`,
  ),
};
