// From a request's token to its session, within the caller's allowance of requests.
import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { GraphQLError } from "graphql";
import type { HasEnded } from "../db/driver.js";
import { identify } from "../engine/access/identify.js";
import { AccessError } from "../engine/errors.js";
import type { Session } from "../engine/session.js";
import { counted } from "../rules/wording.js";
import { HEADERS } from "./headers.js";

const SESSION = "session";

/** For each address. */
const SIGN_INS_PER_MINUTE = 30;

export interface AdmissionOptions extends Omit<Session, "caller"> {
  requestsPerMinute: number;
}

/** What is left of a caller's requests for this minute. */
export interface RateLimit {
  limit: number;
  remaining: number;
  resetSeconds: number;
}

/**
 * Identifies the caller and counts one request. Throws for a wrong token or a spent allowance.
 * `onCounted` is called even then, unless the rate has no limit.
 */
export type Admit = (
  request: FastifyRequest,
  authorization: unknown,
  hasEnded: HasEnded,
  onCounted: (rateLimit: RateLimit) => void,
) => Promise<Session>;

/** Admits every request to the routes of `scope`, before its body is read. */
export async function registerAdmission(
  scope: FastifyInstance,
  { requestsPerMinute, ...shared }: AdmissionOptions,
): Promise<Admit> {
  await scope.register(rateLimit, { global: false });
  const count = createCounter(scope, requestsPerMinute, "request", allowanceKey);
  const signInsPerMinute = Math.min(requestsPerMinute, SIGN_INS_PER_MINUTE);
  const countSignIn = createCounter(scope, signInsPerMinute, "sign-in", ({ ip }) =>
    normalizeIP(ip),
  );

  const admit: Admit = async (request, authorization, hasEnded, onCounted) => {
    let session: Session | null = null;
    try {
      const token = bearerToken(authorization);
      session = {
        ...shared,
        db: shared.db.until(hasEnded),
        caller: await identify(shared, token),
        token,
        countSignIn: async () => countSignIn?.(request),
      };
      return session;
    } finally {
      // A wrong token counts too, against its address.
      request.setDecorator(SESSION, session);
      await count?.(request, onCounted);
    }
  };

  scope.decorateRequest(SESSION, null);
  scope.addHook("onRequest", async (request, reply) => {
    const hasEnded = (): boolean => reply.raw.closed;
    await admit(request, request.headers.authorization, hasEnded, (rateLimit) => {
      reply.header(HEADERS.limit, rateLimit.limit);
      reply.header(HEADERS.remaining, rateLimit.remaining);
      reply.header(HEADERS.resetSeconds, rateLimit.resetSeconds);
    });
  });
  return admit;
}

/** The session of a request to a route that is registered after `registerAdmission`. */
export function sessionOf(request: FastifyRequest): Session {
  return request.getDecorator<Session>(SESSION);
}

function bearerToken(authorization: unknown): string | undefined {
  // Front ends often send an empty header while nobody is signed in.
  if (authorization == null || authorization === "") return undefined;
  const match = typeof authorization === "string" && /^Bearer +(\S.*)$/i.exec(authorization.trim());
  if (match) return match[1];
  throw new AccessError(
    "UNAUTHENTICATED",
    'The authorization must be "Bearer", a space and the token.',
  );
}

type Count = (request: FastifyRequest, onCounted?: (rateLimit: RateLimit) => void) => Promise<void>;

function createCounter(
  scope: FastifyInstance,
  max: number,
  noun: string,
  keyGenerator: (request: FastifyRequest) => string,
): Count | null {
  if (max === 0) return null;
  const spend = scope.createRateLimit({ max, timeWindow: 60_000, keyGenerator });
  return async (request, onCounted) => {
    const allowance = await spend(request);
    if (allowance.isAllowed) return;
    const wait = allowance.ttlInSeconds;
    onCounted?.({ limit: max, remaining: allowance.remaining, resetSeconds: wait });
    if (!allowance.isExceeded) return;
    throw new GraphQLError(
      `The limit is ${counted(max, noun)} a minute. Try again in ${counted(wait, "second")}.`,
      { extensions: { code: "RATE_LIMITED", retryAfterSeconds: wait } },
    );
  };
}

function allowanceKey(request: FastifyRequest): string {
  const caller = request.getDecorator<Session | null>(SESSION)?.caller;
  return caller && caller.role !== "ANONYMOUS"
    ? `caller ${caller.id}`
    : `address ${normalizeIP(request.ip)}`;
}
