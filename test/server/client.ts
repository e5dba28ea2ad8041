// Raw requests, for tests of the transport: statuses, headers and frames.
import type { FormattedExecutionResult } from "graphql";
import { type Client, createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { startTestServer } from "../support/server.js";
import { toySchema } from "./toy-schema.js";

export interface Answer extends FormattedExecutionResult {
  status: number;
  headers: Headers;
  /** The first error's. */
  code?: unknown;
  message?: string;
}

export async function answerOf(response: Response): Promise<Answer> {
  const body = (await response.json()) as FormattedExecutionResult;
  const { message, extensions } = body.errors?.[0] ?? {};
  const { status, headers } = response;
  return { ...body, status, headers, code: extensions?.code, message };
}

export async function post(url: string, query: string, variables?: object, headers = {}) {
  return answerOf(
    await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ query, variables }),
    }),
  );
}

export function bearer(token: string) {
  return { authorization: `Bearer ${token}` };
}

/** A server on the toy schema, whose log the test can read. */
export async function startToyServer(overrides: Parameters<typeof startTestServer>[0] = {}) {
  const { schema, seen } = toySchema();
  return { ...(await startTestServer({ schema, logLevel: "warn", ...overrides })), seen };
}

/** A graphql-ws client that lasts until the test ends. */
export function connect(url: string, connectionParams?: Record<string, unknown>): Client {
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams,
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });
  onTestFinished(() => {
    client.terminate();
  });
  return client;
}

/** A result without what every result over a socket says of its request. */
export function bare({ extensions, ...result }: FormattedExecutionResult<unknown, unknown>) {
  const { committed } = (extensions ?? {}) as { committed?: unknown };
  return committed ? { ...result, extensions: { committed } } : result;
}

/** Every result of one operation over a socket, `bare`. Errors that end it come last, as a result. */
export async function overSocket(client: Client, query: string, variables = {}) {
  const results: FormattedExecutionResult<unknown, unknown>[] = [];
  try {
    for await (const result of client.iterate({ query, variables })) results.push(bare(result));
  } catch (errors) {
    if (!Array.isArray(errors)) throw errors;
    results.push({ errors });
  }
  return results;
}
