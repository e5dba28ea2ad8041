// Holds the server's reading of variables to graphql-js's, for every input type of the API.
import fc from "fast-check";
import {
  coerceInputValue,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from "graphql";
import { expect, it } from "vitest";
import { apiSchema } from "../../src/resolvers/schema.js";
import { readerOf } from "../../src/server/operations/read-input.js";

const SCALARS: Record<string, unknown[]> = {
  Int: [0, 7],
  Float: [1.5],
  Boolean: [true, false],
  Coins: [3, "2 gp"],
  DateTime: ["2020-01-02T03:04:05Z"],
  JSONObject: [{ a: [1] }],
};
const STRAYS = [null, 1.5, "text", true, [], [null], {}, { stray: 1 }];

/** Mostly right, so that a wrong part lies deep. */
function valueOf(type: GraphQLInputType, pick: <T>(from: readonly T[]) => T, depth = 0): unknown {
  if (pick([...Array<boolean>(40).fill(false), true])) return pick(STRAYS);
  const inner = (each: GraphQLInputType) => valueOf(each, pick, depth + 1);
  const named = isNonNullType(type) ? type.ofType : type;
  if (isListType(named)) return pick([() => inner(named.ofType), () => [inner(named.ofType)]])();
  if (isEnumType(named)) return pick(named.getValues()).name;
  if (!isInputObjectType(named)) return pick(SCALARS[named.name] ?? ["text"]);
  const all = Object.values(named.getFields());
  const fields = named.isOneOf
    ? pick([[pick(all)], [pick(all)], [pick(all), pick(all)]])
    : all.filter((field) => isNonNullType(field.type) || (depth < 4 && pick([true, false, false])));
  return Object.fromEntries(fields.map(({ name, type }) => [name, inner(type)]));
}

function outcomeOf(read: () => unknown) {
  try {
    return JSON.stringify(read());
  } catch {
    return "refused";
  }
}

it("accepts just what graphql-js accepts, and fills in the same defaults", () => {
  const types = Object.values(apiSchema.getTypeMap()).filter(isInputObjectType);
  const draws = fc.sample(fc.nat(), { seed: 1, numRuns: 10_007 });
  let next = 0;
  const pick = <T>(from: readonly T[]) =>
    from[(draws[next++ % draws.length] ?? 0) % from.length] as T;
  const verdicts = types.flatMap((type) =>
    Array.from({ length: 20 }, () => {
      const value = valueOf(type, pick);
      const ours = outcomeOf(() => readerOf(type)(value));
      expect(ours, JSON.stringify([type.name, value])).toBe(
        outcomeOf(() => coerceInputValue(value, type)),
      );
      return ours === "refused";
    }),
  );
  const refused = verdicts.filter(Boolean).length / verdicts.length;
  expect(refused).toBeGreaterThan(0.1);
  expect(refused).toBeLessThan(0.7);
});
