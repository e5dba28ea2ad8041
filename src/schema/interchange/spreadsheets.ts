import { ID, Int } from "type-graphql";
import type { Row } from "../../interchange/spreadsheet/grid.js";
import type { ColumnPreview } from "../../interchange/spreadsheet/preview.js";
import {
  COLUMN_ROLES,
  type ColumnChoice,
  type ColumnRole,
} from "../../interchange/spreadsheet/table.js";
import type { Denomination } from "../../rules/money.js";
import { Defaulted, describedEnum, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { EventInputType } from "../notes.js";
import { StandsFor } from "../typing.js";

const ColumnRoleEnum = describedEnum(
  "ColumnRole",
  "What a spreadsheet's column holds.",
  COLUMN_ROLES,
);

const CoinEnum = describedEnum("Coin", "A kind of coin.", {
  PP: "Platinum pieces.",
  GP: "Gold pieces.",
  EP: "Electrum pieces.",
  SP: "Silver pieces.",
  CP: "Copper pieces.",
});

const NUMBER = "Its place in the file, counted from 1.";

@InputType("ColumnInput", "What one column of a spreadsheet holds.")
class ColumnInput extends StandsFor<ColumnChoice> {
  @Field(() => Int, NUMBER) number!: number;
  @Field(() => ColumnRoleEnum, "How to read it.") role!: ColumnRole;

  @Optional(
    () => CoinEnum,
    "The coin of its bare numbers. Left out, it is the heading's, or gold pieces.",
  )
  coin?: Uppercase<Denomination> | null;

  @Optional(
    () => [String],
    "For DIRECTION: the words that mean gold out. Every other word means in. Left out, each word must be one that Forgebook knows.",
  )
  outWords?: string[] | null;
}

@InputType("SpreadsheetInput", "A spreadsheet to import.")
class SpreadsheetInput extends EventInputType {
  @Field(() => String, "The text of the CSV file. Send it as a variable.")
  csv!: string;

  @Optional(
    () => [ColumnInput],
    "Says what columns hold. Any that is left out goes by its heading and cells.",
  )
  columns?: ColumnChoice[] | null;

  @Defaulted(
    () => Boolean,
    false,
    "True imports every row, also those that an earlier import brought.",
  )
  again!: boolean;

  @Defaulted(() => Boolean, false, "True gives the same answer, and stores nothing.")
  dryRun!: boolean;
}

@InputType("ImportLedgerInput", "A ledger that was kept elsewhere, for one purse.")
export class ImportLedgerInput extends SpreadsheetInput {
  @Field(() => ID, "A character, or the campaign for the party's treasury.")
  ownerId!: string;

  @Optional(
    () => [Int],
    "Rows to leave out unchecked, by number, such as a total that doesn't fit.",
  )
  ignoredRows?: number[] | null;

  @Optional(() => [Int], "Rows that move gold, by number, though they look like totals.")
  entryRows?: number[] | null;
}

@InputType("ImportItemsInput", "A loot sheet, or Forgebook's own inventory.csv.")
export class ImportItemsInput extends SpreadsheetInput {
  @Field(() => ID, "Who gets the rows that name no character. The campaign's id is for the stash.")
  ownerId!: string;
}

@ObjectType("Column", "How one column of a spreadsheet was read.")
export class ColumnType extends StandsFor<ColumnPreview> {
  @Field(() => Int, NUMBER) number!: number;
  @Field(() => String, "Empty where it has none.") heading!: string;
  @Optional(() => ColumnRoleEnum, "Null when it is unclear, which refuses the file.")
  role!: ColumnRole | null;
  @Field(() => CoinEnum, "The coin of its bare numbers.") coin!: Uppercase<Denomination>;

  @Optional(
    () => [String],
    "For DIRECTION: the words that mean gold out. Null where each word is a known one.",
  )
  outWords!: string[] | null;

  @Field(() => [String], "Its first 10 different cells.") samples!: string[];
}

@ObjectType("SpreadsheetRow", "One row of a spreadsheet, as it was written.")
export class SpreadsheetRowType extends StandsFor<Row, "isEntry"> {
  @Field(() => Int, "As in the spreadsheet's margin, and as problems and notes give it.")
  number!: number;
  @Field(() => [String], "One for each column, cut at 100 characters.") cells!: string[];
}
