// All that makes up a campaign, as it leaves one database and enters another. It lacks tokens,
// idempotency keys, and what the order of its lists implies. The archive's schema is checked against
// these types, so a new column doesn't compile until the format has a place for it.
import type * as rows from "../../db/models.js";
import type { StoredDocument } from "../documents/stored.js";
import type { Event } from "../records.js";
import type { Patch, Subject } from "../write/effects.js";

/** A row with its copper as numbers, which hold any amount that a purse can. */
type Portable<Row, Left extends string = never> = {
  [Column in Exclude<keyof Row, "campaignId" | Left>]: bigint extends Row[Column]
    ? Exclude<Row[Column], bigint> | number
    : rows.Prisma.JsonValue extends Row[Column]
      ? StoredDocument
      : Row[Column];
};

export type PortableCampaign = Portable<rows.Campaign> & { treasuryCp: number };

export type PortableEffect =
  | { subject: "character"; id: string; days: number }
  | {
      [Kind in Subject]: {
        subject: Kind;
        id: string;
        before: Patch<Kind> | null;
        after: Patch<Kind> | null;
      };
    }[Subject];

export interface Records {
  characters: Portable<rows.Character> & { balanceCp: number };
  spells: Portable<rows.CampaignSpell, "nameKey">;
  recipes: Portable<rows.Recipe>;
  trapGroups: Portable<rows.TrapGroup>;
  traps: Portable<rows.Trap>;
  projects: Portable<rows.Project, "itemQuote"> & {
    itemQuote: StoredDocument | null;
    traps: Portable<rows.ProjectTrap, "projectId">[];
  };
  items: Portable<rows.Item>;
  events: Portable<Event> & {
    entries: Portable<rows.LedgerEntry, "eventId" | "line" | "position">[];
    effects: PortableEffect[];
    log: Portable<rows.DowntimeLog, "eventId" | "sequence"> | null;
  };
}

export type Section = keyof Records;

/** Each refers only to those before it. */
export const SECTIONS = [
  "characters",
  "spells",
  "recipes",
  "trapGroups",
  "traps",
  "projects",
  "items",
  "events",
] as const satisfies Section[];

/** Each section is read once, in the order of `SECTIONS`. */
export interface Contents {
  campaign: PortableCampaign;
  sections: { [Name in Section]: AsyncIterable<Records[Name]> };
}
