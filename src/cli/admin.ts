import { existsSync } from "node:fs";
import { adminSession } from "../campaign/features.js";
import { openDatabase } from "../db/database.js";
import { Refusal } from "../engine/errors.js";
import type { Session } from "../engine/session.js";
import type { Problem } from "../rules/problems.js";
import { ensureDataDir } from "./data-dir.js";
import { CommandError } from "./errors.js";
import { readSettings } from "./settings.js";

/**
 * Runs a command's work on the database of the settings, which servers may be using too.
 * Without `create`, a mistyped DATA_DIR is refused instead of passing for an empty database.
 */
export async function asAdmin<Outcome>(
  work: (session: Session) => Promise<Outcome>,
  { create = false } = {},
): Promise<Outcome> {
  const { database, dataDir } = readSettings();
  if ("sqliteFile" in database && !existsSync(database.sqliteFile)) {
    if (!create) {
      throw new CommandError(
        `There is no database at ${database.sqliteFile}. Set DATA_DIR or DATABASE_URL.`,
      );
    }
    await ensureDataDir(dataDir);
  }
  const db = await openDatabase(database);
  try {
    return await work(adminSession(db));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new CommandError(error.problems.map(explain).join("\n"));
  } finally {
    await db.close();
  }
}

function explain({ code, message, path }: Problem): string {
  return code === "NOT_FOUND" && path.join() === "campaignId"
    ? "There is no campaign with that id. `forgebook verify` lists them."
    : message;
}
