// Holds the server's executor to graphql-js's answers.
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getIntrospectionQuery,
  parse,
} from "graphql";
import { expect, it } from "vitest";
import type { Session } from "../../src/engine/session.js";
import { createContext } from "../../src/resolvers/context.js";
import { executeOperation } from "../../src/server/operations/execute.js";
import { WORK_PER_TURN } from "../../src/server/operations/pacer.js";
import { createValidate } from "../../src/server/operations/validate.js";
import { toySchema } from "./toy-schema.js";

const session = { caller: { role: "GM" } } as Session;
type Variables = Record<string, unknown>;

/** Two executors, each on a schema of its own. */
function executors() {
  const { schema, seen } = toySchema();
  const [validate, other] = [createValidate(schema), toySchema()];
  return {
    seen,
    ours: async (document: DocumentNode, variables?: Variables) =>
      asSent((await executeOperation(validate({ document, variables }), session)).result),
    theirs: async (document: DocumentNode, variableValues?: Variables) =>
      asSent(
        await execute({
          schema: other.schema,
          document,
          variableValues,
          contextValue: createContext(session),
        }),
      ),
  };
}

/** The data is text, so that the order of its keys counts. */
function asSent({ data, errors = [] }: ExecutionResult) {
  const sent = errors.map(({ message, path, locations }) => ({ message, path, locations }));
  return {
    data: JSON.stringify(data),
    errors: sent.sort((a, b) => String(a.path).localeCompare(String(b.path))),
  };
}

const WITH_DESIGN = "query ($design: Design) { echo(design: $design) }";

it.each<[string, Variables?]>([
  [WITH_DESIGN],
  [WITH_DESIGN, { design: null }],
  [WITH_DESIGN, { design: {} }],
  [WITH_DESIGN, { design: { price: "3gp 5sp", workshop: {} } }],
  [WITH_DESIGN, { design: { price: null, spells: { name: "Fly", uses: null } } }],
  [WITH_DESIGN, { design: { spells: [{ name: "a", usage: "AT_WILL" }, { name: "b" }] } }],
  ['query ($design: Design! = { price: "2 gold" }) { echo(design: $design) }'],
  ["query ($count: Int) { echo(count: $count) }"],
  ["query ($count: Int) { echo(count: $count) }", { count: null }],
  ["query ($count: Int! = 7) { echo(count: $count) }"],
  ["query ($constructor: Int, $toString: Design) { echo(count: $constructor, design: $toString) }"],
  ["query ($n: Int) { echo(design: { quantity: $n }) }"],
  ["query ($n: Int) { echo(design: { quantity: $n }) }", { n: null }],
  ['{ echo(design: { price: 12.5, spells: [{ name: "\\"`${x}\\u2028" }] }) }'],
  [
    "query ($no: Boolean!) { row { ...F @include(if: $no) next { ...F } } } fragment F on Row { id }",
    { no: false },
  ],
  ["{ __proto__: role constructor: role }"],
  ["{ constructor: row { toString: id } __typename }"],
  ["{ row { parts { id next { id } } rows(first: 0) { nodes { id } } } }"],
  ['{ a: fail(how: "forbidden") b: failLater(how: "bug") role }'],
  ["{ role row { id next { broken } } }"],
  ["{ role row { rows { nodes { broken } } } }"],
  ["{ row { maybe { brokenLater } denied wrong } }"],
  ["{ row { maybe { missing } gaps { id } } }"],
  ["{ row { gaps { brokenLater } } }"],
  [
    "{ row { mixed { __typename id ... on Leaf { colour } ... on Numbered { n: id } ... on Row { next { id } } } } }",
  ],
  ["{ row { next { id } id next { again: id } ... { id } } }"],
  ["{ row { rows(first: 100) { nodes { rows(first: 100) { nodes { id next { id } } } } } } }"],
  [getIntrospectionQuery({ inputValueDeprecation: true })],
  ['{ __type(name: "Usage") { enumValues { name } } }'],
  ['mutation { a: store(id: "a") { id } refuseSoftly b: store(id: "b") { id next { id } } }'],
  ['mutation { a: store(id: "a") { id } refuse b: store(id: "b") { id } }'],
])("gives graphql-js's result, and again from its plan (%#)", async (source, variables) => {
  const { ours, theirs } = executors();
  const document = parse(source);
  expect(await ours(document, variables)).toEqual(await theirs(document, variables));
  expect(await ours(document, variables)).toEqual(await theirs(document, variables));
});

const directive = fc.constantFrom("", "", "", "@skip(if: $flag)", "@include(if: $flag)");
const leaf = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom("id", "again: id", "__typename", "denied", "wrong", "...F"),
  },
  { weight: 1, arbitrary: fc.constantFrom("broken", "brokenLater", "missing") },
);
const parent = fc.constantFrom(
  "next",
  "other: next",
  "maybe",
  "parts",
  "gaps",
  "...",
  "... on Row",
);

function selections(depth: number): fc.Arbitrary<string> {
  const plain = fc.tuple(leaf, directive).map((parts) => parts.join(" "));
  const one =
    depth === 0
      ? plain
      : fc.oneof(
          plain,
          fc.tuple(parent, directive, selections(depth - 1)).map((parts) => parts.join(" ")),
        );
  return fc.array(one, { minLength: 1, maxLength: 3 }).map((all) => `{ ${all.join(" ")} }`);
}

// Of several errors under one null, the spec lets either be reported.
it("gives graphql-js's data for any query, whatever the last request's variables", async () => {
  const { ours, theirs } = executors();
  const property = fc.asyncProperty(selections(4), async (selection) => {
    const document =
      parse(`query ($flag: Boolean!) { row ${selection} end: row { ...F @skip(if: $flag) } }
      fragment F on Row { id next { id } }`);
    for (const flag of [true, false]) {
      const [actual, expected] = [await ours(document, { flag }), await theirs(document, { flag })];
      expect(actual.data).toBe(expected.data);
      expect(actual.errors.length > 0).toBe(expected.errors.length > 0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it("lets others run between the parts of a long answer, and between dear fields", async () => {
  const { ours, seen } = executors();
  const turn = nextTurn();
  const dear = ours(parse("{ a: dear b: dear }"));
  await turn;
  expect(seen.dear).toBe(1);
  expect((await dear).data).toBe('{"a":1,"b":2}');

  const rows = 200 * 200;
  let [turns, isDone] = [0, false];
  const long = ours(
    parse("{ row { rows(first: 200) { nodes { rows(first: 200) { nodes { id } } } } } }"),
  );
  void long.then(() => (isDone = true));
  for (; !isDone; turns++) await nextTurn();
  expect(turns).toBeGreaterThanOrEqual(rows / WORK_PER_TURN);
});
