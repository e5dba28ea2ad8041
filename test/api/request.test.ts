import { assertInputType, buildSchema, coerceInputValue } from "graphql";
import { expect, it } from "vitest";
import { withoutDefaults } from "../../src/resolvers/request.js";

function hashed(lines: string, given: object) {
  const schema =
    buildSchema(`input ItemSpellInput { name: String, usage: String = "AT_WILL" ${lines} }
    input Design { spells: [ItemSpellInput!] }`);
  const type = assertInputType(schema.getType("Design"));
  return withoutDefaults(coerceInputValue({ spells: [given] }, type), type);
}

it("hashes a request alike once its type has a new field with a default", () => {
  const spell = { name: "Fly" };
  expect(hashed("", spell)).toEqual({ spells: [{ name: "Fly" }] });
  expect(hashed("quiet: Boolean! = false, tags: [String!]! = []", spell)).toEqual(
    hashed("", spell),
  );
});

it("tells the new field's other values apart", () => {
  expect(hashed("quiet: Boolean! = false", { quiet: true })).toMatchObject({
    spells: [{ quiet: true }],
  });
});
