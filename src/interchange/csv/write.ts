// CSV as Excel and LibreOffice open it.
import { type Options, stringify } from "csv-stringify/sync";

/** Where people write 12,5 for 12.5, spreadsheets also expect semicolons between cells. */
export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export type Cell = string | number | Date | null | undefined;

/** Each heading, and how to get its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Without it, Excel reads accents in the system's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";

export async function* writeCsv<Row>(
  columns: Columns<Row>,
  batches: AsyncIterable<Row[]>,
  decimal: DecimalMark,
): AsyncGenerator<string> {
  const options = optionsFor(decimal);
  const cells = Object.values(columns);
  yield BYTE_ORDER_MARK + stringify([Object.keys(columns)], options);
  for await (const rows of batches) {
    yield stringify(
      rows.map((row) => cells.map((cell) => cell(row))),
      options,
    );
  }
}

function optionsFor(decimal: DecimalMark): Options {
  return {
    delimiter: decimal === "comma" ? ";" : ",",
    record_delimiter: "windows",
    escape_formulas: true,
    // LibreOffice offers to split at semicolons and tabs too, which would free a formula after one.
    quoted_string: true,
    cast: {
      number: (value) => (decimal === "comma" ? String(value).replace(".", ",") : String(value)),
      // Excel takes ISO 8601's "T" and "Z" for text.
      date: (value) => value.toISOString().slice(0, 19).replace("T", " "),
    },
  };
}
