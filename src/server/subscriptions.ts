// GraphQL over a WebSocket, by the graphql-ws protocol, with the checks that HTTP has.
import type { FastifyRequest } from "fastify";
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  parse,
} from "graphql";
import { type Context, makeServer, type Server, type SubscribePayload } from "graphql-ws";
import type { Delivery } from "../campaign/history/follow.js";
import { hashOfJson } from "../documents/hashes.js";
import type { Session } from "../engine/session.js";
import type { Admit, RateLimit } from "./admission.js";
import { formatErrors, formatResult, withCode } from "./errors.js";
import { limitExceeded, LIMITS } from "./limits.js";
import type { Metrics } from "./metrics.js";
import { executeOperation } from "./operations/execute.js";
import type { Executed } from "./operations/executed.js";
import { checkQueryText } from "./operations/size.js";
import { subscribeToOperation } from "./operations/subscribe.js";
import { createValidate, type ValidOperation } from "./operations/validate.js";
import { SharedAnswers } from "./shared-answers.js";

type Connection = Context<Record<string, unknown> | undefined, FastifyRequest>;

/** What graphql-ws carries from `onSubscribe` to `execute` or `subscribe`, as the `contextValue`. */
interface Accepted {
  operation: ValidOperation;
  session: Session;
  /** As it stood when the operation began. Null where the rate has no limit. */
  rateLimit: RateLimit | null;
  requestId: string;
}

export function createSocketProtocol(
  schema: GraphQLSchema,
  admit: Admit,
  metrics: Metrics,
): Server<FastifyRequest> {
  const validate = createValidate(schema);
  const shared = new SharedAnswers();
  const connections = new Set<Connection>();
  metrics.addGauge("subscriptions", "Subscriptions that are open on this server.", () =>
    [...connections].reduce((sum, connection) => sum + countSubscriptions(connection), 0),
  );

  async function accept(
    connection: Connection,
    id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs> {
    const isOverLimit = Object.keys(connection.subscriptions).length > LIMITS.operationsPerSocket;
    const hasEnded = (): boolean => !(id in connection.subscriptions);
    const request = connection.extra;
    let rateLimit: RateLimit | null = null;
    // For each operation, not once for the socket: the token may have been revoked since.
    const session = await admit(request, authorizationOf(connection), hasEnded, (counted) => {
      rateLimit = counted;
    });
    if (isOverLimit) throw tooManyOperations();

    const { query, operationName, variables } = payload;
    const document = parseQuery(query);
    const operation = validate({ document, operationName, variables });
    const contextValue: Accepted = { operation, session, rateLimit, requestId: request.id };
    return { schema, document, operationName, contextValue };
  }

  function reply({ rateLimit, requestId }: Accepted, executed: Executed): ExecutionResult {
    metrics.countOperation(executed);
    const { result, cost } = executed;
    return { ...result, extensions: { ...result.extensions, requestId, cost, rateLimit } };
  }

  async function execute(accepted: Accepted): Promise<ExecutionResult> {
    return reply(accepted, await executeOperation(accepted.operation, accepted.session));
  }

  function subscribe(accepted: Accepted): ReturnType<typeof subscribeToOperation> {
    const { operation, session } = accepted;
    const { document, operationName, variables } = operation;
    const question = hashOfJson([document.loc?.source.body, operationName, variables]);
    const answer = (delivery: Delivery): Promise<Executed> =>
      executeOperation(operation, session, delivery);
    return subscribeToOperation(operation, session, async (delivery) =>
      reply(accepted, await shared.answer(question, delivery as Delivery, answer)),
    );
  }

  return makeServer<Connection["connectionParams"], FastifyRequest>({
    onConnect: (connection) => void connections.add(connection),
    onClose: (connection) => void connections.delete(connection),
    onSubscribe: (connection, id, payload) =>
      accept(connection, id, payload).catch((error: unknown) => [asGraphQLError(error)]),
    execute: ({ contextValue }) => execute(contextValue as Accepted).catch(asResult),
    subscribe: ({ contextValue }) => subscribe(contextValue as Accepted).catch(asResult),
    onNext: ({ extra: request }, _id, _payload, _args, result) => formatResult(result, request),
    onError: ({ extra: request }, _id, _payload, errors) => formatErrors(errors, request),
  });
}

/** graphql-ws keeps a subscription's stream, and null for any other operation. */
function countSubscriptions({ subscriptions }: Connection): number {
  return Object.values(subscriptions).filter((stream) => stream && Symbol.asyncIterator in stream)
    .length;
}

/** A browser can't set a WebSocket's headers, so the token comes in `connectionParams`. */
function authorizationOf({ connectionParams: params, extra: request }: Connection): unknown {
  return params?.authorization ?? params?.Authorization ?? request.headers.authorization;
}

function parseQuery(query: string): DocumentNode {
  checkQueryText(query);
  try {
    return parse(query);
  } catch (thrown) {
    throw withCode("GRAPHQL_PARSE_FAILED", asGraphQLError(thrown));
  }
}

/** graphql-ws would close the whole socket for what one operation throws. */
function asResult(thrown: unknown): ExecutionResult {
  return { errors: [asGraphQLError(thrown)] };
}

function asGraphQLError(thrown: unknown): GraphQLError {
  if (thrown instanceof GraphQLError) return thrown;
  const originalError = thrown as Error;
  return new GraphQLError(originalError.message, { originalError });
}

function tooManyOperations(): GraphQLError {
  return limitExceeded(
    "operationsPerSocket",
    `A socket runs at most ${LIMITS.operationsPerSocket} operations at once. End one first.`,
  );
}
