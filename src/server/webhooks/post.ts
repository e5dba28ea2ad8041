// One request to a receiver, bounded in where it goes, how long it takes and how much is read.
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { useAgent } from "request-filtering-agent";

export const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 16_384;

export interface Posting {
  url: URL;
  headers?: Record<string, string>;
  /** JSON. */
  body: string;
}

export interface ReceiverAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  /** As much of its start as came in time. */
  text: string;
}

interface PostOptions {
  /** The private addresses and ranges that may be reached. */
  allowed: string[];
  signal: AbortSignal;
  timeoutMs?: number;
}

/** Follows no redirect. Where no answer comes, it gives the cause in words for the GM. */
export async function post(
  { url, headers, body }: Posting,
  { allowed, signal, timeoutMs = TIMEOUT_MS }: PostOptions,
): Promise<ReceiverAnswer | { fault: string }> {
  const request = (url.protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: { "content-type": "application/json", "user-agent": "Forgebook", ...headers },
    agent: useAgent(url.href, { allowIPAddressList: allowed }),
    signal,
  });
  const timeout = Object.assign(new Error("Timed out"), { code: "ETIMEDOUT" });
  const timer = setTimeout(() => request.destroy(timeout), timeoutMs);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(body);
    });
    const text = await startOf(response);
    return { status: response.statusCode ?? 0, headers: response.headers, text };
  } catch (error) {
    return { fault: explain(error as NodeJS.ErrnoException) };
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

async function startOf(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length >= MAX_ANSWER_BYTES) break;
    }
  } catch {
    // The status has come, and it alone says whether the delivery arrived.
  }
  return bytes.toString("utf8", 0, MAX_ANSWER_BYTES);
}

/** A private name and an unknown one read alike, so that a GM can't learn the host's own names. */
function explain({ code, syscall }: NodeJS.ErrnoException): string {
  // The agent's refusal is the one error that has no code.
  if (code === undefined || syscall === "getaddrinfo") {
    return "Its host has no address that the server may reach.";
  }
  return code === "ETIMEDOUT"
    ? "The receiver didn't answer in time."
    : `The connection failed (${code}).`;
}
