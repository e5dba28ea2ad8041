import { access, constants, mkdir } from "node:fs/promises";
import { outageOf } from "../db/errors.js";
import { CommandError, isSystemError } from "./errors.js";

/** Makes the data folder, for its owner alone, if it is not there. */
export async function ensureDataDir(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    if (!isSystemError(error) || outageOf(error) === "DISK_FULL") throw error;
    throw new CommandError(
      `The data folder ${dataDir} can't be written (${error.code}). Set DATA_DIR to one that can.`,
    );
  }
}
