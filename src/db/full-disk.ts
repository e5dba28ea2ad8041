import { outageOf } from "./errors.js";

/** A load balancer sends no writes to a server that reports a failure, so the report must lapse. */
const REMEMBER_MS = 60_000;

interface DiskWatch {
  watch: <Result>(write: Promise<Result>) => Promise<Result>;
  /** Throws what the last write did, if it found the disk full within the last minute. */
  checkForRoom: () => void;
}

/** A full disk still answers reads, so only a write can tell whether it has room. */
export function watchForFullDisk(): DiskWatch {
  let full: { error: unknown; atMs: number } | undefined;
  return {
    watch: async (write) => {
      try {
        const result = await write;
        full = undefined;
        return result;
      } catch (error) {
        if (outageOf(error) === "DISK_FULL") full = { error, atMs: performance.now() };
        throw error;
      }
    },
    checkForRoom: () => {
      if (full && performance.now() - full.atMs < REMEMBER_MS) throw full.error;
    },
  };
}
