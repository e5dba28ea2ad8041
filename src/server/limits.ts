import { GraphQLError } from "graphql";

const MIB = 1024 * 1024;

/** What one request or socket may ask of the server. docs/api/limits.md explains each. */
export const LIMITS = {
  bodyBytes: 4 * MIB,
  bodyValues: 100_000,
  queryCharacters: 100_000,
  queryLines: 2_500,
  queryTokens: 5_000,
  depth: 20,
  aliases: 200,
  nameCharacters: 500,
  selections: 5_000,
  repeats: 100,
  variableValues: 20_000,
  textCharacters: 5_000,
  listEntries: 2_500,
  cost: 300_000,
  answerBytes: 8 * MIB,
  fieldErrors: 200,
  operationsPerSocket: 50,
  unsentSocketBytes: 16 * MIB,
} as const;

export type Limit = keyof typeof LIMITS;

export function limitExceeded(limit: Limit, message: string, details?: object): GraphQLError {
  return new GraphQLError(message, {
    extensions: { code: "LIMIT_EXCEEDED", limit, max: LIMITS[limit], ...details },
  });
}
