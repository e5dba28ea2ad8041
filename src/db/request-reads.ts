// One request's view of the reader. Prisma's `$extends` could make it, at a quarter more CPU a read.
import type { Driver, HasEnded, Queries } from "./driver.js";
import { requestEnded } from "./errors.js";

type Model = Record<string, (args: unknown) => PromiseLike<unknown>>;

/** Once the request has ended, its reads are interrupted and no more begin. */
export function readUntil(hasEnded: HasEnded, reader: Queries, driver: Driver): Queries {
  const guard = (model: Model, operation: string) => async (args: unknown) => {
    if (hasEnded()) throw requestEnded();
    // A query starts only when it is awaited.
    const read = async (): Promise<unknown> => await model[operation]?.(args);
    // Prisma may answer several requests' `findUnique` with one statement.
    return operation.startsWith("findUnique") ? read() : driver.interruptible(hasEnded, read);
  };
  return new Proxy(reader, {
    get: (_, name: keyof Queries) => {
      if (name === "$queryRaw") return guard(reader as unknown as Model, name);
      const member: unknown = reader[name];
      return typeof member === "object" ? new Proxy(member as Model, { get: guard }) : member;
    },
  });
}
