import { randomBytes } from "node:crypto";
import { access, constants, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CommandError, isSystemError } from "./errors.js";

/** Makes the data folder, for its owner alone, if it is not there. */
export async function ensureDataDir(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new CommandError(
      `The data folder ${dataDir} can't be written (${error.code}). Set DATA_DIR to one that can.`,
    );
  }
}

/** The admin token that is kept in the data folder, generated on the first start. */
export async function storedAdminToken(dataDir: string): Promise<{ token: string; file: string }> {
  const file = join(dataDir, "admin-token");
  try {
    await writeFile(file, `${randomBytes(32).toString("base64url")}\n`, {
      flag: "wx",
      mode: 0o600,
    });
  } catch (error) {
    if (!isSystemError(error) || error.code !== "EEXIST") throw error;
  }
  const token = (await readFile(file, "utf8")).trim();
  if (token === "") throw new CommandError(`${file} is empty. Delete it to get a new admin token.`);
  return { token, file };
}
