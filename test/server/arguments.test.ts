// Walks the schema, so that an argument that is added later is tried too.
import {
  getNamedType,
  getNullableType,
  type GraphQLArgument,
  type GraphQLField,
  isInputObjectType,
  isListType,
  isObjectType,
} from "graphql";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/server/limits.js";
import { checkArguments } from "../../src/server/operations/arguments.js";
import { schema, useServer } from "../support/api.js";
import { connect, overSocket } from "./client.js";

const on = useServer({ sampleCampaign: true });

type Input = Pick<GraphQLArgument, "name" | "type">;

/** A text or a list somewhere in a field's arguments, and arguments that have it at any length. */
interface Place {
  limit: "textCharacters" | "listEntries";
  path: string[];
  isFile: boolean;
  sized: (length: number) => unknown;
}

function* placesIn({ name, type }: Input, outer: unknown[] = []): Generator<Place> {
  const named = getNamedType(type);
  const isList = isListType(getNullableType(type));
  const path = isList ? [name, "0"] : [name];
  const wrap = (value: unknown) => ({ [name]: isList ? [value] : value });
  if (isList) {
    const sized = (length: number) => ({ [name]: Array<null>(length).fill(null) });
    yield { limit: "listEntries", path: [name], isFile: false, sized };
  }
  if (["String", "ID"].includes(named.name)) {
    const sized = (length: number) => wrap("x".repeat(length));
    yield { limit: "textCharacters", path, isFile: ["csv", "json"].includes(name), sized };
  }
  if (!isInputObjectType(named) || outer.includes(named)) return;
  for (const field of Object.values(named.getFields())) {
    for (const inner of placesIn(field, [...outer, named])) {
      yield { ...inner, path: [...path, ...inner.path], sized: (n) => wrap(inner.sized(n)) };
    }
  }
}

const PLACES = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .flatMap((type) => Object.values(type.getFields()))
  .flatMap((field) =>
    field.args.flatMap((arg) => [...placesIn(arg)].map((at) => ({ field, ...at }))),
  );

function refusalOf({ args }: GraphQLField<unknown, unknown>, given: unknown) {
  try {
    checkArguments(args, given as Record<string, unknown>);
    return null;
  } catch (error: any) {
    return error.extensions;
  }
}

it("bounds every text and list of the schema, and says where", () => {
  expect(PLACES.length).toBeGreaterThan(500);
  for (const { field, limit, path, sized } of PLACES.filter(({ isFile }) => !isFile)) {
    const max = LIMITS[limit];
    expect([refusalOf(field, sized(max)), refusalOf(field, sized(max + 1))]).toEqual([
      null,
      { code: "LIMIT_EXCEEDED", limit, max, argumentPath: path },
    ]);
  }
});

it("takes the text of a whole file at any length", () => {
  const files = PLACES.filter(({ isFile }) => isFile);
  expect(files.map(({ field }) => field.name)).toContain("importLedger");
  for (const { field, sized } of files) expect(refusalOf(field, sized(1e6))).toBeNull();
});

const LONG = "t ".repeat(LIMITS.textCharacters);

it.each([
  `query ($text: String) { campaign(id: "sample") { items(filter: { name: $text }) { totalCount } } }`,
  `query ($text: String!) { campaign(id: "sample") { lair(location: $text) { days } } }`,
  `{ spells(filter: { className: "${LONG}" }) { totalCount } }`,
  `query ($text: String = "${LONG}") { magicItems(filter: { name: $text }) { totalCount } }`,
  `mutation ($text: String) { grantGold(input: { ownerId: "sample", amount: 1, memo: $text }) { event { id } } }`,
  `mutation { updateCampaign(input: { campaignId: "sample", metadata: { a: ["${LONG}"] } }) { event { id } } }`,
  `subscription ($text: String) { campaignEvents(campaignId: "sample", after: $text) { id } }`,
])("refuses long text, in a variable or in the query (%#)", async (query) => {
  const results = await overSocket(connect(on.admin.url, on.admin.headers), query, { text: LONG });
  expect(results).toMatchObject([{ errors: [{ extensions: { limit: "textCharacters" } }] }]);
});
