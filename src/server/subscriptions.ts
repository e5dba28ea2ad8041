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
import type { Session } from "../engine/session.js";
import type { Admit } from "./admission.js";
import { formatErrors, formatResult, withCode } from "./errors.js";
import { limitExceeded, LIMITS } from "./limits.js";
import { executeOperation } from "./operations/execute.js";
import { checkQueryText } from "./operations/size.js";
import { subscribeToOperation } from "./operations/subscribe.js";
import { createValidate, type ValidOperation } from "./operations/validate.js";

type Connection = Context<Record<string, unknown> | undefined, FastifyRequest>;

/** What graphql-ws carries from `onSubscribe` to `execute` or `subscribe`, as the `contextValue`. */
type Accepted = [operation: ValidOperation, session: Session];

export function createSocketProtocol(schema: GraphQLSchema, admit: Admit): Server<FastifyRequest> {
  const validate = createValidate(schema);

  async function accept(
    connection: Connection,
    id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs> {
    const isOverLimit = Object.keys(connection.subscriptions).length > LIMITS.operationsPerSocket;
    const hasEnded = (): boolean => !(id in connection.subscriptions);
    // For each operation, not once for the socket: the token may have been revoked since.
    const session = await admit(connection.extra, authorizationOf(connection), hasEnded);
    if (isOverLimit) throw tooManyOperations();

    const { query, operationName, variables } = payload;
    const document = parseQuery(query);
    const operation = validate({ document, operationName, variables });
    const contextValue: Accepted = [operation, session];
    return { schema, document, operationName, contextValue };
  }

  return makeServer<Connection["connectionParams"], FastifyRequest>({
    onSubscribe: (connection, id, payload) =>
      accept(connection, id, payload).catch((error: unknown) => [asGraphQLError(error)]),
    execute: ({ contextValue }) => executeOperation(...(contextValue as Accepted)).catch(asResult),
    subscribe: ({ contextValue }) =>
      subscribeToOperation(...(contextValue as Accepted)).catch(asResult),
    onNext: ({ extra: request }, _id, _payload, _args, result) => formatResult(result, request),
    onError: ({ extra: request }, _id, _payload, errors) => formatErrors(errors, request),
  });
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
