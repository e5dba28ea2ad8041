import {
  buildSchema,
  findBreakingChanges,
  type GraphQLSchema,
  isInputObjectType,
  isObjectType,
  printSchema,
} from "graphql";
import { describe, expect, it } from "vitest";
import { schema } from "../support/api.js";
import { releasedFile, VERSIONS } from "./releases.js";

// Through its text, so that defaults are compared as clients see them.
const current = buildSchema(printSchema(schema));

/** graphql's own comparison passes over the defaults of input fields. */
function defaultsOf(of: GraphQLSchema) {
  const inputs = Object.values(of.getTypeMap()).flatMap((type) => {
    if (isInputObjectType(type)) {
      return Object.values(type.getFields()).map((input) => ({ owner: type.name, input }));
    }
    return Object.values(isObjectType(type) ? type.getFields() : {}).flatMap(({ name, args }) =>
      args.map((input) => ({ owner: `${type.name}.${name}`, input })),
    );
  });
  return new Map(
    inputs.map(({ owner, input }) => [
      `${owner}.${input.name}`,
      JSON.stringify(input.defaultValue),
    ]),
  );
}

describe.each(VERSIONS)("the schema of %s", (version) => {
  const released = buildSchema(String(releasedFile(version, "schema.graphql.gz")));

  it("has had nothing removed or narrowed", () => {
    expect(findBreakingChanges(released, current)).toEqual([]);
  });

  it("keeps its defaults", () => {
    const defaults = defaultsOf(current);
    const changes = [...defaultsOf(released)]
      .filter(([input, value]) => defaults.get(input) !== value)
      .map(([input, value]) => `${input} was ${value}, and is ${defaults.get(input)}`);
    expect(changes).toEqual([]);
  });
});
