import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";

/** A statement's memory follows the length of its SQL. */
const MAX_CACHED_CHARACTERS = 500_000;

/**
 * Makes the adapter reuse prepared statements. Left alone it prepares each one afresh, which was an
 * eighth of a write. It has no option for this, so its version is pinned to the one whose calls
 * these are: `prepare(sql).bind(args)`, where a real `bind` could be made only once.
 */
export function withStatementCache(adapter: SqlDriverAdapter): SqlDriverAdapter {
  const { client } = adapter as unknown as { client: Sqlite.Database };
  const prepare = client.prepare.bind(client);
  const statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => prepare(sql),
  });
  const bound = (statement: Sqlite.Statement, args: unknown[]): object => ({
    reader: statement.reader,
    columns: () => statement.columns(),
    run: () => statement.run(args),
    raw: () => ({ all: () => statement.raw().all(args) }),
  });
  Object.assign(client, {
    prepare: (sql: string) => ({ bind: (args: unknown[]) => bound(statements.memo(sql), args) }),
  });
  return adapter;
}
