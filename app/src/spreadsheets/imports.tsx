// The two kinds of spreadsheet. Each is a button with its dialog, which only the GM gets.
import type { ReactNode } from "react";
import { ImportLedgerDocument, ImportLootDocument } from "../generated/graphql.js";
import { days } from "../words.js";
import type { Roles } from "./SheetTable.js";
import { SpreadsheetImport } from "./SpreadsheetImport.js";

interface Props {
  /** A character or the party. A loot sheet may also stock a shop. */
  owner: { id: string; name: string };
}

const LEDGER_ROLES: Roles = {
  AMOUNT: "Amount",
  IN: "Gold in",
  OUT: "Gold out",
  DIRECTION: "In or out",
  COIN: "Which coin",
  BALANCE: "Balance",
  DATE: "Date",
  MEMO: "Note",
  NAME: "Thing",
  HOLDER: "Who",
  QUANTITY: "Quantity",
  VALUE: "Price of one",
  TOTAL_VALUE: "Row's total",
  SECRET: "Secret",
  IGNORED: "Left out",
};

const LOOT_ROLES: Roles = {
  NAME: "Thing",
  QUANTITY: "Quantity",
  VALUE: "Worth of one",
  TOTAL_VALUE: "Worth of all",
  COIN: "Which coin",
  HOLDER: "Who has it",
  DATE: "Date",
  RARITY: "Rarity",
  MATERIAL: "Material",
  USES: "Charges left",
  MEMO: "Note",
  SECRET: "Secret",
  IGNORED: "Left out",
};

export function ImportLedger({ owner }: Props): ReactNode {
  return (
    <SpreadsheetImport
      id={`import-ledger-${owner.id}`}
      ownerId={owner.id}
      title={`${owner.name}: import a ledger`}
      about="A spreadsheet of your own, or an export from Forgebook or Adventurers League Log. Its rows are added to what the purse holds."
      mutation={ImportLedgerDocument}
      roles={LEDGER_ROLES}
    >
      {({ goldIn, goldOut, balance, daysIn, daysOut }) => (
        <p>
          With {goldIn?.text} in and {goldOut?.text} out, the purse would hold{" "}
          <strong>{balance?.text}</strong>.{Boolean(daysIn) && ` It banks ${days(daysIn ?? 0)}.`}
          {Boolean(daysOut) && ` It spends ${days(daysOut ?? 0)} from the bank.`}
        </p>
      )}
    </SpreadsheetImport>
  );
}

export function ImportLoot({ owner }: Props): ReactNode {
  return (
    <SpreadsheetImport
      id={`import-loot-${owner.id}`}
      ownerId={owner.id}
      title={`${owner.name}: import a list of things`}
      about="A spreadsheet with a thing on each row, or an inventory from Forgebook. A row that names a character goes to them."
      mutation={ImportLootDocument}
      roles={LOOT_ROLES}
    />
  );
}
