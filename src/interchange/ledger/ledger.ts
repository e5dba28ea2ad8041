// What is read from a ledger, whichever program kept it.
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Copper } from "../../rules/money.js";
import type { DatedRow } from "../spreadsheet/dated-rows.js";

export interface Ledger {
  /** The balance that the file shows before its first row. */
  opening: Copper;
  /** Oldest first. */
  rows: LedgerRow[];
  /** Only for one character's log of play, where spending may come before the gain that covers it. */
  log?: { items: LoggedItem[] };
}

/** Its amount and days are negative when spent. */
export interface LedgerRow extends DatedRow {
  amount: Copper;
  days: number;
  /** Only the GM may read its event. */
  isSecret?: boolean;
}

export interface LoggedItem extends DatedRow {
  name: string;
  /** The site's default is common, so this counts only for an item that the catalogue lacks. */
  rarity: Rarity | null;
  notes: string;
}
