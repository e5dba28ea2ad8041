import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { ApiError, type GraphqlError, NoAnswer } from "./problems.js";
import { session, signOut } from "./session.js";
import { createStore } from "./store.js";

/** Where Forgebook is served, which may be under a proxy's path. */
export const ROOT = new URL(document.baseURI);
export const API_URL = new URL("graphql", ROOT);

/** The API's own message is for a programmer. */
const BAD_TOKEN = "That link or token is unknown, expired or revoked. Ask the GM for a new one.";

const TIMEOUT_MS = 8_000;
/** For imports and the like, which a server may rightly take a while over. */
export const LONG_TIMEOUT_MS = 120_000;

/** An operation from generated/graphql.ts: its text, typed with its answer and variables. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & {
  toString: () => string;
};

export const isReachable = createStore(true);

export function authorization(): { authorization: string } {
  return { authorization: `Bearer ${session.get().token ?? ""}` };
}

/** Throws `NoAnswer` when the outcome is unknown, and `ApiError` when the API said no. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  timeoutMs = TIMEOUT_MS,
): Promise<Data> {
  const { token } = session.get();
  const answer = await post({ query: operation.toString(), variables }, timeoutMs);
  const code = answer?.errors?.[0]?.extensions?.code;
  const isAway = !(answer?.data ?? answer?.errors) || code === "SERVICE_UNAVAILABLE";
  isReachable.set(!isAway);
  if (!answer || isAway) throw new NoAnswer(answer?.errors?.[0]?.message);
  if (!answer.errors) return answer.data as Data;

  if (code === "UNAUTHENTICATED" && token === session.get().token) signOut(BAD_TOKEN);
  throw new ApiError(answer.errors);
}

interface Answer {
  data?: unknown;
  errors?: GraphqlError[];
}

/** Null for a dropped connection, a time-out, or a proxy's error page. */
async function post(body: object, timeoutMs: number): Promise<Answer | null> {
  try {
    const response = await fetch(API_URL, {
      method: "POST",
      headers: { ...authorization(), "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    return (await response.json()) as Answer;
  } catch {
    return null;
  }
}
