import {
  ApolloClient,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
  makeVar,
  ServerError,
} from "@apollo/client";
import { ErrorLink } from "@apollo/client/link/error";
import { RetryLink } from "@apollo/client/link/retry";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { relayStylePagination } from "@apollo/client/utilities";
import { OperationTypeNode } from "graphql";
import { createClient as createSocket } from "graphql-ws";
import { signOut } from "./session.js";

export const API_URL = String(import.meta.env.VITE_API_URL ?? "http://127.0.0.1:4000/graphql");

export const isLive = makeVar(false);

export function createClient(token: string): ApolloClient {
  const authorization = `Bearer ${token}`;
  // Retrying is safe for mutations too, as each carries an idempotency key.
  const http = new RetryLink({ attempts: { max: 3, retryIf: isTransient } }).concat(
    new HttpLink({ uri: API_URL, headers: { authorization } }),
  );
  const socket = createSocket({
    url: API_URL.replace(/^http/, "ws"),
    connectionParams: { authorization },
    // Its own retries would send the first cursor again. useEvents sends the latest.
    retryAttempts: 0,
    on: { connected: () => isLive(true), closed: () => isLive(false) },
  });

  return new ApolloClient({
    link: new ErrorLink(signOutIfRejected).split(
      ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
      new GraphQLWsLink(socket),
      http,
    ),
    cache: new InMemoryCache({
      typePolicies: {
        Campaign: { fields: { projects: relayStylePagination(["status"]) } },
      },
    }),
    // A request that left before an event can't stand in for one made after it.
    queryDeduplication: false,
    // A screen that comes back into view may have missed events.
    defaultOptions: {
      watchQuery: { fetchPolicy: "cache-and-network" },
    },
  });
}

/** Reads what is on screen again. A query that fails shows its own error. */
export async function refresh(client: ApolloClient): Promise<void> {
  await client.refetchQueries({ include: "active" }).catch(() => undefined);
}

function isTransient(error: unknown): boolean {
  return !ServerError.is(error) || error.statusCode >= 500;
}

function signOutIfRejected({ error }: ErrorLink.ErrorHandlerOptions): void {
  const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
  if (errors.some(({ extensions }) => extensions?.code === "UNAUTHENTICATED")) {
    signOut("That token is unknown or has been revoked.");
  }
}
