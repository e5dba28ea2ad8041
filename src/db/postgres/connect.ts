import type pg from "pg";
import { toSetupError, unavailable } from "../errors.js";
import { createClient } from "./url.js";

const CONNECT_TIMEOUT_MS = 10_000;

const SSL_ADVICE =
  "If the server has no SSL and you trust the network, add ?sslmode=disable to DATABASE_URL.";

/** Runs a step of start-up on a connection of its own. Throws `DatabaseSetupError` if it fails. */
export async function withConnection<Result>(
  config: pg.ClientConfig,
  use: (client: pg.Client) => Promise<Result>,
  adviceOn?: (error: unknown) => string | undefined,
): Promise<Result> {
  const client = createClient({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  const attempt = `Can't use the PostgreSQL database ${client.host}:${client.port}/${client.database ?? ""}`;
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => undefined);
  try {
    await client.connect().catch((error: unknown) => {
      // The network, TLS and the server give their errors a code, and pg's refusal has none.
      const mayLackSsl = client.ssl && error instanceof Error && !("code" in error);
      throw toSetupError(attempt, error, mayLackSsl ? SSL_ADVICE : undefined);
    });
    return await use(client);
  } catch (error) {
    throw toSetupError(attempt, error, adviceOn?.(error));
  } finally {
    await client.end();
  }
}

/** pg reports a connection that is lost, or not made in time, as a plain error with no code. */
export function rethrowWithCode(error: unknown): never {
  const isConnectionFailure =
    error instanceof Error && error.name === "Error" && (!("code" in error) || "syscall" in error);
  throw isConnectionFailure ? unavailable(error.message) : error;
}
