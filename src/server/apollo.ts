// GraphQL over HTTP. Apollo reads and parses the request; `operations/` checks and runs it.
import {
  ApolloServer,
  type ApolloServerOptions,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
} from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from "fastify";
import {
  type DocumentNode,
  type FormattedExecutionResult,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
} from "graphql";
import { LRUCache } from "lru-cache";
import { sessionOf } from "./admission.js";
import { formatErrors, formatResult, shortened } from "./errors.js";
import { HEADERS } from "./headers.js";
import { acceptsGraphqlResponse } from "./http-errors.js";
import { LIMITS } from "./limits.js";
import { metricsOf } from "./metrics.js";
import { executeOperation } from "./operations/execute.js";
import { checkQueryText } from "./operations/size.js";
import { together } from "./operations/together.js";
import { createValidate, type OperationRequest } from "./operations/validate.js";

interface HttpContext {
  request: FastifyRequest;
  reply: FastifyReply;
}

export async function createHttpHandler(
  scope: FastifyInstance,
  schema: GraphQLSchema,
): Promise<RouteHandlerMethod> {
  const apollo = new ApolloServer<HttpContext>({
    schema,
    logger: scope.log,
    plugins: [
      operationsPlugin(schema),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    documentStore: boundedDocumentStore(),
    // `operations/validate.ts` does so instead, after the limits that keep validation quick.
    dangerouslyDisableValidation: true,
    // A forged request gains nothing: no cookie opens the API, and a page can't add the token.
    csrfPrevention: false,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: formatApolloError,
  });
  await apollo.start();
  scope.addHook("onClose", () => apollo.stop());

  const handle = fastifyApolloHandler(apollo, {
    context: (request, reply) => Promise.resolve({ request, reply }),
  });
  return async function (request, reply) {
    if (Array.isArray(request.body)) throw batchRefused();
    const { query } = (request.body ?? request.query) as { query?: unknown };
    if (typeof query === "string") checkQueryText(query);
    reply.header("cache-control", "no-store").header(HEADERS.cost, 0);
    await together();
    return handle.call(this, request, reply);
  };
}

function operationsPlugin(schema: GraphQLSchema): ApolloServerPlugin<HttpContext> {
  const validate = createValidate(schema);

  async function run(
    operation: OperationRequest,
    { request, reply }: HttpContext,
  ): Promise<FormattedExecutionResult> {
    try {
      const valid = validate(operation);
      if (valid.definition.operation === OperationTypeNode.SUBSCRIPTION) throw needsSocket();
      const executed = await executeOperation(valid, sessionOf(request));
      metricsOf(request).countOperation(executed);
      reply.header(HEADERS.cost, executed.cost);
      return formatResult(executed.result, request);
    } catch (error) {
      return { errors: formatErrors([error], request) };
    }
  }

  const listener: GraphQLRequestListener<HttpContext> = {
    async responseForOperation({ document, request, response, contextValue }) {
      const { operationName, variables } = request;
      const singleResult = await run({ document, operationName, variables }, contextValue);
      return { http: response.http, body: { kind: "single", singleResult } };
    },
    // Only Apollo's own errors come here. `formatErrors` counts the rest.
    didEncounterErrors({ errors, contextValue: { request } }) {
      for (const { extensions } of errors) metricsOf(request).countError(String(extensions.code));
      return Promise.resolve();
    },
    willSendResponse({ response: { body, http }, contextValue: { request } }) {
      if (body.kind === "single" && body.singleResult.data === undefined) {
        http.status = statusWithoutData(body.singleResult, request) ?? http.status;
      }
      return Promise.resolve();
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

/** By the GraphQL over HTTP spec, a query that can't run is a 400 only in the newer media type. */
function statusWithoutData(
  { errors }: FormattedExecutionResult,
  request: FastifyRequest,
): number | null {
  const code = errors?.[0]?.extensions?.code;
  if (code === "BAD_REQUEST") return null;
  if (code === "INTERNAL_SERVER_ERROR") return 500;
  return acceptsGraphqlResponse(request) ? 400 : 200;
}

/** Apollo's own errors are those of a request that it could not read or parse. */
function formatApolloError(error: GraphQLFormattedError): GraphQLFormattedError {
  return { ...error, message: shortened(error.message) };
}

function batchRefused(): GraphQLError {
  return new GraphQLError(
    "Batched requests are refused. Send one operation in each request; it may have many fields.",
    { extensions: { code: "BAD_REQUEST" } },
  );
}

function needsSocket(): GraphQLError {
  return new GraphQLError(
    "A subscription needs a WebSocket: connect to this URL with graphql-ws.",
    {
      extensions: { code: "OPERATION_RESOLUTION_FAILURE" },
    },
  );
}

/** Parsed queries, bounded by the length of their text, which their memory follows. */
function boundedDocumentStore(): ApolloServerOptions<HttpContext>["documentStore"] {
  const documents = new LRUCache<string, DocumentNode>({
    max: 500,
    maxSize: 3 * LIMITS.queryCharacters,
    sizeCalculation: (document) => document.loc?.end ?? 1,
  });
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(void documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}
