// The admin token: from the settings, or else generated once and kept in the data folder.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { toSetupError } from "../db/errors.js";
import { CommandError, isSystemError } from "./errors.js";
import type { Settings } from "./settings.js";

export interface AdminToken {
  /** As it is now: `rotate-admin-token` may replace it under a running server. */
  read: () => string;
  /** Where the admin finds it. */
  source: string;
}

export async function adminTokenOf(settings: Settings): Promise<AdminToken> {
  const { adminToken } = settings;
  if (adminToken !== null) return { read: () => adminToken, source: "ADMIN_TOKEN" };
  const file = tokenFileOf(settings);
  const read = (): string => readFileSync(file, "utf8").trim();
  await createTokenFile(file);
  // A start that was cut short left it empty, so no token is in use.
  if (read() === "") await replaceTokenFile(file);
  return { read, source: file };
}

export function tokenFileOf({ database, dataDir }: Settings): string {
  if ("sqliteFile" in database) return join(dataDir, "admin-token");
  throw new CommandError(
    "ADMIN_TOKEN must be set when DATABASE_URL is, so that every server has the same one.",
  );
}

/** In one step, so that a running server reads the old token or the new. */
export async function replaceTokenFile(file: string): Promise<void> {
  const draft = `${file}.new`;
  await rm(draft, { force: true });
  await createTokenFile(draft);
  await rename(draft, file);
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
