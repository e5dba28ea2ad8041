import { searchTextOf } from "../history/search-text.js";
import type { Event } from "../records.js";
import type { Queries } from "../../db/database.js";
import { insert, type NewRow } from "../../db/insert.js";
import { GM_ONLY } from "../access/insiders.js";
import type { Secrets } from "../access/secrets.js";
import type { RequestKey } from "./idempotency.js";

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

const NO_REQUEST = { requestKey: null, requestHash: null, resultIds: null };

/** An event that is ready to store. */
export type SecretEvent = NewEvent & Pick<Event, "secretId">;

export async function withSecrets(
  secrets: Secrets,
  events: readonly NewEvent[],
): Promise<SecretEvent[]> {
  const secretIds = await secrets.ofEvents(events);
  await secrets.save();
  return events.map((event, index) => ({ ...event, secretId: secretIds[index] ?? GM_ONLY }));
}

/** Adds events to the history, in one statement for each table. */
export async function insertEvents(tx: Queries, events: readonly SecretEvent[]): Promise<void> {
  await insert(
    tx,
    "Event",
    events.map(({ entries, effects, log, request, ...event }) => ({
      ...event,
      searchText: searchTextOf(event),
      ...(request ?? NO_REQUEST),
    })),
  );
  await insert(
    tx,
    "LedgerEntry",
    events.flatMap(({ id: eventId, sequence, day, secretId, entries }) =>
      entries.map((entry, line) => ({ ...entry, eventId, line, sequence, day, secretId })),
    ),
  );
  await insert(
    tx,
    "Effect",
    events.flatMap(({ id: eventId, sequence, effects }) =>
      effects.map((effect, line) => ({ ...effect, eventId, line, sequence })),
    ),
  );
  await insert(
    tx,
    "DowntimeLog",
    events.flatMap(({ id: eventId, sequence, log }) => (log ? { ...log, eventId, sequence } : [])),
  );
}
