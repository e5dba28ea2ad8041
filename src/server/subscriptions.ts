// GraphQL over a WebSocket, by the graphql-ws protocol, with the checks that HTTP has.
import type { FastifyRequest } from "fastify";
import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  type GraphQLSchema,
  parse,
} from "graphql";
import { type Context, makeServer, type Server, type SubscribePayload } from "graphql-ws";
import { createContext } from "../resolvers/context.js";
import type { Admit } from "./admission.js";
import { formatErrors, withCode } from "./errors.js";
import { limitExceeded, LIMITS } from "./limits.js";
import { createPrepare, reasonsFor } from "./operations/prepare.js";
import { asTokenLimit, checkQueryText } from "./operations/size.js";

type Connection = Context<Record<string, unknown> | undefined, FastifyRequest>;

export function createSocketProtocol(schema: GraphQLSchema, admit: Admit): Server<FastifyRequest> {
  const prepare = createPrepare(schema);

  async function accept(connection: Connection, payload: SubscribePayload): Promise<ExecutionArgs> {
    const isOverLimit = Object.keys(connection.subscriptions).length > LIMITS.operationsPerSocket;
    // For each operation, not once for the socket: the token may have been revoked since.
    const session = await admit(connection.extra, authorizationOf(connection));
    if (isOverLimit) throw tooManyOperations();

    const { query, operationName } = payload;
    const document = parseQuery(query);
    const { variables } = prepare({ document, operationName, variables: payload.variables });
    const contextValue = createContext(session);
    return { schema, document, operationName, variableValues: variables, contextValue };
  }

  return makeServer<Connection["connectionParams"], FastifyRequest>({
    onSubscribe: (connection, _id, payload) =>
      accept(connection, payload).catch((error: unknown) => reasonsFor(error).map(asGraphQLError)),
    onNext: ({ extra: request }, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: formatErrors(errors, request) },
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
    return parse(query, { maxLexicalTokens: LIMITS.queryTokens });
  } catch (thrown) {
    const error = asGraphQLError(thrown);
    throw asTokenLimit(error) ?? withCode("GRAPHQL_PARSE_FAILED", error);
  }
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
