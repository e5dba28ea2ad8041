import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { Event } from "../records.js";

/** As much of an event as is replayed: an import has this much before it is stored. */
export interface ReplayedEvent extends Omit<Event, "secretId"> {
  entries: ReplayedEntry[];
  effects: Omit<rows.Effect, "eventId" | "line" | "sequence">[];
  log: Omit<rows.DowntimeLog, "eventId"> | null;
}

export type ReplayedEntry = Omit<rows.LedgerEntry, "eventId" | "line" | "secretId">;

/** Notes one discrepancy at a known place. `fault` is the rest of a sentence. */
export type Report = (fault: string) => void;

/** Gives the `Report` for a place, such as "purse" and its owner's id. */
export type ReportOn = (noun: string, name: string) => Report;

export const NOT_IN_CAMPAIGN = "the history names it, but it is not in the campaign";

export function placeOfEvent({ sequence, id }: ReplayedEvent): string {
  return `${sequence} (${id})`;
}

/** Amounts stay in raw copper, as a damaged one may be past what `formatMoney` takes. */
export function inCopper(amount: bigint | null): string {
  return amount === null ? "none" : `${amount.toLocaleString("en-US")} cp`;
}

export function totalOfEntries(entries: readonly ReplayedEntry[]): bigint {
  return entries.reduce((total, { amountCp }) => total + amountCp, 0n);
}

/** An event's entries of one kind, without the outside world's side of them. */
export function purseEntries({ entries }: ReplayedEvent, kind: rows.EntryKind): ReplayedEntry[] {
  return entries.filter((entry) => entry.kind === kind && entry.ownerId !== null);
}

/** Recomputes something from a campaign's events, oldest first, to compare it with what is stored. */
export interface Replay {
  /** `undone` is the event that this one reverses, if it is an undo. */
  replay(event: ReplayedEvent, report: Report, undone?: ReplayedEvent): void;
  /** Called once, after the last event. */
  compare(tx: Queries, campaignId: string, on: ReportOn): Promise<void>;
}
