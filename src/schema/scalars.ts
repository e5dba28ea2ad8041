import {
  GraphQLError,
  GraphQLScalarType,
  type GraphQLScalarTypeConfig,
  valueFromASTUntyped,
} from "graphql";
import { GraphQLJSONObject, GraphQLSafeInt } from "graphql-scalars";
import { isNestedWithin } from "../documents/nesting.js";
import { canonicalCoins } from "../rules/coins.js";
import { UnreadableInput } from "../rules/problems.js";

/** Text going out. Going in, the rules take text or a number. */
type TypedScalar = GraphQLScalarType<string> & {
  standsFor: { output: string; input: string | number };
};

/** A scalar that people type as text or a number, and that travels on in one canonical spelling. */
export function typedScalar(
  name: string,
  description: string,
  canonical: (typed: string | number) => string,
): TypedScalar {
  const parseValue = (value: unknown): string => {
    try {
      if (typeof value === "string" || typeof value === "number") return canonical(value);
      throw new UnreadableInput(`${name} must be text or a number.`);
    } catch (error) {
      if (!(error instanceof UnreadableInput)) throw error;
      throw new GraphQLError(error.message, { extensions: { code: "BAD_USER_INPUT" } });
    }
  };
  return new GraphQLScalarType({
    name,
    description,
    serialize: String,
    parseValue,
    parseLiteral: (node) => parseValue(valueFromASTUntyped(node)),
  }) as TypedScalar;
}

export const CoinsScalar = typedScalar(
  "Coins",
  'An amount going in: a number of gold pieces (12.5) or coins as people write them ("3 gp 5 sp").',
  canonicalCoins,
);

export const SafeIntScalar = new GraphQLScalarType({
  ...(GraphQLSafeInt.toConfig() as GraphQLScalarTypeConfig<number, number>),
  description: "A whole number up to 2^53 - 1. Copper outgrows GraphQL's Int at 21 million gp.",
  specifiedByURL: null,
});

/** Hashing a request recurses, so a far deeper value would overflow the stack. */
const MAX_JSON_DEPTH = 100;

export const JsonScalar = new GraphQLScalarType<object>({
  ...GraphQLJSONObject.toConfig(),
  description: "A JSON object, whole, with no fields to select.",
  parseValue(value) {
    if (isNestedWithin(value, MAX_JSON_DEPTH)) return GraphQLJSONObject.parseValue(value);
    throw new GraphQLError(`A JSON object must be nested at most ${MAX_JSON_DEPTH} deep.`);
  },
});
