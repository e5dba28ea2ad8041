import { Command } from "commander";
import { campaignById } from "../../campaign/table/reads.js";
import { Refusal } from "../../engine/errors.js";
import type { Session } from "../../engine/session.js";
import { run } from "../../engine/write/run.js";
import { importBeyondCharacter } from "../../interchange/beyond/import-beyond.js";
import type {
  CharacterImport,
  CharacterPreview,
} from "../../interchange/characters/import-character.js";
import type { CharacterImportCommand } from "../../interchange/characters/import-command.js";
import { importFoundryActor } from "../../interchange/foundry/import-actor.js";
import { rateProficiencies } from "../../rules/characters/bonus.js";
import { TOOL_TABLE } from "../../rules/characters/tools.js";
import { formatMoney } from "../../rules/money.js";
import { inWords, signed } from "../../rules/wording.js";
import { asAdmin } from "../admin.js";
import { CommandError } from "../errors.js";
import { readText } from "../read-text.js";

interface Options {
  character?: string;
  hidden?: boolean;
  dryRun?: boolean;
}

export const importFoundryCommand = importing(importFoundryActor, 'files from "Export Data"')
  .name("import-foundry")
  .description("add or update characters from Foundry VTT's dnd5e actor files");

export const importBeyondCommand = importing(importBeyondCharacter, "JSON files")
  .name("import-beyond")
  .description("add or update characters from D&D Beyond's character files");

function importing(command: CharacterImportCommand, aboutFiles: string): Command {
  return new Command()
    .argument("<campaign-id>", "the campaign; `forgebook verify` lists their ids")
    .argument("<files...>", `${aboutFiles}, one for each character`)
    .option("--character <id>", "update this character's sheet from one file")
    .option("--hidden", "hide the characters from the players")
    .option("--dry-run", "show what each file would do, and store nothing")
    .action((campaignId: string, files: string[], options: Options) =>
      importFiles(command, campaignId, files, options),
    );
}

async function importFiles(
  command: CharacterImportCommand,
  campaignId: string,
  files: string[],
  options: Options,
): Promise<void> {
  if (options.character !== undefined && files.length > 1) {
    throw new CommandError(`--character takes one file, not ${files.length}.`);
  }
  await asAdmin(
    async (session) => {
      const [campaign] = await campaignById(session, [campaignId], undefined);
      if (!campaign) {
        throw new CommandError(
          `No campaign has the id ${campaignId}. \`forgebook verify\` lists their ids.`,
        );
      }
      for (const file of files) await importFile(session, command, campaignId, file, options);
    },
    { access: options.dryRun ? "read" : "write" },
  );
}

/** A file that is refused does not stop the others. */
async function importFile(
  session: Session,
  command: CharacterImportCommand,
  campaignId: string,
  file: string,
  { character: characterId, hidden, dryRun }: Options,
): Promise<void> {
  try {
    const json = await readText(file);
    const outcome = await run(session, command, {
      campaignId,
      json,
      characterId,
      hidden,
      dryRun,
    });
    console.log(`${file}: ${report(outcome).join("\n  ")}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`${file}: refused. ${error.message}`);
    process.exitCode = 1;
  }
}

function report({ characterId, name, isNew, notes, preview }: CharacterImport): string[] {
  const who = characterId === undefined ? name : `${name} (${characterId})`;
  const remarks = notes.map((note) => `- ${note}`);
  return preview
    ? [`would ${isNew ? "add" : "update"} ${who}.`, ...sheetLines(preview), ...remarks]
    : [`${isNew ? "added" : "updated"} ${who}.`, ...remarks];
}

function sheetLines(sheet: CharacterPreview): string[] {
  const school = sheet.wizardSchool ? [`school of ${inWords(sheet.wizardSchool)}`] : [];
  const lines: [string, string[]][] = [
    ["Classes", [...sheet.classes.map(({ name, level }) => `${name} ${level}`), ...school]],
    ["Scores", Object.entries(sheet.abilities).map(([ability, score]) => `${ability} ${score}`)],
    [
      "Crafting",
      rateProficiencies(sheet).map(
        ({ tool, craftingBonus }) => `${TOOL_TABLE[tool].name} ${signed(craftingBonus)}`,
      ),
    ],
    ["Feats", sheet.feats],
    ["Spells", sheet.spells],
    ["Purse", [formatMoney(sheet.balance)]],
  ];
  return lines.map(([heading, facts]) => `${heading}: ${facts.join(", ") || "none"}`);
}
