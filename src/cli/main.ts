#!/usr/bin/env node
import "./production.js";
import { createRequire } from "node:module";
import { Command } from "commander";
import { DatabaseSetupError, OUTAGE_MESSAGES, outageOf } from "../db/errors.js";
import { backupCommand } from "./commands/backup.js";
import { exportCommand } from "./commands/export.js";
import { importBeyondCommand, importFoundryCommand } from "./commands/import-character.js";
import { importItemsCommand } from "./commands/import-items.js";
import { importLedgerCommand } from "./commands/import-ledger.js";
import { importCommand } from "./commands/import.js";
import { restoreCommand } from "./commands/restore.js";
import { serveCommand } from "./commands/serve.js";
import { rotateAdminTokenCommand, signInCommand } from "./commands/sign-in.js";
import { verifyCommand } from "./commands/verify.js";
import { CommandError, isSystemError } from "./errors.js";
import { settingOption } from "./settings.js";

const { version, description } = createRequire(import.meta.url)("../../package.json") as {
  version: string;
  description: string;
};

const program = new Command("forgebook")
  .description(description)
  .version(version)
  .helpCommand(true)
  .addHelpText("after", "\nOther settings come from the environment: see docs/hosting/server.md.")
  .addCommand(serveCommand)
  .addCommand(signInCommand)
  .addCommand(rotateAdminTokenCommand)
  .addCommand(verifyCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(exportCommand)
  .addCommand(importCommand)
  .addCommand(importFoundryCommand)
  .addCommand(importBeyondCommand)
  .addCommand(importLedgerCommand)
  .addCommand(importItemsCommand);

for (const command of program.commands) {
  command.addOption(settingOption("--data-dir <folder>", "DATA_DIR", "where the data is kept"));
}

try {
  // Not commander's default command, which would take a mistyped command for an argument.
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ["serve"], { from: "user" });
} catch (error) {
  const explanation = explain(error);
  if (explanation === undefined) throw error;
  console.error(explanation);
  process.exitCode = 1;
}

/** What the user can mend gets one line. Anything else is a bug, and keeps its stack. */
function explain(error: unknown): string | undefined {
  if (error instanceof CommandError || error instanceof DatabaseSetupError) return error.message;
  const outage = outageOf(error);
  if (outage) return OUTAGE_MESSAGES[outage];
  return isSystemError(error) ? error.message : undefined;
}
