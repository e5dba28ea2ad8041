// One transaction's rows. Writes wait in memory, so that many share a statement and a refused command
// costs none. A read still sees them all: a query that could notice them sends them first.
import type { Queries } from "../../db/database.js";
import { executeAll } from "../../db/pipeline.js";
import { selectByKeys } from "../../db/select.js";
import { raw } from "../../db/sql.js";
import { isTable, keyColumnOf, type ModelName } from "../../db/tables.js";
import { pauseIfDue } from "../../db/time-slice.js";
import { inChunks } from "../collections.js";
import {
  type Columns,
  mayNotice,
  type PendingWrite,
  statementsFor,
  writesAnyOf,
} from "./pending-writes.js";

const READS = /^(find\w+|count|aggregate|groupBy|\$queryRaw)$/;

type Operations = Record<string, (...args: unknown[]) => unknown>;

/** What it takes to take an attempt back. */
interface Attempt {
  /** How many of the pending writes are older than it. */
  earlierWrites: number;
  /** The known rows that it changed, as they were. */
  replaced: [name: string, row: Columns][];
  /** Set once any of its writes has reached the database. */
  hasSavepoint: boolean;
}

export class UnitOfWork {
  /** Hears of each write and query, and may throw to end the attempt that made it. */
  onStep?: () => void;

  private readonly pending: PendingWrite[] = [];
  /** As they now stand, by table and key. Null where there is no such row. */
  private readonly known = new Map<string, Columns | null>();
  private readonly expected = new Map<ModelName | "any", Set<string>>();
  private readonly recalled = new Map<string, { tables: readonly ModelName[]; value: unknown }>();
  /** Outermost first. */
  private readonly attempts: Attempt[] = [];
  private sending = Promise.resolve();

  constructor(private readonly tx: Queries) {}

  /** Runs `work`, and takes back all that it wrote if it throws, or if it is only a `trial`. */
  async attempt<Result>(work: () => Promise<Result>, { trial = false } = {}): Promise<Result> {
    const attempt = { earlierWrites: this.pending.length, replaced: [], hasSavepoint: false };
    const depth = this.attempts.push(attempt) - 1;
    let isKept = false;
    try {
      const result = await work();
      isKept = !trial;
      return result;
    } finally {
      this.attempts.pop();
      if (!isKept) await this.takeBack(attempt, depth);
    }
  }

  async find(table: ModelName, key: string): Promise<Columns | null> {
    // Work that needs no statement would otherwise keep other requests waiting until it ends.
    await pauseIfDue();
    const name = nameOf(table, key);
    if (!this.known.has(name)) await this.readRows(table, key);
    return this.known.get(name) ?? null;
  }

  /** Only a hint: the next `find` that must ask the database reads these rows too. */
  expect(keys: Iterable<string>, table: ModelName | "any" = "any"): void {
    this.expected.set(table, new Set([...(this.expected.get(table) ?? []), ...keys]));
  }

  /** Takes a whole row that was read under its campaign's lock. */
  remember(table: ModelName, row: Columns): void {
    this.known.set(nameOf(table, String(row[keyColumnOf(table)])), row);
  }

  /** What `read` gave last time under this name, unless one of the tables that it reads was written since. */
  async recall<Value>(
    name: string,
    tables: readonly ModelName[],
    read: () => Promise<Value>,
  ): Promise<Value> {
    const { value } = this.recalled.get(name) ?? { value: await read() };
    this.recalled.set(name, { tables, value });
    return value as Value;
  }

  /** A column that is left out or undefined gets its default. */
  insert(table: ModelName, row: Columns): void {
    this.hold({ table, columns: defined(row) });
    this.known.delete(nameOf(table, String(row[keyColumnOf(table)])));
  }

  update(table: ModelName, key: string, patch: Columns): void {
    const [name, columns] = [nameOf(table, key), defined(patch)];
    const row = this.known.get(name);
    this.hold({ table, key, columns, before: row ?? undefined });
    if (!row) return;
    for (const { replaced } of this.attempts) replaced.push([name, row]);
    this.known.set(name, { ...row, ...columns });
  }

  /** Prisma's client, for anything else. `prepare` may add writes that each query must see. */
  queries(prepare?: () => Promise<void>): Queries {
    const guarded =
      (owner: object, operation: string, table?: ModelName) =>
      async (...args: unknown[]): Promise<unknown> => {
        this.onStep?.();
        await prepare?.();
        const isWrite = !READS.test(operation);
        if (isWrite || !table || mayNotice(this.pending, table, operation, args[0] as Columns)) {
          await this.send({ beforeWrite: isWrite });
        }
        if (isWrite) this.forgetAll();
        return (owner as Operations)[operation]?.(...args);
      };
    return new Proxy(this.tx, {
      get: (tx, name: string) =>
        isTable(name)
          ? new Proxy(tx[name], { get: (model, action: string) => guarded(model, action, name) })
          : guarded(tx, name),
    });
  }

  /** Sends the pending writes. Each open attempt that has written gets a savepoint where it began. */
  send({ beforeWrite = false } = {}): Promise<void> {
    return (this.sending = this.sending.then(async () => {
      const writes = this.pending.splice(0);
      let sent = 0;
      for (const [depth, attempt] of this.attempts.entries()) {
        const start = attempt.earlierWrites;
        attempt.earlierWrites = 0;
        if (attempt.hasSavepoint || (start === writes.length && !beforeWrite)) continue;
        await executeAll(this.tx, statementsFor(writes.slice(sent, start)));
        await this.tx.$executeRaw(raw(`SAVEPOINT attempt_${depth}`));
        [sent, attempt.hasSavepoint] = [start, true];
      }
      await executeAll(this.tx, statementsFor(writes.slice(sent)));
    }));
  }

  private hold(write: PendingWrite): void {
    this.onStep?.();
    this.pending.push(write);
    for (const [name, { tables }] of this.recalled) {
      if (tables.includes(write.table)) this.recalled.delete(name);
    }
  }

  private forgetAll(): void {
    this.known.clear();
    this.recalled.clear();
  }

  private async readRows(table: ModelName, key: string): Promise<void> {
    this.onStep?.();
    const expected = [...(this.expected.get("any") ?? []), ...(this.expected.get(table) ?? [])];
    this.expected.delete(table);
    const keys = [key, ...expected].filter((each) => !this.known.has(nameOf(table, each)));
    if (writesAnyOf(this.pending, table, keys)) await this.send();
    for (const chunk of inChunks(keys)) {
      const rows = await selectByKeys<Columns>(this.tx, table, chunk.in);
      for (const each of chunk.in) this.known.set(nameOf(table, each), null);
      for (const row of rows) this.remember(table, row);
    }
  }

  private async takeBack(attempt: Attempt, depth: number): Promise<void> {
    this.pending.length = attempt.earlierWrites;
    if (attempt.hasSavepoint) {
      this.forgetAll();
      await this.tx.$executeRaw(raw(`ROLLBACK TO SAVEPOINT attempt_${depth}`));
    } else {
      for (const [name, row] of attempt.replaced.reverse()) this.known.set(name, row);
    }
  }
}

function nameOf(table: ModelName, key: string): string {
  return `${table} ${key}`;
}

function defined(columns: Columns): Columns {
  if (!Object.values(columns).includes(undefined)) return { ...columns };
  return Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined));
}
