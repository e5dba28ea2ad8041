// A small schema with each shape that the server must handle, and ways to fail on request.
import { setImmediate } from "node:timers/promises";
import {
  assertObjectType,
  assertScalarType,
  buildSchema,
  type GraphQLField,
  type GraphQLSchema,
} from "graphql";
import { AccessError, notFound, Refusal } from "../../src/campaign/errors.js";
import type { Context } from "../../src/resolvers/context.js";
import { readPageRequest } from "../../src/campaign/reads/pages.js";
import { UnreadableInput } from "../../src/rules/problems.js";
import { CoinsScalar } from "../../src/schema/scalars.js";

const SDL = `
  scalar Coins
  enum Usage { ONCE AT_WILL }
  input Spell { name: String!, usage: Usage! = ONCE, uses: Int }
  input Workshop { percent: Int! = 100 }
  input Design { price: Coins, quantity: Int! = 1, spells: [Spell!]! = [], workshop: Workshop }
  type Row { id: Int!, next: Row!, rows(first: Int! = 50): Rows!, parts: [Row!]!, broken: Int! }
  type Rows { nodes: [Row!]! }
  type Query {
    role: String!
    echo(design: Design, count: Int! = 3): String!
    length(text: String!): Int!
    row: Row
    dear: Int
    fail(how: String!): Int
    failLater(how: String!): Int
    held: String
  }
  type Mutation { role: String! }
  type Subscription { count(to: Int!, then: String, padding: Int! = 0): String! }
`;

const FAILURES = new Map<string, () => Error>([
  ["bug", () => new TypeError("secret detail")],
  ["anonymous", () => new AccessError("UNAUTHENTICATED", "Get a token.")],
  ["forbidden", () => new AccessError("FORBIDDEN", "Only the GM may.")],
  ["unreadable", () => new UnreadableInput("That is no cursor.")],
  ["missing", () => new Refusal([notFound(["id"])])],
]);

function fail(how: string): never {
  throw FAILURES.get(how)?.() ?? new Error(how);
}

export function toySchema() {
  const schema = buildSchema(SDL);
  const seen = { yielded: 0, openSubscriptions: 0, held: [] as ((answer: string) => void)[] };
  const { parseValue, parseLiteral } = CoinsScalar;
  Object.assign(assertScalarType(schema.getType("Coins")), { parseValue, parseLiteral });

  const role = { resolve: (_: unknown, __: unknown, { session }: Context) => session.caller.role };
  define(schema, "Mutation", { role });
  define(schema, "Query", {
    role,
    echo: { resolve: (_, args: object) => JSON.stringify(args, sortKeys) },
    length: { resolve: (_, { text }: { text: string }) => text.length },
    row: { resolve: () => ({ id: 0 }) },
    dear: { resolve: () => 1, extensions: { cost: 100_000 } },
    fail: { resolve: (_, { how }: { how: string }) => fail(how) },
    failLater: { resolve: (_, { how }: { how: string }) => setImmediate(how).then(fail) },
    held: { resolve: () => new Promise((resolve) => seen.held.push(resolve)) },
  });
  define(schema, "Rows", { nodes: { extensions: { listSize: 1 } } });
  define(schema, "Row", {
    next: { resolve: () => Promise.resolve({ id: 1 }) },
    parts: { resolve: () => [{ id: 2 }, { id: 3 }] },
    broken: { resolve: () => fail("forbidden") },
    rows: {
      resolve: (_, page: { first: number }) => ({
        nodes: readPageRequest(page).first > 0 ? [{ id: 4 }] : [],
      }),
    },
  });
  define(schema, "Subscription", {
    count: {
      resolve: (text) => text,
      async *subscribe(_, args: { to: number; then?: string; padding: number }) {
        seen.openSubscriptions++;
        try {
          for (let count = 1; count <= args.to; count++) {
            seen.yielded++;
            yield await setImmediate(String(count).padEnd(args.padding));
          }
          if (args.then) fail(args.then);
        } finally {
          seen.openSubscriptions--;
        }
      },
    },
  });
  return { schema, seen };
}

function define(
  schema: GraphQLSchema,
  type: string,
  fields: Record<string, Partial<GraphQLField<unknown, Context, never>>>,
) {
  const declared = assertObjectType(schema.getType(type)).getFields();
  for (const [name, parts] of Object.entries(fields)) Object.assign(declared[name] ?? {}, parts);
}

function sortKeys(_: string, value: unknown) {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;
}
