/**
 * The failures that we tell apart, with their extended result codes. The driver's `all` gives no
 * code, only SQLite's message, which is never translated.
 */
const FAILURES: [name: string, codes: number[], message?: RegExp][] = [
  ["SQLITE_BUSY", [5, 261, 517, 773], /^database is locked/],
  ["SQLITE_FULL", [13], /^database or disk is full/],
  ["SQLITE_IOERR_WRITE", [778], /^disk I\/O error/],
  ["SQLITE_IOERR_SHMSIZE", [4874]],
  ["SQLITE_CONSTRAINT_UNIQUE", [1555, 2067], /^UNIQUE constraint failed/],
  ["SQLITE_CORRUPT", [11, 26]],
];

/** The `code` of every error that the driver has from SQLite. */
export const DRIVER_ERROR = "ERR_SQLITE_ERROR";

export function sqliteCodeOf({ errcode, message = "" }: SqliteFailure): string {
  const [name = "SQLITE_ERROR"] =
    FAILURES.find(([, codes, pattern]) =>
      errcode === undefined ? pattern?.test(message) : codes.includes(errcode),
    ) ?? [];
  return name;
}

export interface SqliteFailure {
  errcode?: number;
  message?: string;
}
