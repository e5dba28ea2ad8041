// Two people who edit from the same reading must not overwrite each other unawares.
import { isDeepStrictEqual } from "node:util";
import { problem } from "../../rules/problems.js";
import type { AnyRow, Subject } from "../entity.js";
import type { Columns } from "./pending-writes.js";
import type { Write } from "./write.js";

export interface VersionedInput {
  expectedVersion?: number | null;
}

export function requireVersion(
  write: Write,
  { name, version }: { name: string; version: number },
  { expectedVersion: expected }: VersionedInput,
): void {
  if (expected == null || expected === version) return;
  write.refuse(
    problem("edit.stale", { name, version, expectedVersion: expected }, ["expectedVersion"]),
  );
}

/** Of what is saved by name: 0 where there is none, or it was removed. */
export function versionInUse(row: { version: number; archived: boolean } | undefined): number {
  return row && !row.archived ? row.version : 0;
}

/** An event raises a row's version once, however often it writes to it. */
export function nextVersion(
  { batch, effects }: Write,
  subject: Subject,
  row: AnyRow,
  patch: Columns,
): { version?: number } {
  if (typeof row.version !== "number" || !isEdit(subject, row, patch)) return {};
  const isCounted =
    row.sequence === batch.sequence ||
    effects.some(
      ({ subjectId, before, after }) =>
        subjectId === row.id &&
        after &&
        isEdit(subject, { ...row, ...(before as Columns) }, after as Columns),
    );
  return isCounted ? {} : { version: row.version + 1 };
}

/** A column that is or may name a secret doesn't count, or the version would tell of it. */
function isEdit({ secrecy }: Subject, row: Columns, patch: Columns): boolean {
  const gmColumns = secrecy?.gmColumns?.(row) ?? [];
  return Object.entries(patch).some(([column, value]) => {
    const old = typeof row[column] === "bigint" ? Number(row[column]) : row[column];
    const isSecret = gmColumns.includes(column) || secrecy?.listsOf?.[column] !== undefined;
    return !isSecret && !isDeepStrictEqual(old, value);
  });
}
