import {
  createGraphiQLFetcher,
  type Fetcher,
  type FetcherParams,
  type Observable,
} from "@graphiql/toolkit";
import { type ExecutionResult, getOperationAST, OperationTypeNode } from "graphql";
import { createClient } from "graphql-ws";
import { linkedToken } from "./token.js";

const RETRY_MS = 1_000;

type Headers = Record<string, unknown>;
type Result = ExecutionResult<Record<string, { cursor?: unknown } | null>>;

export function createFetcher(url: string): Fetcher {
  const overHttp = createGraphiQLFetcher({ url, enableIncrementalDelivery: false });
  return (request, options) => {
    const headers = withToken(options?.headers ?? {});
    const operation =
      options?.documentAST && getOperationAST(options.documentAST, request.operationName);
    return operation?.operation === OperationTypeNode.SUBSCRIPTION
      ? overSocket(url.replace(/^http/, "ws"), request, headers)
      : overHttp(request, { headers });
  };
}

function withToken(typed: Headers): Headers {
  const token = linkedToken();
  const headers = Object.entries(typed).map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  return { ...(token && { authorization: `Bearer ${token}` }), ...Object.fromEntries(headers) };
}

/** A subscription that outlasts its server, and resumes from its last cursor if it takes `$after`. */
function overSocket(url: string, request: FetcherParams, headers: Headers): Observable<Result> {
  const subscribe: Observable<Result>["subscribe"] = (observer) => {
    if (typeof observer !== "object") throw new TypeError("Expected an observer, got callbacks.");
    const say = (status: string): void => {
      observer.next({ extensions: { status } });
    };
    // graphql-ws sends this same object again on each new connection.
    const variables = { ...(request.variables as object | undefined) };
    const client = createClient({
      url,
      connectionParams: headers,
      shouldRetry: () => true,
      retryAttempts: Infinity,
      retryWait: () => {
        say("The server can't be reached. Trying again…");
        return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      },
      on: {
        connected: () => {
          say("Listening. Each event will appear here.");
        },
      },
    });
    const unsubscribe = client.subscribe<Result["data"]>(
      { ...request, variables },
      {
        next: (result) => {
          const after = Object.values(result.data ?? {})[0]?.cursor;
          if (after) Object.assign(variables, { after });
          observer.next(result as Result);
        },
        error: (error) => {
          observer.error(error instanceof CloseEvent ? { message: error.reason } : error);
        },
        complete: () => {
          observer.complete();
        },
      },
    );
    return { unsubscribe };
  };
  return { subscribe };
}
