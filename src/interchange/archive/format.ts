// The current version of the campaign archive, which docs/api/archives.md describes. An entity's
// records follow from its description.
import { z } from "zod";
import { EVENT_KINDS, REGISTRY } from "../../campaign/features.js";
import { Audience, EntryKind } from "../../db/models.js";
import {
  amount,
  count,
  integer,
  positive,
  signedAmount,
  text,
  time,
} from "../../documents/values.js";
import { CAMPAIGN } from "../../engine/campaign.js";
import type { AnyRow, Entity, Subject } from "../../engine/entity.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { EVENT } from "../../engine/event.js";
import { campaignOf } from "../../engine/ids.js";
import { MAX_EVENT_LINES } from "../../engine/write/store-events.js";
import { listOf, wholeNumber } from "../../rules/validation.js";
import type { PortableCampaign, PortableEffect, PortableEvent } from "./contents.js";
import type { EarlierVersion } from "./earlier-version.js";
import type { FreshIds } from "./ids.js";
import { VERSION_1 } from "./version-1.js";
import { VERSION_2 } from "./version-2.js";

export const FORMAT = "forgebook-campaign";

/** Oldest first. */
export const EARLIER_VERSIONS: readonly EarlierVersion[] = [VERSION_1, VERSION_2];
export const VERSION = EARLIER_VERSIONS.length + 1;

/** It leaves room for more edits than a campaign can have. */
const version = wholeNumber(1, 1_000_000_000).default(1);

const campaign: z.ZodType<PortableCampaign> = z.strictObject({
  id: z.string().refine((id) => campaignOf(id) === id, "must be a campaign's id"),
  ...CAMPAIGN.changeable(() => z.string()),
  version,
  eventCount: positive,
  createdAt: time,
  treasuryCp: amount,
});

const list = z.array(z.unknown());

/** The whole document, but for the records in its lists. */
export const outlineSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: wholeNumber(1, VERSION),
  exportedAt: time,
  campaign,
  ...Object.fromEntries(REGISTRY.entities.map(({ section }) => [section, list.optional()])),
  events: list,
});

export function recordSchema(
  { table, fixed, changeable, attachment, isUnversioned }: Entity,
  ids: FreshIds,
): z.ZodType<AnyRow> {
  return z.strictObject({
    id: ids.of(table),
    sequence: positive,
    ...(!isUnversioned && { version }),
    ...fixed(ids.to),
    ...changeable(ids.to),
    ...attachment?.fields(ids.to),
  });
}

export function eventSchema(ids: FreshIds): z.ZodType<PortableEvent> {
  const entry = z.strictObject({
    kind: z.enum(EntryKind),
    ownerId: ids.to("purse").nullable(),
    amountCp: signedAmount,
    balanceAfterCp: amount.nullable(),
  });
  const log = z.strictObject({
    id: ids.of("downtimeLog"),
    projectId: ids.to("project"),
    characterId: ids.to("character"),
    days: count,
    progressDays: count,
    overtimeDays: count,
    craftCheck: integer.nullable(),
    goldSpentCp: amount,
  });
  return z.strictObject({
    id: ids.of("event"),
    sequence: positive.refine((sequence) => sequence === ids.index + 1, {
      error: () => `must be ${ids.index + 1}, as events are numbered from 1 without gaps`,
    }),
    batchSequence: positive,
    kind: z.enum(Object.keys(EVENT_KINDS) as EventKind[]),
    audience: z.enum(Audience),
    at: time,
    actor: text,
    summary: text,
    memo: text.nullable(),
    gameDate: text.nullable(),
    day: count.nullable().default(null),
    undoesId: ids
      .to("event")
      .refine(
        (id) => ids.isFirstWith(`undo ${id}`),
        "must not name an event that is already undone",
      )
      .nullable(),
    entries: listOf(entry, MAX_EVENT_LINES),
    effects: listOf(effectSchema(ids), MAX_EVENT_LINES),
    log: log.nullable(),
  });
}

function effectSchema(ids: FreshIds): z.ZodType<PortableEffect> {
  const effectOn = ({ table, changeable }: Subject): z.ZodObject => {
    const patch = patchSchema(changeable(ids.to)).nullable().default(null);
    const days = (table === "character" ? integer : z.literal(0)).default(0);
    return z
      .strictObject({
        subject: z.literal(table),
        id: ids.to(table),
        days,
        before: patch,
        after: patch,
      })
      .refine(
        ({ before, after }) => (before === null) === (after === null),
        "must have both before and after, or neither",
      )
      .refine(
        ({ days, before }) => days === 0 || before === null,
        "must change either days or columns",
      );
  };
  const effects = z.discriminatedUnion("subject", [
    effectOn(CAMPAIGN),
    effectOn(EVENT),
    ...REGISTRY.entities.map(effectOn),
  ]);
  return effects as z.ZodType as z.ZodType<PortableEffect>;
}

/** A column's default is for a record that lacks it. A patch that lacks it leaves it alone. */
function patchSchema(columns: z.ZodRawShape): z.ZodObject {
  const withoutDefaults = Object.entries(columns).map(
    ([column, schema]) =>
      [column, schema instanceof z.ZodDefault ? schema.unwrap() : schema] as const,
  );
  return z.strictObject(Object.fromEntries(withoutDefaults)).partial();
}
