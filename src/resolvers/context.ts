import DataLoader from "dataloader";
import { GraphQLError } from "graphql";
import type { Caller } from "../engine/access/caller.js";
import type { BatchRead } from "../engine/reads/by-key.js";
import type { Session } from "../engine/session.js";

/** Keeps a batch within what SQLite takes in one statement. */
const MAX_BATCH_SIZE = 500;
const MAX_ROWS_PER_BATCH = 3_000;

/** How the server bounds an operation's work, and learns what it has stored. */
export interface OperationHooks {
  read<Rows>(read: () => Promise<Rows>): Promise<Rows>;
  /** For work whose size only its resolver can tell. Throws if the operation can't afford it. */
  charge(cost: number): void;
  onCommit(eventIds: readonly string[]): void;
}

const NO_HOOKS: OperationHooks = {
  read: (read) => read(),
  charge: () => undefined,
  onCommit: () => undefined,
};

/** One request's caller and loaders. */
export class Context {
  private loaders = new Map<unknown, Map<string, DataLoader<string, unknown>>>();

  constructor(
    public session: Session,
    readonly hooks: OperationHooks,
  ) {}

  /** Reads one key, in one batch with all the others that ask the same of `read`. */
  load<Value>(read: BatchRead<Value>, key: string): Promise<Value>;
  load<Value, Args>(read: BatchRead<Value, Args>, key: string, args: Args): Promise<Value>;
  load<Value, Args>(
    read: BatchRead<Value, Args | undefined>,
    key: string,
    args?: Args,
  ): Promise<Value> {
    return this.loaderFor(read, args).load(key);
  }

  /** Spares `load` a read, for a value that is already in hand. */
  prime<Value>(read: BatchRead<Value>, key: string, value: Value): void {
    this.loaderFor(read, undefined).prime(key, value);
  }

  /** `load` for a relation that may be absent. */
  async loadIfAny<Value>(
    read: BatchRead<Value>,
    key: string | null | undefined,
  ): Promise<Value | null> {
    return key == null ? null : this.load(read, key);
  }

  /** `load` for a relation that is always there, and visible to whoever sees its root. */
  async loadRequired<Value>(read: BatchRead<Value | null>, key: string): Promise<Value> {
    const value = await this.load(read, key);
    if (value === null) throw deletedMeanwhile();
    return value;
  }

  /** `load` for several keys, leaving out what the caller may not see. */
  async loadAll<Value>(
    read: BatchRead<Value | null>,
    keys: readonly string[] = [],
  ): Promise<Value[]> {
    const values = await Promise.all(keys.map((key) => this.load(read, key)));
    return values.filter((value) => value !== null);
  }

  /** Forgets all that was read: after a write, and before each event of a subscription. */
  refresh(caller: Caller = this.session.caller): void {
    this.session = { ...this.session, caller };
    this.loaders = new Map();
  }

  private loaderFor<Value, Args>(
    read: BatchRead<Value, Args>,
    args: Args,
  ): DataLoader<string, Value> {
    const byArgs = this.loaders.get(read) ?? new Map<string, DataLoader<string, unknown>>();
    const argsKey = JSON.stringify(args ?? null);
    const loader =
      byArgs.get(argsKey) ??
      new DataLoader(async (keys) => this.hooks.read(() => read(this.session, keys, args)), {
        maxBatchSize: read.maxBatchSize ?? batchSizeFor(args),
      });
    this.loaders.set(read, byArgs.set(argsKey, loader));
    return loader as DataLoader<string, Value>;
  }
}

export function createContext(session: Session, hooks = NO_HOOKS): Context {
  return new Context(session, hooks);
}

/** Foreign keys keep what a row refers to, so it can be missing only from a later statement. */
function deletedMeanwhile(): GraphQLError {
  return new GraphQLError("This was deleted or hidden while it was being read. Ask again.", {
    extensions: { code: "NOT_FOUND" },
  });
}

/** The larger the pages, the fewer in a batch, so that no one statement holds up the server. */
function batchSizeFor(args: unknown): number {
  const { first, last } = (args ?? {}) as { first?: number | null; last?: number | null };
  const rowsPerKey = Math.max(first ?? 1, last ?? 1, 1);
  return Math.min(MAX_BATCH_SIZE, Math.ceil(MAX_ROWS_PER_BATCH / rowsPerKey));
}
