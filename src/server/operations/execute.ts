// Runs an operation with graphql-js, or with graphql-jit once it has proved to be a busy one.
import { BREAK, execute, type ExecutionResult, Kind, OperationTypeNode, visit } from "graphql";
import { type CompiledQuery, compileQuery, isCompiledQuery } from "graphql-jit";
import { LRUCache } from "lru-cache";
import type { Plan, PreparedOperation } from "./prepare.js";

/** Compiling costs as much as dozens of runs, so a query that is seldom seen never earns it. */
export const RUNS_BEFORE_COMPILING = 20;
const MAX_SELECTIONS_IN_ONE = 500;
const MAX_SELECTIONS_IN_ALL = 5_000;

export type Execute = (
  prepared: PreparedOperation,
  contextValue: unknown,
) => ExecutionResult | Promise<ExecutionResult>;

export function createExecute(): Execute {
  const runs = new WeakMap<Plan, number>();
  const compiled = new LRUCache<Plan, CompiledQuery>({
    max: 100,
    maxSize: MAX_SELECTIONS_IN_ALL,
    sizeCalculation: (_, plan) => plan.selections,
    dispose: (_, plan) => runs.delete(plan),
  });

  function countRun(plan: Plan): void {
    const count = (runs.get(plan) ?? 0) + 1;
    runs.set(plan, count);
    if (count !== RUNS_BEFORE_COMPILING || !isCompilable(plan)) return;
    const query = compileQuery(plan.schema, plan.document, plan.operation.name?.value);
    if (isCompiledQuery(query)) compiled.set(plan, query);
  }

  // Both engines coerce variables that are coerced already, which every scalar must allow. That
  // keeps graphql-jit's own coercion, with its other defaults and messages, from deciding anything.
  return ({ plan, variables }, contextValue) => {
    const result = compiled.get(plan)?.query(undefined, contextValue, variables);
    // With no `data` it ran nothing, having refused variables that graphql-js accepts.
    if (result && (result instanceof Promise || "data" in result)) return result;
    countRun(plan);
    const { schema, document, operation } = plan;
    const operationName = operation.name?.value;
    return execute({ schema, document, operationName, contextValue, variableValues: variables });
  };
}

/**
 * Leaves to graphql-js what graphql-jit does differently: it goes on after a failed mutation, and
 * has its own handling of directives, of variables inside literals and of names like `__proto__`.
 */
function isCompilable({ document, operation, selections }: Plan): boolean {
  const roots = operation.selectionSet.selections;
  const isOneField = roots.length === 1 && roots[0]?.kind === Kind.FIELD;
  let isPlain =
    (operation.operation === OperationTypeNode.QUERY || isOneField) &&
    selections <= MAX_SELECTIONS_IN_ONE;
  const reject = (): unknown => {
    isPlain = false;
    return BREAK;
  };
  visit(document, {
    Directive: reject,
    Field: ({ alias }) => (alias?.value.startsWith("__") ? reject() : undefined),
    ObjectField: ({ value }) => (value.kind === Kind.VARIABLE ? reject() : undefined),
    ListValue: ({ values }) =>
      values.some(({ kind }) => kind === Kind.VARIABLE) ? reject() : undefined,
  });
  return isPlain;
}
