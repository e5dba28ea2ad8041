/** The database could not be opened or copied. The message is one line, for the operator. */
export class DatabaseSetupError extends Error {
  override name = "DatabaseSetupError";
}

/** Says what was being attempted, unless the error already speaks to the operator. */
export function toSetupError(attempt: string, error: unknown): DatabaseSetupError {
  if (error instanceof DatabaseSetupError) return error;
  // A host with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new DatabaseSetupError(`${attempt}: ${reason.replace(/\s+/g, " ").replace(/\.$/, "")}.`);
}

/** The parts that tell failures apart, whether Prisma, its adapter or the driver reports them. */
interface Failure {
  message?: string;
  code?: unknown;
  kind?: string;
  originalCode?: string;
  cause?: Failure;
  meta?: { driverAdapterError?: Failure };
}

const UNAVAILABLE_KINDS = new Set([
  "ConnectionClosed",
  "DatabaseNotReachable",
  "SocketTimeout",
  "TooManyConnections",
]);

// The network's, SQLite's, then PostgreSQL's for a broken connection, a shutdown, an idle session and a lock wait.
const UNAVAILABLE_CODES =
  /^(E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)|SQLITE_BUSY\w*|0800\d|57P0[123]|25P03|55P03)$/;

// Failures that have no code of their own: pg's, a missing Unix socket, and a transaction's timeouts.
const UNAVAILABLE_MESSAGES = [
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/m,
  /^connect ENOENT .*PGSQL/m,
  /^Transaction API error: .*(in the given time|expired transaction)/m,
  /^The transaction has ended/m,
];

/** A row with the same unique key exists. The transaction that met this can't go on. */
export function isUniqueViolation(error: unknown): boolean {
  return layersOf(error).some(({ kind }) => kind === "UniqueConstraintViolation");
}

/** The database is out of reach or too busy, so the same request may succeed later. */
export function isUnavailable(error: unknown): boolean {
  return layersOf(error).some(
    ({ kind = "", code, originalCode, message = "" }) =>
      UNAVAILABLE_KINDS.has(kind) ||
      UNAVAILABLE_CODES.test(originalCode ?? String(code)) ||
      UNAVAILABLE_MESSAGES.some((pattern) => pattern.test(message)),
  );
}

function layersOf(error: unknown): Failure[] {
  if (typeof error !== "object" || error === null) return [];
  const failure: Failure = error;
  return [failure, ...layersOf(failure.meta?.driverAdapterError ?? failure.cause)];
}
