// Writes the migration, for both databases, that brings them up to prisma/schema.prisma.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { readMigrations } from "../src/db/migrations.js";
import { migrationSql } from "./migrations/sql.js";
import { PROVIDERS, readModels } from "./prisma-schema.js";

const FOLDER = new URL("../prisma/migrations/", import.meta.url);
// The models as the newest migration left them.
const SNAPSHOT = new URL("snapshot.prisma", FOLDER);

const program = new Command("npm run migration --")
  .argument("<name>", "what the migration does, such as add_item_notes")
  .option("--from-scratch", "replace every migration with this one; never after a release")
  .action(writeMigration);
await program.parseAsync();

async function writeMigration(name: string, options: { fromScratch?: boolean }): Promise<void> {
  if (!/^[a-z0-9_]+$/.test(name)) program.error("Use lower-case letters, digits and underscores.");
  const isFirst = options.fromScratch ?? !existsSync(SNAPSHOT);
  const before = isFirst ? undefined : readFileSync(SNAPSHOT, "utf8");
  const models = readModels();
  const scripts = new Map<string, string>();
  for (const provider of PROVIDERS) {
    scripts.set(provider, await migrationSql(provider, before, models));
  }
  if ([...scripts.values()].every((sql) => sql === "")) program.error("No model has changed.");

  const number = isFirst ? 1 : readMigrations("sqlite").length + 1;
  if (isFirst) rmSync(FOLDER, { recursive: true, force: true });
  for (const [provider, sql] of scripts) {
    const path = `${provider}/${String(number).padStart(4, "0")}_${name}/`;
    mkdirSync(new URL(path, FOLDER), { recursive: true });
    writeFileSync(new URL(`${path}migration.sql`, FOLDER), sql);
    console.log(`Wrote prisma/migrations/${path}migration.sql`);
  }
  writeFileSync(SNAPSHOT, models);
}
