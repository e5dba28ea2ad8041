import { setImmediate as nextTurn } from "node:timers/promises";
import { createSourceEventStream, type ExecutionResult } from "graphql";
import { isUnavailable } from "../../db/errors.js";
import type { Session } from "../../engine/session.js";
import { createContext } from "../../resolvers/context.js";
import { AggregateGraphQLError } from "../errors.js";
import { rootOf } from "./execute.js";
import { coerceArguments } from "./execution.js";
import type { ValidOperation } from "./validate.js";

/**
 * Each event is answered under a budget of its own. One that is lost, whole or in part, ends the
 * stream with its errors, so that the client's last cursor is never past an event that it lacks.
 */
export async function subscribeToOperation(
  operation: ValidOperation,
  session: Session,
  execute: (event: unknown) => Promise<ExecutionResult>,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  // graphql-js opens the stream, and knows nothing of our limits on arguments.
  const { scope, selection } = rootOf(operation);
  for (const field of selection.fields) {
    const coerced = coerceArguments(field, scope);
    if (coerced instanceof Error) throw coerced;
  }
  const { schema, document, definition, variables } = operation;
  const source = await createSourceEventStream({
    schema,
    document,
    operationName: definition.name?.value,
    variableValues: variables,
    contextValue: createContext(session),
  });
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source[Symbol.asyncIterator]();

  async function answer(event: unknown): Promise<ExecutionResult> {
    // A subscriber who is catching up would otherwise never let go of the event loop.
    await nextTurn();
    const result = await execute(event);
    if (isLost(result)) throw new AggregateGraphQLError(result.errors ?? []);
    return result;
  }

  // Not a generator, which can't be ended from outside while it waits for an event.
  const results: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      const event = await events.next();
      if (event.done) return { done: true, value: undefined };
      try {
        return { value: await answer(event.value) };
      } catch (error) {
        await events.return?.();
        throw error;
      }
    },
    async return() {
      await events.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}

/** Any other error in a nullable field would come again on resuming, so its event is delivered. */
function isLost({ data, errors = [] }: ExecutionResult): boolean {
  return data === null || errors.some(({ originalError }) => isUnavailable(originalError));
}
