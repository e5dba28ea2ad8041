import { randomBytes } from "node:crypto";
import { access, constants, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { outageOf, toSetupError } from "../db/errors.js";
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

/** The admin token that is kept in the data folder, generated on the first start. */
export async function storedAdminToken(dataDir: string): Promise<{ token: string; file: string }> {
  const file = join(dataDir, "admin-token");
  await createTokenFile(file);
  const token = (await readFile(file, "utf8")).trim();
  if (token !== "") return { token, file };
  // A start that was cut short left it, so no token is in use.
  await rm(file, { force: true });
  return storedAdminToken(dataDir);
}

async function createTokenFile(file: string): Promise<void> {
  const token = randomBytes(32).toString("base64url");
  try {
    await writeFile(file, `${token}\n`, { flag: "wx", mode: 0o600, flush: true });
  } catch (error) {
    if (isSystemError(error) && error.code === "EEXIST") return;
    await rm(file, { force: true });
    throw toSetupError(`Can't save the admin token in ${file}`, error);
  }
}
