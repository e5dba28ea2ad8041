import type { NewRow } from "../../db/insert.js";
import type { ModelName } from "../../db/tables.js";
import { mapInTurns } from "../../db/time-slice.js";
import type { Event } from "../records.js";
import { searchTextOf } from "../search-text.js";
import { GM_ONLY } from "../secrecy/insiders.js";
import type { Secrets } from "../secrecy/secrets.js";
import type { RequestKey } from "./idempotency.js";
import type { Columns } from "./pending-writes.js";

export type NewEntry = Omit<
  NewRow<"LedgerEntry">,
  "eventId" | "line" | "sequence" | "day" | "secretId"
>;
export type NewEffect = Omit<NewRow<"Effect">, "eventId" | "line" | "sequence">;
export type NewLog = Omit<NewRow<"DowntimeLog">, "eventId" | "sequence">;

export interface NewEvent extends Omit<Event, "secretId"> {
  entries: NewEntry[];
  effects: NewEffect[];
  log: NewLog | null;
  request?: StoredRequest | null;
}

export type StoredRequest = RequestKey & { resultIds: object };

/** The rows that store some events, by table, each event with the secret that it should have. */
export async function rowsOfEvents(
  secrets: Secrets,
  newEvents: readonly NewEvent[],
): Promise<[ModelName, Columns[]][]> {
  const secretIds = await secrets.ofEvents(newEvents);
  await secrets.save();
  const events: NewRow<"Event">[] = [];
  const entryRows: NewRow<"LedgerEntry">[] = [];
  const effectRows: NewRow<"Effect">[] = [];
  const logs: NewRow<"DowntimeLog">[] = [];
  // Each column is named, as V8 is slow to add columns to a copy.
  await mapInTurns(newEvents, (event, index) => {
    const { id: eventId, campaignId, sequence, batchSequence, at, day, actor, log } = event;
    const { kind, audience, summary, memo, gameDate, undoesId } = event;
    const { requestKey = null, requestHash = null, resultIds = null } = event.request ?? {};
    const [secretId, searchText] = [secretIds[index] ?? GM_ONLY, searchTextOf(event)];
    // prettier-ignore
    events.push({
      id: eventId, campaignId, sequence, batchSequence, at, day, actor, kind, audience, summary,
      memo, gameDate, undoesId, secretId, searchText, requestKey, requestHash, resultIds,
    });
    event.entries.forEach(({ kind, ownerId, amountCp, position, balanceAfterCp }, line) =>
      // prettier-ignore
      entryRows.push({ eventId, line, sequence, day, secretId, kind, ownerId, amountCp, position, balanceAfterCp }),
    );
    event.effects.forEach(({ subject, subjectId, days, before, after }, line) =>
      effectRows.push({ eventId, line, sequence, subject, subjectId, days, before, after }),
    );
    if (log) logs.push({ eventId, sequence, ...log });
  });
  return [
    ["event", events],
    ["ledgerEntry", entryRows],
    ["effect", effectRows],
    ["downtimeLog", logs],
  ];
}

/** The entries, and the effects, of one event. */
export const MAX_EVENT_LINES = 20_000;
