import { type ExecutionResult, graphql, type GraphQLResolveInfo, parse } from "graphql";
import { expect, it } from "vitest";
import { createExecute, RUNS_BEFORE_COMPILING } from "../../src/server/operations/execute.js";
import { createPrepare } from "../../src/server/operations/prepare.js";
import { toySchema } from "./toy-schema.js";

const { schema } = toySchema();
const contextValue = { session: { caller: { role: "GM" } } };

/** Runs a query often enough to be compiled, and returns its first and last results. */
async function runOften(source: string, variables = {}, on = schema) {
  const [prepare, execute, document] = [createPrepare(on), createExecute(), parse(source)];
  const results = [];
  for (let run = 0; run <= RUNS_BEFORE_COMPILING; run++) {
    results.push(await execute(prepare({ document, variables }), contextValue));
  }
  return [results[0], results.at(-1)].map(asSent);
}

function asSent({ data, errors }: ExecutionResult = {}) {
  const sent = errors?.map(({ message, path, locations }) => ({ message, path, locations }));
  return JSON.parse(JSON.stringify({ data, errors: sent })) as ExecutionResult;
}

const WITH_DESIGN = "query ($design: Design) { echo(design: $design) }";

it.each<[string, object?]>([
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
  ["mutation { role }"],
])("gives graphql-js's result for %s with %j, compiled or not", async (source, variables) => {
  const variableValues = { ...variables };
  const expected = asSent(await graphql({ schema, source, variableValues, contextValue }));
  expect(await runOften(source, variables)).toEqual([expected, expected]);
});

it("compiles a busy operation, but never several mutations in one", async () => {
  const probed = toySchema().schema;
  for (const root of [probed.getQueryType(), probed.getMutationType()]) {
    // Only graphql-js puts `typename` in a path.
    const resolve = (...args: unknown[]) =>
      (args[3] as GraphQLResolveInfo).path.typename ? "graphql-js" : "graphql-jit";
    Object.assign(root?.getFields().role ?? {}, { resolve });
  }
  const engines = async (source: string) =>
    (await runOften(source, {}, probed)).map(({ data }) => data?.role);
  expect(await engines("{ role }")).toEqual(["graphql-js", "graphql-jit"]);
  expect(await engines("mutation { role }")).toEqual(["graphql-js", "graphql-jit"]);
  expect(await engines("mutation { role again: role }")).toEqual(["graphql-js", "graphql-js"]);
});
