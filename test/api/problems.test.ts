import { readFileSync } from "node:fs";
import { isInputObjectType } from "graphql";
import { describe, expect, it } from "vitest";
import { fieldName, placeAt } from "../../src/rules/field-names.js";
import { quoteItem, quoteTrap } from "../../src/rules/index.js";
import { exampleProblems, problem } from "../../src/rules/problems.js";
import { REASONS } from "../../src/rules/reasons/index.js";
import { apiNamesIn, schema, useServer } from "../support/api.js";
import { openTable, SCARF } from "../support/table.js";

const on = useServer();

describe("every reason", () => {
  it("reads as whole sentences, with no name from the API", () => {
    for (const { reason, message } of exampleProblems()) {
      expect(reason).toMatch(/^[a-z]+\.[a-z][A-Za-z]+$/);
      expect(message, reason).toMatch(/^[A-Z"$].*[.?]$/);
      expect(message, reason).not.toMatch(/undefined|NaN|\[object| {2}/);
      expect(apiNamesIn(message), reason).toEqual([]);
    }
  });

  it("has no such name in the wordings that its example doesn't take", () => {
    for (const [reason, { message }] of Object.entries(REASONS)) {
      const prose = String(message).match(/"[^"]* [^"]*"/g) ?? [];
      const sentences = prose
        .filter((text) => !/[`{}]/.test(text))
        .map((text) => text.slice(1, -1));
      expect(sentences.flatMap(apiNamesIn), reason).toEqual([]);
    }
  });

  it("keeps its code and its params", () => {
    const current = new Map(exampleProblems().map((each) => [each.reason, each]));
    const lines = readFileSync(new URL("reasons.txt", import.meta.url), "utf8")
      .trim()
      .split("\n");
    for (const [reason = "", code, ...params] of lines.map((line) => line.split(" "))) {
      expect(current.get(reason)?.code, reason).toBe(code);
      expect(Object.keys(current.get(reason)?.params ?? {})).toEqual(
        expect.arrayContaining(params),
      );
    }
  });

  it("is served to anyone", async () => {
    const served = await on.admin
      .as()
      .ask("{ exampleProblems { code reason params message path shortfall } }");
    expect(served.exampleProblems).toEqual(exampleProblems());
  });
});

it("has a player's words for every field of every input", () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) => Object.keys(type.getFields()));
  expect(apiNamesIn(fields.join(" "))).toEqual(
    expect.arrayContaining(["craftCheck", "listedItem"]),
  );
  expect(fields.map(fieldName).flatMap(apiNamesIn)).toEqual([]);
});

it.each([
  [["design", "spells", "0", "copyCost"], "the copy cost of spell 1"],
  [["classes", 1, "level"], "the level of class 2"],
  [["itemTables", "scrolls", 0, "level"], "the level of row 1 in the table of scrolls"],
  [["characterIds", 2], "character 3"],
  [["design", "reflexDc"], "the Reflex DC"],
])("calls %j %s", (path, place) => {
  expect(placeAt(path)).toBe(place);
});

it("keeps only the declared params of a whole row", () => {
  const trap = { name: "Pit", quote: "secret" };
  expect(problem("trap.underConstruction", trap, []).params).toEqual({ name: "Pit" });
});

it("gives a schema's faults reasons too", () => {
  const { problems } = quoteTrap({ name: " ", searchDc: 999, reset: "SOON" as never });
  expect(problems.map(({ reason }) => reason).sort()).toEqual([
    "input.blank",
    "input.outOfRange",
    "input.unknownChoice",
  ]);
  expect(problems.find(({ path }) => path.includes("searchDc"))).toMatchObject({
    params: { field: "the Search DC", value: 999 },
    message: expect.stringMatching(/^The Search DC must be a whole number from .* not 999\.$/),
  });
  const misspelt = { name: "Cloak", base: { name: "Cloak" }, spells: [{ name: "Firebal" }] };
  expect(quoteItem(misspelt).problems).toContainEqual(
    expect.objectContaining({
      reason: "spell.unknown",
      params: { name: "Firebal", nearest: expect.arrayContaining(["Fireball"]) },
    }),
  );
});

it("tells a fourth attunement from the other wrong states", async () => {
  const { gm, craft } = await openTable(on.admin);
  for (let count = 0; count < 3; count++) await craft(SCARF, { attune: true });
  const { itemId } = await craft();
  const { problems } = await gm.attempt("attuneItem", { itemId }, "problems { reason params }");
  expect(problems).toMatchObject([
    { code: "WRONG_STATE", reason: "attunement.full", params: { max: 3 } },
  ]);
});
