// All that makes up a campaign, as it leaves one database and enters another. It lacks tokens,
// idempotency keys, and what the order of its lists implies. The archive's schema is checked against
// these types, so a new column doesn't compile until the format has a place for it.
import type * as rows from "../../db/models.js";
import type { AnyRow, Entity } from "../../engine/entity.js";
import type { Event } from "../../engine/records.js";
import type { EarlierVersion } from "./earlier-version.js";

/** A row with its copper as numbers, which hold any amount that a purse can. */
type Portable<Row, Left extends string = never> = {
  [Column in Exclude<keyof Row, "campaignId" | "secretId" | Left>]: bigint extends Row[Column]
    ? Exclude<Row[Column], bigint> | number
    : Row[Column];
};

export type PortableCampaign = Portable<rows.Campaign, "upgradePending" | "importingSince"> & {
  treasuryCp: number;
};

export type PortableEffect = Portable<
  rows.Effect,
  "eventId" | "line" | "sequence" | "subjectId"
> & { id: string };

export type PortableEvent = Portable<Event> & {
  entries: Portable<rows.LedgerEntry, "eventId" | "line" | "position" | "sequence" | "day">[];
  effects: PortableEffect[];
  log: Portable<rows.DowntimeLog, "eventId" | "sequence"> | null;
};

/** Each list is read once: the entities' in their order, and then the events. */
export interface Contents {
  campaign: PortableCampaign;
  /** Each has its entity's columns, and the fields of its attachment. */
  recordsOf: (entity: Entity) => AsyncIterable<AnyRow>;
  events: AsyncIterable<PortableEvent>;
  /** Run once all is stored, and before it is verified. */
  repairs?: NonNullable<EarlierVersion["repair"]>[];
}
