import type * as rows from "../../db/models.js";
import { type Event, EVENT_OMISSIONS } from "../records.js";
import { byId, byKey } from "./batch.js";
import { paged } from "./listing.js";

export const eventById = byId<Event>((db, id, visible) =>
  db.event.findMany({ where: { ...visible.event, id }, omit: EVENT_OMISSIONS }),
);

export const undoOfEvent = byKey<Event>(
  (db, undoesId, visible) =>
    db.event.findMany({ where: { ...visible.event, undoesId }, omit: EVENT_OMISSIONS }),
  (undo) => undo.undoesId ?? "",
);

export interface EventFilter {
  kind?: rows.EventKind | null;
}

export const eventsOfCampaign = paged<Event, EventFilter>({
  direction: "desc",
  parentOf: (event) => event.campaignId,
  locate: (db, query) => db.event.findUnique(query),
  find: (db, campaignId, { onward, order }, visible, { kind }) =>
    db.event.findMany({
      where: { AND: [visible.event, onward], campaignId, kind: kind ?? undefined },
      omit: EVENT_OMISSIONS,
      ...order,
    }),
});

/** The ids of what an event touched. Each is still read under the caller's access. */
export type Touched = Record<
  "characterIds" | "projectIds" | "trapIds" | "itemIds" | "recipeIds",
  string[]
>;

export const touchedByEvent = byId<Touched & { id: string }>(async (db, id, visible) => {
  const events = await db.event.findMany({
    where: { ...visible.event, id },
    select: {
      id: true,
      entries: { select: { ownerId: true }, orderBy: { line: "asc" } },
      effects: { omit: { before: true, after: true }, orderBy: { line: "asc" } },
    },
  });
  const distinct = (ids: (string | null)[]): string[] =>
    [...new Set(ids)].filter((each) => each !== null);
  return events.map(({ id, entries, effects }) => ({
    id,
    characterIds: distinct([
      ...effects.map((each) => each.characterId),
      ...entries.map((each) => each.ownerId),
    ]),
    projectIds: distinct(effects.map((each) => each.projectId)),
    trapIds: distinct(effects.map((each) => each.trapId)),
    itemIds: distinct(effects.map((each) => each.itemId)),
    recipeIds: distinct(effects.map((each) => each.recipeId)),
  }));
});
