import type { Database, Queries } from "./database.js";
import { outageOf } from "./errors.js";

interface DiskWatch {
  watched: (write: Database["write"]) => Database["write"];
  /** Fails from when a write finds the disk full until there is room again. */
  checkForRoom: () => Promise<void>;
}

/** A full disk still answers reads, so only a write can tell whether it has room. */
export function watchForFullDisk(trialWrite: Database["write"]): DiskWatch {
  let wasFull = false;
  let trial: Promise<void> | undefined;

  async function tryWriting(): Promise<void> {
    await trialWrite(writeAndDiscard).finally(() => (trial = undefined));
    wasFull = false;
  }

  return {
    watched: (write) => (work, options) =>
      write(work, options).catch((error: unknown) => {
        if (outageOf(error) === "DISK_FULL") wasFull = true;
        throw error;
      }),
    checkForRoom: async () => {
      if (wasFull) await (trial ??= tryWriting());
    },
  };
}

/** Needs a few hundred kilobytes, which is more than an everyday write does. */
async function writeAndDiscard(tx: Queries): Promise<void> {
  await tx.$executeRaw`CREATE TABLE "DiskTrial" AS
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 30000)
    SELECT n FROM numbers`;
  await tx.$executeRaw`DROP TABLE "DiskTrial"`;
}
