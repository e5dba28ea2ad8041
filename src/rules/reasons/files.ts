// Files that are brought in: characters, ledgers and archives.
import { capitalized, formatNumber } from "../wording.js";
import { money, reason } from "./reason.js";

/** `advice` is how to get a good file from the program that wrote it. */
const ADVICE = { advice: "Export it again." };
const CODE = "INVALID_INPUT";

export const FILE_REASONS = {
  "file.unreadable": reason(
    CODE,
    { cause: "no such file" },
    ({ cause }) => `The file can't be read (${cause}).`,
  ),
  "file.notText": reason(
    CODE,
    {},
    () =>
      'The file is not UTF-8 text. Save it as UTF-8: in Excel, choose Save As and then "CSV UTF-8".',
  ),
  "file.empty": reason(CODE, ADVICE, ({ advice }) => `The file is empty. ${advice}`.trim()),
  "file.tooLarge": reason(
    CODE,
    { max: 20_000, unit: "rows", ...ADVICE },
    ({ max, unit, advice }) => `The file has more than ${formatNumber(max)} ${unit}. ${advice}`,
  ),
  "file.notJson": reason(
    CODE,
    { detail: "Unexpected token", ...ADVICE },
    ({ detail, advice }) => `The file is not JSON (${detail}). ${advice}`,
  ),
  "file.damaged": reason(
    CODE,
    { detail: "Unexpected end", ...ADVICE },
    ({ detail, advice }) => `The file is cut short or damaged (${detail}). ${advice}`,
  ),
  "file.wrongShape": reason(
    CODE,
    { place: "system.abilities", fault: "is missing" },
    ({ place, fault }) => `In the file, ${place} ${fault}.`,
  ),
  "file.illegalSheet": reason(
    CODE,
    { detail: "Class levels must total 1 to 20, not 21." },
    ({ detail }) => `In the file: ${detail}`,
  ),
  "file.tooMuchGold": reason(
    CODE,
    { maxCp: 100_000 },
    ({ maxCp }) => `The file's coins come to more than the limit of ${money(maxCp)}.`,
  ),

  "foundry.list": reason(
    CODE,
    ADVICE,
    ({ advice }) => `The file holds a list, not one actor. ${advice}`,
  ),
  "foundry.notAnActor": reason(
    CODE,
    ADVICE,
    ({ advice }) => `The file is JSON, but not a Foundry actor. ${advice}`,
  ),
  "foundry.otherSystem": reason(
    CODE,
    { system: "pf2e" },
    ({ system }) => `The file is from the game system "${system}", not dnd5e.`,
  ),
  "foundry.notACharacter": reason(
    CODE,
    { thing: "a vehicle", ...ADVICE },
    ({ thing, advice }) => `The file holds ${thing}, not a player character. ${advice}`,
  ),
  "foundry.tooOld": reason(
    CODE,
    {},
    () =>
      "The file is from dnd5e version 1, and versions 2 to 5 are read. Open the world in Foundry 10 or later, and export it again.",
  ),
  "foundry.noClass": reason(
    CODE,
    {},
    () => "The character has no class, and so no level. Add one in Foundry, and export it again.",
  ),

  "beyond.private": reason(
    CODE,
    { answer: "Unauthorized" },
    ({ answer }) =>
      `The file holds no character, only D&D Beyond's refusal${answer && ` ("${answer}")`}. A private sheet gives this: set Character Privacy to Public, and save the file again.`,
  ),
  "beyond.fromFoundry": reason(
    CODE,
    {},
    () => "The file is from Foundry VTT, not D&D Beyond. Import it as a Foundry actor.",
  ),
  "beyond.notACharacter": reason(
    CODE,
    ADVICE,
    ({ advice }) => `The file is JSON, but not a D&D Beyond character. ${advice}`,
  ),
  "beyond.noScore": reason(
    CODE,
    { ability: "wisdom" },
    ({ ability }) =>
      `The character has no ${capitalized(ability)} score. Set it on D&D Beyond, and save the file again.`,
  ),
  "beyond.noClass": reason(
    CODE,
    {},
    () =>
      "The character has no class, and so no level. Add one on D&D Beyond, and save the file again.",
  ),

  "ledger.noHeader": reason(
    CODE,
    {},
    () =>
      "The file has no header that names its gold. Above the entries, put a row of headings with Amount, or In and Out, or coins such as GP and SP.",
  ),
  "ledger.noRows": reason(
    CODE,
    { row: 1 },
    ({ row }) => `No row below the header in row ${row} has anything to import.`,
  ),
  "ledger.strayQuote": reason(
    CODE,
    { row: 7 },
    ({ row }) => `Row ${row} has a quotation mark that is out of place or never closed.`,
  ),
  "ledger.rowTooWide": reason(
    CODE,
    { row: 7, headerRow: 1 },
    ({ row, headerRow }) =>
      `Row ${row} has more cells than the header in row ${headerRow}. Put quotation marks around a cell that holds a comma or a semicolon.`,
  ),
  "ledger.unclearColumns": reason(
    CODE,
    { row: 1, column: 2, detail: 'column 2, "Gold owed", may hold gold. Say what it holds.' },
    ({ detail }) => capitalized(detail),
  ),
  "ledger.unreadableRow": reason(
    CODE,
    { row: 7, detail: '"lots" is not an amount.' },
    ({ row, detail }) => `Row ${row}: ${detail}`,
  ),
  "ledger.wrongBalance": reason(
    CODE,
    { row: 7, statedCp: 500, sumCp: 400 },
    ({ row, statedCp, sumCp }) =>
      `Row ${row}: the balance is given as ${money(statedCp)}, but the rows up to it come to ${money(sumCp)}.`,
  ),
  "ledger.unclearSum": reason(
    CODE,
    { row: 7, statedCp: 500, sumCp: 400 },
    ({ row, statedCp, sumCp }) =>
      `Row ${row}: it is unclear whether ${money(statedCp)} is a total or more gold, as the entries come to ${money(sumCp)}. Correct or remove a total, call starting gold "Starting gold", or reword an entry's note.`,
  ),
  "ledger.noSuchRow": reason(
    CODE,
    { row: 9 },
    ({ row }) =>
      `Row ${row} is not among the file's entries. Rows are counted from its first line.`,
  ),
  "ledger.severalPurses": reason(
    CODE,
    { purses: '"Smith" and "Bard"', name: '"Weaver"' },
    ({ purses, name }) =>
      `The file has the purses ${purses}, and not just one of them is called ${name}. Export the one purse's ledger.`,
  ),
  "ledger.batchTooLarge": reason(
    CODE,
    { max: 20_000 },
    ({ max }) => `One batch imports at most ${formatNumber(max)} rows. Import this file by itself.`,
  ),
  "ledger.openingDiffers": reason(
    "WRONG_STATE",
    { openingCp: 500, balanceCp: 400 },
    ({ openingCp, balanceCp }) =>
      `The ledger opens with ${money(openingCp)}, but the purse holds ${money(balanceCp)}. Make the two agree, or empty the purse first.`,
  ),
  "ledger.openingChanged": reason(
    "WRONG_STATE",
    { openingCp: 500, earlierCp: 400 },
    ({ openingCp, earlierCp }) =>
      `The ledger opens with ${money(openingCp)}, but opened with ${money(earlierCp)} when it was imported before. Undo that import first, or put the figure back.`,
  ),
  "ledger.logToTreasury": reason(
    CODE,
    {},
    () =>
      "This log is one character's, with downtime and items. Import it to that character, not to the party's treasury.",
  ),

  "loot.noNames": reason(
    CODE,
    {},
    () =>
      "No column names the things. Above them, put a row of headings with Item, or say which column it is.",
  ),

  "spreadsheet.noSuchColumn": reason(
    CODE,
    { column: 9, count: 4 },
    ({ column, count }) =>
      `Column ${column} is given twice, or is not among the file's ${formatNumber(count)}. They are counted from 1.`,
  ),
  "spreadsheet.wrongRole": reason(
    CODE,
    { role: "balance", roles: "name or quantity" },
    ({ role, roles }) =>
      `In this kind of file a column can't be read as ${role}, only as ${roles}.`,
  ),
  "spreadsheet.changed": reason(
    "WRONG_STATE",
    { row: 7, earlier: '"Inn" with -2 gp' },
    ({ row, earlier }) =>
      `Row ${row}: the file repeats much of an earlier import, but differs here${earlier && `, where that had ${earlier}`}. Undo the earlier import, import only the new rows, or ask to import all rows again.`,
  ),

  "archive.notText": reason(CODE, {}, () => "The archive is not UTF-8 text. Save it as UTF-8."),
  "archive.damaged": reason(
    CODE,
    { fault: "is not valid JSON", line: 7, after: ".events[2]" },
    ({ fault, line, after }) =>
      `The archive ${fault}, near line ${formatNumber(line)}${after && `, after ${after}`}.`,
  ),
  "archive.otherFormat": reason(
    CODE,
    { format: "forgebook-campaign" },
    ({ format }) => `This is not a campaign archive: its .format is not "${format}".`,
  ),
  "archive.tooNew": reason(
    CODE,
    { version: 9, max: 2 },
    ({ version, max }) =>
      `The archive is of version ${version}, and this Forgebook reads up to version ${max}. Upgrade Forgebook.`,
  ),
  "archive.wrongShape": reason(
    CODE,
    { place: ".events[2].day", fault: "must not be blank" },
    ({ place, fault }) =>
      `In the archive, ${place}${fault.startsWith("must ") ? "" : ":"} ${fault}.`,
  ),
  "archive.inconsistent": reason(
    CODE,
    { detail: "Purse saga: it holds 1 cp, but its entries sum to 2 cp." },
    ({ detail }) => detail,
  ),
};
