import { DRIVER_ERROR, sqliteCodeOf, type SqliteFailure } from "./sqlite/codes.js";

/** How long PostgreSQL lets one read run. */
export const READ_TIMEOUT_SECONDS = 10;

/** What the server stores could not be opened, made or copied. The message is one line, for the operator. */
export class DatabaseSetupError extends Error {
  override name = "DatabaseSetupError";
}

/** Says what was being attempted, unless the error already speaks to the operator. */
export function toSetupError(attempt: string, error: unknown, advice?: string): DatabaseSetupError {
  if (error instanceof DatabaseSetupError) return error;
  // A host with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const reason = cause instanceof Error ? cause.message : String(cause);
  const sentence = `${attempt}: ${reason.replace(/\s+/g, " ").replace(/\.$/, "")}.`;
  const remedy = outageOf(cause) === "DISK_FULL" ? OUTAGE_MESSAGES.DISK_FULL : advice;
  return new DatabaseSetupError(remedy ? `${sentence} ${remedy}` : sentence);
}

/** The reasons why the database can fail a request that may succeed later. */
export const OUTAGE_MESSAGES = {
  UNAVAILABLE: "The database is unavailable.",
  DISK_FULL: "The disk is full, so nothing can be saved.",
  TIMED_OUT: `The database took too long, and was stopped. One read may take ${READ_TIMEOUT_SECONDS} seconds.`,
  BACKUP_FAILED: "No backup could be made first, so nothing was changed.",
  REQUEST_ENDED: "The request has ended.",
};

export type Outage = keyof typeof OUTAGE_MESSAGES;

/** What a read fails with once nobody is waiting for it. */
export function requestEnded(): Error {
  return Object.assign(new Error(OUTAGE_MESSAGES.REQUEST_ENDED), { code: "REQUEST_ENDED" });
}

/** For a change that may not go ahead without a backup. */
export function rethrowAsBackupFailure(cause: unknown): never {
  throw Object.assign(new Error(OUTAGE_MESSAGES.BACKUP_FAILED, { cause }), {
    code: "BACKUP_FAILED",
  });
}

/** A failure that has no code of its own, and that may pass. */
export function unavailable(message: string): Error {
  return Object.assign(new Error(message), { code: "UNAVAILABLE" });
}

/** Our own codes, the operating system's, Prisma's, SQLite's and PostgreSQL's. */
const OUTAGE_CODES: [Outage, RegExp][] = [
  ["REQUEST_ENDED", /^REQUEST_ENDED$/],
  ["BACKUP_FAILED", /^BACKUP_FAILED$/],
  // SQLite reports a quota, a limit on file size, and no room for its log's index as I/O errors.
  ["DISK_FULL", /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)$/],
  ["TIMED_OUT", /^57014$/],
  ["UNAVAILABLE", /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/],
  // A broken connection or pooler, a shutdown, an idle transaction, and a server that is read-only.
  ["UNAVAILABLE", /^(08...|57P0[123]|25P03|25006)$/],
  // A wait for a lock, too many connections, and a transaction that began too late or ran too long.
  ["UNAVAILABLE", /^(UNAVAILABLE|SQLITE_BUSY|55P03|53300|P2028)$/],
];

export function outageOf(error: unknown): Outage | undefined {
  return OUTAGE_CODES.find(([, codes]) => hasCode(error, codes))?.[0];
}

/** The database is out of reach, too busy or full, so the same request may succeed later. */
export function isUnavailable(error: unknown): boolean {
  return outageOf(error) !== undefined;
}

/** A row with the same unique key exists. The transaction that met this can't go on. */
export function isUniqueViolation(error: unknown): boolean {
  return hasCode(error, /^(SQLITE_CONSTRAINT_UNIQUE|23505)$/);
}

export function hasCode(error: unknown, codes: RegExp): boolean {
  return layersOf(error).some((layer) => codes.test(codeOf(layer)));
}

function codeOf(failure: Failure): string {
  if (failure.code === DRIVER_ERROR) return sqliteCodeOf(failure);
  return failure.originalCode ?? String(failure.code);
}

/** The parts that tell failures apart, whether Prisma, our adapter or the driver reports them. */
interface Failure extends SqliteFailure {
  code?: unknown;
  originalCode?: string;
  cause?: Failure;
  meta?: { driverAdapterError?: Failure };
}

function layersOf(error: unknown): Failure[] {
  if (typeof error !== "object" || error === null) return [];
  const failure: Failure = error;
  return [failure, ...layersOf(failure.meta?.driverAdapterError ?? failure.cause)];
}
