import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { GraphQLError } from "graphql";
import { Refusal } from "../engine/errors.js";
import { formatNumber } from "../rules/wording.js";
import { type ClientError, formatErrors } from "./errors.js";
import { HEADERS } from "./headers.js";
import { limitExceeded, LIMITS } from "./limits.js";

const GRAPHQL_RESPONSE = "application/graphql-response+json";

const STATUS_OF_CODE = new Map([
  ["UNAUTHENTICATED", 401],
  ["FORBIDDEN", 403],
  ["NOT_FOUND", 404],
  ["REFUSED", 422],
  ["RATE_LIMITED", 429],
  ["INTERNAL_SERVER_ERROR", 500],
  ["SERVICE_UNAVAILABLE", 503],
]);

/** Answers whatever any route throws with a status and a GraphQL-shaped body, `{ errors }`. */
export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const malformed = isMalformedRequest(error);
  const errors = formatErrors([malformed ? explainMalformed(error) : error], request);
  const [{ extensions }] = errors as [ClientError];
  const status = malformed ? error.statusCode : statusOf(error, extensions.code);

  // A URL that can't be read is refused before any hook has run.
  reply.header(HEADERS.requestId, request.id);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 429) reply.header("retry-after", extensions.retryAfterSeconds);
  // Apollo Client reads the errors of a failed request only in the newer media type.
  const type = acceptsGraphqlResponse(request) ? GRAPHQL_RESPONSE : "application/json";
  reply.code(status).type(type).send({ errors });
}

export function acceptsGraphqlResponse({ headers }: FastifyRequest): boolean {
  return headers.accept?.includes(GRAPHQL_RESPONSE) ?? false;
}

export function refuseUnknownRoute(): never {
  throw new GraphQLError("Nothing is served here. The API is at /graphql.", {
    extensions: { code: "NOT_FOUND" },
  });
}

function statusOf(error: unknown, code: string): number {
  const isMissing =
    error instanceof Refusal && error.problems.every((problem) => problem.code === "NOT_FOUND");
  return isMissing ? 404 : (STATUS_OF_CODE.get(code) ?? 400);
}

/** Fastify's own refusals: broken JSON, an unknown media type, too large a body. */
function isMalformedRequest(error: unknown): error is FastifyError & { statusCode: number } {
  return error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
}

function explainMalformed(error: FastifyError): GraphQLError {
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const max = formatNumber(LIMITS.bodyBytes);
    return limitExceeded("bodyBytes", `The request's body is larger than ${max} bytes.`);
  }
  const advice = error.statusCode === 415 ? ". Send Content-Type: application/json." : "";
  return new GraphQLError(error.message + advice, { extensions: { code: "BAD_REQUEST" } });
}
