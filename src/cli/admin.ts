import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { adminSession } from "../campaign/features.js";
import { backupSqlite } from "../db/backups/copy.js";
import { type DatabaseLocation, openDatabase } from "../db/database.js";
import { OutdatedError } from "../db/migrations.js";
import { Refusal } from "../engine/errors.js";
import type { Session } from "../engine/session.js";
import { finishUpgrades } from "../engine/upgrade.js";
import type { Problem } from "../rules/problems.js";
import { ensureDataDir } from "./data-dir.js";
import { CommandError } from "./errors.js";
import { readSettings } from "./settings.js";

/**
 * `read` leaves an earlier release's database as it is, so that the release can still open it.
 * Only `create` makes a database: otherwise a mistyped DATA_DIR would pass for an empty one.
 */
type Access = "read" | "write" | "create";

type Work<Outcome> = (session: Session) => Promise<Outcome>;

/** Runs a command's work on the database of the settings, which servers may be using too. */
export async function asAdmin<Outcome>(
  work: Work<Outcome>,
  { access = "write" }: { access?: Access } = {},
): Promise<Outcome> {
  const { database, dataDir } = readSettings();
  if ("sqliteFile" in database && !existsSync(database.sqliteFile)) {
    if (access !== "create") {
      throw new CommandError(
        `There is no database at ${database.sqliteFile}. Set DATA_DIR or DATABASE_URL.`,
      );
    }
    await ensureDataDir(dataDir);
  }
  try {
    return await runOn(database, work, { migrate: access !== "read" });
  } catch (error) {
    if (error instanceof OutdatedError && "sqliteFile" in database) {
      return runOnUpgradedCopy(database.sqliteFile, work);
    }
    throw error;
  }
}

async function runOnUpgradedCopy<Outcome>(file: string, work: Work<Outcome>): Promise<Outcome> {
  const folder = await mkdtemp(join(tmpdir(), "forgebook-"));
  const sqliteFile = join(folder, "forgebook.db");
  try {
    await backupSqlite(file, sqliteFile);
    return await runOn({ sqliteFile }, work, { migrate: true });
  } finally {
    // Windows can't remove the copy until the driver lets go of it, which is at exit at the latest.
    await rm(folder, { recursive: true }).catch(() => undefined);
  }
}

async function runOn<Outcome>(
  location: DatabaseLocation,
  work: Work<Outcome>,
  { migrate }: { migrate: boolean },
): Promise<Outcome> {
  const db = await openDatabase(location, { migrate });
  try {
    const session = adminSession(db);
    if (migrate) await finishUpgrades(session);
    return await work(session);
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
