import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { ApiError, type GraphqlError, NoAnswer } from "./problems.js";
import { API_URL } from "./root.js";
import { session, signOut } from "./session.js";
import { createStore } from "./store.js";

/** The API's own message is for a programmer. */
const BAD_TOKEN =
  "This seat has been signed out, has expired or is unknown. Ask the GM for a new link.";

const RETRY_ADVICE = / Try again shortly.*/;

const TIMEOUT_MS = 8_000;
/** For imports and the like, which a server may rightly take a while over. */
export const LONG_TIMEOUT_MS = 120_000;

/** An operation from generated/graphql.ts: its text, typed with its answer and variables. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & {
  toString: () => string;
};

export const isReachable = createStore(true);

export function authorization(token = session.get().token): { authorization: string } {
  return { authorization: token === null ? "" : `Bearer ${token}` };
}

/** Throws `NoAnswer` when the outcome is unknown, and `ApiError` when the API said no. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  { timeoutMs = TIMEOUT_MS, asNobody = false }: { timeoutMs?: number; asNobody?: boolean } = {},
): Promise<Data> {
  const token = asNobody ? null : session.get().token;
  const answer = await post({ query: operation.toString(), variables }, token, timeoutMs);
  const code = answer?.errors?.[0]?.extensions?.code;
  const isAway = !(answer?.data ?? answer?.errors) || code === "SERVICE_UNAVAILABLE";
  isReachable.set(!isAway);
  if (!answer || isAway) throw new NoAnswer(answer?.errors?.[0]?.message.replace(RETRY_ADVICE, ""));
  if (!answer.errors) return answer.data as Data;

  if (code === "UNAUTHENTICATED" && token === session.get().token) signOut(BAD_TOKEN);
  throw new ApiError(answer.errors);
}

interface Answer {
  data?: unknown;
  errors?: GraphqlError[];
}

/** Null for a dropped connection, a time-out, or a proxy's error page. */
async function post(body: object, token: string | null, timeoutMs: number): Promise<Answer | null> {
  try {
    const response = await fetch(API_URL, {
      method: "POST",
      headers: { ...authorization(token), "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    return (await response.json()) as Answer;
  } catch {
    return null;
  }
}
