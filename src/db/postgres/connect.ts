// The first connection, which settles how the others are made.
import pg from "pg";
import { DatabaseSetupError, toSetupError } from "../errors.js";
import { UNREADABLE_URL } from "./url.js";

const CONNECT_TIMEOUT_MS = 10_000;

export interface FirstConnection {
  client: pg.Client;
  config: pg.ClientConfig;
}

/** Connects by the first of `connectionStrings` that the server accepts. */
export async function connectByAny(connectionStrings: string[]): Promise<FirstConnection> {
  let failure: unknown;
  for (const connectionString of connectionStrings) {
    const config = {
      connectionString,
      enableChannelBinding: true,
      fallback_application_name: "forgebook",
    };
    const client = createClient(config);
    // A lost connection also fails the query in hand, which is where it is reported.
    client.on("error", () => undefined);
    try {
      await client.connect();
      return { client, config };
    } catch (error) {
      await client.end();
      if (failure === undefined || isAboutSsl(failure)) failure = cantUse(client, error);
    }
  }
  throw failure;
}

export function cantUse(client: pg.Client, error: unknown, advice?: string): DatabaseSetupError {
  const place = `${client.host}:${client.port}/${client.database ?? ""}`;
  return toSetupError(`Can't use the PostgreSQL database ${place}`, error, advice);
}

/** If one attempt was turned away for having SSL or lacking it, the other's failure says more. */
function isAboutSsl(failure: unknown): boolean {
  return /does not support SSL|no encryption|SSL (off|required)/.test(String(failure));
}

function createClient(config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    const isUnreadable = error instanceof TypeError || error instanceof URIError;
    throw isUnreadable
      ? new DatabaseSetupError(UNREADABLE_URL)
      : toSetupError("Can't use the PostgreSQL URL", error);
  }
}
