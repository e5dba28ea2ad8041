// The one place where whatever was thrown becomes what a client is told.
import type { FastifyRequest } from "fastify";
import {
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  type GraphQLFormattedError,
  isValueNode,
} from "graphql";
import { type Outage, OUTAGE_MESSAGES, outageOf } from "../db/errors.js";
import { AccessError, Refusal } from "../engine/errors.js";
import { UnreadableInput } from "../rules/problems.js";
import { metricsOf } from "./metrics.js";

const MAX_MESSAGE_LENGTH = 800;
/** The most that are listed for a request that can't run. */
export const MAX_ERRORS = 20;

export interface ClientError extends GraphQLFormattedError {
  extensions: { code: string; [detail: string]: unknown };
}

/** Several errors thrown as one. The client is told each. */
export class AggregateGraphQLError extends Error {
  constructor(readonly errors: readonly GraphQLError[]) {
    super(errors[0]?.message);
  }
}

/** Codes each error, and keeps bugs for the log. `request` gives the log and the request id. */
export function formatErrors(errors: readonly unknown[], request: FastifyRequest): ClientError[] {
  // One failed batch fails many fields with the same error, which is logged once.
  const explained = new Map<unknown, ClientError>();
  return errors.flatMap(partsOf).map((error) => {
    const cause = causeOf(error);
    const explanation = explained.get(cause) ?? explain(cause, request);
    explained.set(cause, explanation);
    const { message, extensions } = explanation;
    metricsOf(request).countError(extensions.code);
    const place = error instanceof GraphQLError && {
      locations: error.locations,
      path: error.path,
    };
    return { message: shortened(message), ...place, extensions };
  });
}

export function formatResult(
  { errors, ...result }: ExecutionResult,
  request: FastifyRequest,
): FormattedExecutionResult {
  return errors ? { ...result, errors: formatErrors(errors, request) } : result;
}

/** Gives graphql-js's own errors, which have no code, the one that fits. */
export function withCode(code: string, error: GraphQLError): GraphQLError {
  const { message, nodes, source, positions, extensions } = error;
  return new GraphQLError(message, {
    nodes,
    source,
    positions,
    extensions: { ...extensions, code },
  });
}

/** Cuts the middle from a message that quotes a long input: the cause comes at its end. */
export function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  const half = MAX_MESSAGE_LENGTH / 2;
  // A cut can fall inside a character.
  return `${message.slice(0, half)} … ${message.slice(-half)}`.replace(/\p{Cs}/gu, "");
}

function partsOf(error: unknown): readonly unknown[] {
  const cause = causeOf(error);
  return cause instanceof AggregateGraphQLError ? cause.errors : [error];
}

function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError
    ? causeOf(error.originalError)
    : error;
}

function explain(cause: unknown, request: FastifyRequest): ClientError {
  if (cause instanceof AccessError) return coded(cause.code, cause.message);
  if (cause instanceof UnreadableInput) {
    return coded("BAD_USER_INPUT", cause.message, { inputPath: cause.path });
  }
  if (cause instanceof Refusal)
    return coded("REFUSED", cause.message, { problems: cause.problems });
  if (cause instanceof GraphQLError) {
    const { code, ...details } = cause.extensions;
    if (typeof code === "string") return coded(code, cause.message, details);
    // A variable that is null where null may not go is found only as the field runs.
    if (cause.nodes?.some(isValueNode)) return coded("BAD_USER_INPUT", cause.message);
  }
  const outage = outageOf(cause);
  return outage ? explainOutage(outage, cause, request) : explainBug(cause, request);
}

function explainOutage(outage: Outage, cause: unknown, request: FastifyRequest): ClientError {
  const message = OUTAGE_MESSAGES[outage];
  if (outage !== "REQUEST_ENDED") request.log.warn({ err: cause }, message);
  return coded(
    "SERVICE_UNAVAILABLE",
    `${message} Try again shortly: a retry with the same idempotencyKey is safe.`,
    { reason: outage },
  );
}

function explainBug(cause: unknown, request: FastifyRequest): ClientError {
  request.log.error({ err: cause }, "A request failed");
  return coded(
    "INTERNAL_SERVER_ERROR",
    `Something went wrong in the server. Its log has the cause, under request ${request.id}.`,
    { requestId: request.id },
  );
}

function coded(code: string, message: string, details?: object): ClientError {
  return { message, extensions: { code, ...details } };
}
