// What the commands that import a spreadsheet share.
import { Command, InvalidArgumentError } from "commander";
import type { Command as Change } from "../engine/write/command.js";
import type { Receipt } from "../engine/write/commit.js";
import { run } from "../engine/write/run.js";
import type { RowChoices } from "../interchange/ledger/chosen-rows.js";
import type { ColumnPreview } from "../interchange/spreadsheet/preview.js";
import {
  COLUMN_ROLES,
  type ColumnChoice,
  type ColumnRole,
} from "../interchange/spreadsheet/table.js";
import { counted, inWords } from "../rules/wording.js";
import { asAdmin } from "./admin.js";
import { readText } from "./read-text.js";

export interface SpreadsheetOptions extends RowChoices {
  column?: ColumnChoice[];
  again?: boolean;
  dryRun?: boolean;
}

const CHOICE = /^(?<number>\d+)=(?<role>[a-z_-]+)(?::(?<detail>.+))?$/i;

export function spreadsheetCommand(name: string): Command {
  return new Command(name)
    .option(
      "--column <number=role>",
      "say what a column holds: 4=ignored, 3=amount:sp, or 2=direction:WORD,WORD with the words for gold out",
      addChoice,
    )
    .option("--again", "also import the rows that an earlier import brought")
    .option("--dry-run", "show what the file would do, and store nothing");
}

function addChoice(text: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const { number, role: word = "", detail } = CHOICE.exec(text)?.groups ?? {};
  const role = word.toUpperCase().replaceAll("-", "_") as ColumnRole;
  if (!Object.hasOwn(COLUMN_ROLES, role)) {
    throw new InvalidArgumentError(
      `Write it like 3=amount. The roles are ${Object.keys(COLUMN_ROLES).join(", ").toLowerCase()}.`,
    );
  }
  const choice = { number: Number(number), role };
  if (role === "DIRECTION") return [...earlier, { ...choice, outWords: detail?.split(",") }];
  if (detail && !/^[pgesc]p$/i.test(detail))
    throw new InvalidArgumentError("The coins are pp, gp, ep, sp and cp.");
  return [...earlier, { ...choice, coin: detail?.toUpperCase() as ColumnChoice["coin"] }];
}

interface Request extends RowChoices {
  ownerId: string;
  csv: string;
  columns?: ColumnChoice[] | null;
  again: boolean;
  dryRun: boolean;
  memo?: string | null;
}

export function importSpreadsheet<Result extends object>(
  change: Change<Request, Result>,
  ownerId: string,
  file: string,
  { column: columns, again = false, dryRun = false, ...rows }: SpreadsheetOptions,
): Promise<Receipt<Result>> {
  return asAdmin(
    async (session) =>
      run(session, change, { ownerId, csv: await readText(file), columns, again, dryRun, ...rows }),
    { access: dryRun ? "read" : "write" },
  );
}

interface Imported {
  eventId?: string;
  rowCount: number;
  repeatedRows: number;
  columns: ColumnPreview[];
  notes: string[];
}

export function printImport(
  file: string,
  { eventId, rowCount, repeatedRows, columns, notes }: Imported,
  more = "",
): void {
  const rows = counted(rowCount, "row");
  const readings = columns
    .filter(({ role }) => role !== "IGNORED")
    .map(
      ({ number, heading, role }) =>
        `${heading ? `"${heading}"` : `column ${number}`} as ${inWords(role ?? "")}`,
    );
  const lines = [
    `${file}: ${eventId ? `imported ${rows} as event ${eventId}` : `would import ${rows}`}.${more}`,
    `Read ${readings.join(", ")}.`,
    ...(repeatedRows > 0
      ? [`Left out ${counted(repeatedRows, "row")} that an earlier import brought.`]
      : []),
    ...notes,
  ];
  console.log(lines.join("\n  - "));
}
