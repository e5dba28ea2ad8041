// Runs a valid operation within its budget, whether it came by HTTP or over a socket.
import { assertObjectType, type ExecutionResult, OperationTypeNode } from "graphql";
import type { Session } from "../../engine/session.js";
import { createContext } from "../../resolvers/context.js";
import { Budget } from "./budget.js";
import { collectRootFields } from "./collect-fields.js";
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
  { schema, definition, fragments, variableValues, isPlanKept }: ValidOperation,
  session: Session,
  rootValue?: unknown,
): Promise<ExecutionResult> {
  const scope = { schema, operation: definition, fragments, variableValues, rootValue };
  const selection = collectRootFields(
    scope,
    assertObjectType(schema.getRootType(definition.operation)),
    isPlanKept,
  );
  const budget = new Budget();
  budget.charge(selection.cost, selection.answerBytes);
  if (budget.refusal) throw budget.refusal;

  const committed: Committed[] = [];
  const context = createContext(session, {
    read: readWithin(budget),
    onCommit: (eventIds) => committed.push({ field: execution.currentMutation, eventIds }),
  });
  const execution: Execution = new Execution(scope, context, budget);
  const data = await (definition.operation === OperationTypeNode.MUTATION
    ? execution.executeMutation(selection)
    : execution.executeQuery(selection));

  const result = resultOf(data as ExecutionResult["data"], execution, budget);
  return result.errors && committed.length > 0 ? { ...result, extensions: { committed } } : result;
}

function resultOf(
  data: ExecutionResult["data"],
  { errors }: Execution,
  { refusal }: Budget,
): ExecutionResult {
  if (refusal) return { data: null, errors: [...errors, refusal] };
  return errors.length > 0 ? { data, errors } : { data };
}
