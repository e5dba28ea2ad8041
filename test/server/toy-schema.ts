// A small schema with each shape that the server must handle, and ways to fail on request.
import { setImmediate } from "node:timers/promises";
import {
  assertObjectType,
  assertScalarType,
  buildSchema,
  type GraphQLField,
  type GraphQLSchema,
} from "graphql";
import { AccessError, notFound, Refusal } from "../../src/engine/errors.js";
import { walkOf } from "../../src/engine/reads/pages.js";
import type { Context } from "../../src/resolvers/context.js";
import { UnreadableInput } from "../../src/rules/problems.js";
import { CoinsScalar } from "../../src/schema/scalars.js";

const SDL = `
  scalar Coins
  enum Usage { ONCE AT_WILL }
  input Spell { name: String!, usage: Usage! = ONCE, uses: Int }
  input Workshop { percent: Int! = 100 }
  input Design { price: Coins, quantity: Int! = 1, spells: [Spell!]! = [], workshop: Workshop }
  interface Numbered { id: Int! }
  type Leaf implements Numbered { id: Int!, colour: String! }
  type Row implements Numbered {
    id: Int!
    next: Row!
    rows(first: Int! = 50, note: String): Rows!
    parts: [Row!]!
    maybe: Row
    gaps: [Row]
    mixed: [Numbered!]!
    broken: Int!
    brokenLater: Int!
    denied: Int
    missing: Int!
    wrong: Usage
    lost: Int
    text(length: Int!): String!
    stored(bytes: Int!): Int!
  }
  type Rows { nodes: [Row!]! }
  type Query {
    role: String!
    echo(design: Design, count: Int! = 3): String!
    length(json: String!): Int!
    row: Row
    dear: Int
    fail(how: String!): Int
    failLater(how: String!): Int
    held: String
  }
  type Mutation { role: String!, store(id: String!): Row!, refuse: Int!, refuseSoftly: Int }
  type Subscription { count(to: Int!, then: String, padding: Int! = 0): String!, row: Row! }
`;

const FAILURES = new Map<string, () => Error>([
  ["bug", () => new TypeError("secret detail")],
  ["anonymous", () => new AccessError("UNAUTHENTICATED", "Get a token.")],
  ["forbidden", () => new AccessError("FORBIDDEN", "Only the GM may.")],
  ["unreadable", () => new UnreadableInput("That is no cursor.")],
  ["outage", () => Object.assign(new Error("Refused"), { code: "ECONNREFUSED" })],
  ["missing", () => new Refusal([notFound(["id"])])],
]);

function fail(how: string): never {
  throw FAILURES.get(how)?.() ?? new Error(how);
}

export function toySchema() {
  const schema = buildSchema(SDL);
  const seen = {
    yielded: 0,
    openSubscriptions: 0,
    dear: 0,
    reads: 0,
    stored: [] as string[],
    held: [] as ((answer: string) => void)[],
  };
  const { parseValue, parseLiteral } = CoinsScalar;
  Object.assign(assertScalarType(schema.getType("Coins")), { parseValue, parseLiteral });

  const role = { resolve: (_: unknown, __: unknown, { session }: Context) => session.caller.role };
  const refuse = { resolve: () => fail("forbidden") };
  define(schema, "Mutation", {
    role,
    refuse,
    refuseSoftly: refuse,
    store: {
      async resolve(_, { id }: { id: string }, { hooks }) {
        seen.stored.push(await setImmediate(id));
        hooks.onCommit([id]);
        return { id: seen.stored.length };
      },
    },
  });
  const dear = { resolve: () => ++seen.dear, extensions: { cost: 100_000 } };
  define(schema, "Query", {
    role,
    echo: { resolve: (_, args: object) => JSON.stringify(args, sortKeys) },
    length: { resolve: (_, { json }: { json: string }) => json.length },
    row: { resolve: () => ({ id: 0 }) },
    dear,
    fail: { resolve: (_, { how }: { how: string }) => fail(how) },
    failLater: { resolve: (_, { how }: { how: string }) => setImmediate(how).then(fail) },
    held: { resolve: () => new Promise((resolve) => seen.held.push(resolve)) },
  });
  const read = (_: unknown, keys: readonly string[], { bytes }: { bytes: number }) => {
    seen.reads++;
    return Promise.resolve(keys.map(() => "x".repeat(bytes)));
  };
  define(schema, "Row", {
    next: { resolve: () => Promise.resolve({ id: 1 }) },
    parts: { resolve: () => [{ id: 2 }, { id: 3 }] },
    maybe: { resolve: () => ({ id: 5 }) },
    gaps: { resolve: () => [null, Promise.resolve({ id: 6 }), new Error("A gap"), { id: 7 }] },
    mixed: {
      resolve: () => [
        { __typename: "Leaf", id: 8, colour: "red" },
        { __typename: "Row", id: 9 },
      ],
    },
    broken: refuse,
    brokenLater: { resolve: () => setImmediate("forbidden").then(fail) },
    denied: refuse,
    wrong: { resolve: () => "TWICE" },
    lost: { resolve: () => fail("outage") },
    text: { resolve: (_, { length }: { length: number }) => "é".repeat(length) },
    stored: {
      resolve: (_, args: { bytes: number }, context) =>
        context.load(read, "key", args).then(({ length }) => length),
    },
    rows: {
      resolve: (_, page: { first: number }) => ({
        nodes: Array.from({ length: walkOf(page).size }, (_, id) => ({ id })),
      }),
    },
  });
  define(schema, "Subscription", {
    row: {
      resolve: (id) => ({ id }),
      async *subscribe() {
        seen.openSubscriptions++;
        try {
          for (const id of [1, 2]) yield await setImmediate(id);
        } finally {
          seen.openSubscriptions--;
        }
      },
    },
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
