// Runs a valid operation within its budget, whether it came by HTTP or over a socket.
import { assertObjectType, type ExecutionResult, OperationTypeNode } from "graphql";
import type { Session } from "../../engine/session.js";
import { createContext } from "../../resolvers/context.js";
import { Budget } from "./budget.js";
import {
  type CollectedField,
  type CollectedFields,
  collectRootFields,
  type Scope,
} from "./collect-fields.js";
import type { Executed } from "./executed.js";
import { Execution } from "./execution.js";
import { readWithin } from "./reads.js";
import type { ValidOperation } from "./validate.js";

/** A mutation field that was accepted, and the events that it stored. */
interface Committed {
  field: string;
  eventIds: readonly string[];
}

/**
 * Throws if nothing can run. An error can null all of `data`, so an answer with errors also lists
 * what was committed.
 */
export async function executeOperation(
  operation: ValidOperation,
  session: Session,
  rootValue?: unknown,
): Promise<Executed> {
  const startedAtMs = performance.now();
  const type = operation.definition.operation;
  const { scope, selection } = rootOf(operation, rootValue);
  const budget = new Budget();
  budget.mustAfford(selection.cost, selection.answerBytes);

  const committed: Committed[] = [];
  const context = createContext(session, {
    read: readWithin(budget),
    charge: (cost) => {
      budget.mustAfford(cost);
    },
    onCommit: (eventIds) => committed.push({ field: execution.currentMutation, eventIds }),
  });
  const execution: Execution = new Execution(scope, context, budget);
  const data = await (type === OperationTypeNode.MUTATION
    ? execution.executeMutation(selection)
    : execution.executeQuery(selection));

  const result = resultOf(data as ExecutionResult["data"], execution, budget);
  if (result.errors && committed.length > 0) result.extensions = { committed };

  function outcomeOf({ responseKey, definition }: CollectedField): Executed["rootFields"][number] {
    const field = definition.name;
    const hasFailed = !result.data || result.errors?.some(({ path }) => path?.[0] === responseKey);
    if (hasFailed) return { field, result: "error" };
    const isWrite = type === OperationTypeNode.MUTATION && !field.startsWith("__");
    const isRefused = isWrite && !committed.some((each) => each.field === responseKey);
    return { field, result: isRefused ? "refused" : "ok" };
  }
  const seconds = (performance.now() - startedAtMs) / 1_000;
  return { result, type, rootFields: selection.fields.map(outcomeOf), cost: budget.cost, seconds };
}

export function rootOf(
  { schema, definition, fragments, variableValues, isPlanKept }: ValidOperation,
  rootValue?: unknown,
): { scope: Scope; selection: CollectedFields } {
  const scope = { schema, operation: definition, fragments, variableValues, rootValue };
  const type = assertObjectType(schema.getRootType(definition.operation));
  return { scope, selection: collectRootFields(scope, type, isPlanKept) };
}

function resultOf(
  data: ExecutionResult["data"],
  { errors }: Execution,
  { refusal }: Budget,
): ExecutionResult {
  if (refusal) return { data: null, errors: [...errors, refusal] };
  return errors.length > 0 ? { data, errors } : { data };
}
