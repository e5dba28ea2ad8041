// The rows that are no entities, as the layers above take them: with their copper unpacked.
import type * as rows from "../db/models.js";
import { type Copper, copper } from "../rules/money.js";
import type { EventKind } from "./event-kinds.js";

export type Purse = Omit<rows.Purse, "balanceCp"> & { id: string; balance: Copper };

export function toPurse({ balanceCp, ...row }: rows.Purse): Purse {
  return { ...row, id: `${row.ownerId}.purse`, balance: toCopper(balanceCp) };
}

/** The owner's id for a purse's, and any other id as it is. */
export function asOwnerId(id: string): string {
  return id.replace(/\.purse$/, "");
}

export const INTERNAL_COLUMNS = {
  requestKey: true,
  requestHash: true,
  resultIds: true,
  searchText: true,
} as const;
export type Event = Omit<rows.Event, keyof typeof INTERNAL_COLUMNS> & { kind: EventKind };

/** An event with all that it recorded. */
export interface WholeEvent extends Event {
  entries: rows.LedgerEntry[];
  effects: rows.Effect[];
  log: rows.DowntimeLog | null;
}

export interface LedgerEntry {
  id: string;
  ownerId: string;
  position: number;
  amount: Copper;
  balanceAfter: Copper;
  /** Both are null for a caller from whom the event is secret. */
  kind: rows.EntryKind | null;
  event: Event | null;
}

export function toCopper(column: bigint): Copper {
  return copper(Number(column));
}
