// Version 1 of the campaign archive, which every later release must read. docs/archives.md describes
// it. Its words are spelled out here, so that a change to the database can't change it unnoticed.
import { z } from "zod";
import type {
  PortableCampaign,
  PortableEffect,
  Records,
  Section,
} from "../../campaign/archive/contents.js";
import { legalTrapQuote, stored } from "../../campaign/documents/stored.js";
import {
  amount,
  count,
  integer,
  MAX_BANKED_DAYS,
  name,
  positive,
  projectName,
  signedAmount,
  text,
  time,
} from "../../campaign/documents/values.js";
import { campaignOf } from "../../campaign/ids.js";
import type { Changeable, Subject } from "../../campaign/write/effects.js";
import type * as rows from "../../db/models.js";
import { spellKey } from "../../rules/catalogue/spellings.js";
import { listOf, wholeNumber } from "../../rules/validation.js";
import type { FreshIds } from "./ids.js";

export const FORMAT = "forgebook-campaign";
export const VERSION = 1;

/** Far above a split among 100 characters, or a batch of 100 items. */
const MAX_LINES = 1_000;

/** Compiles only while the format has every word that the database has. */
type Words<Word extends string> = z.ZodEnum<{ [Each in Word]: Each }>;

// prettier-ignore
const eventKind: Words<rows.EventKind> = z.enum([
  "CAMPAIGN_CREATED", "CAMPAIGN_UPDATED", "TOKEN_CREATED", "TOKEN_UPDATED", "TOKEN_REVOKED",
  "CHARACTER_CREATED", "CHARACTER_UPDATED", "GOLD_GRANTED", "GOLD_SPENT", "GOLD_TRANSFERRED",
  "GOLD_SPLIT", "DOWNTIME_GRANTED", "DOWNTIME_LOGGED", "PROJECT_STARTED", "PROJECT_COMPLETED",
  "PROJECT_CANCELLED", "PROJECT_RENAMED", "PROJECT_HANDED_OVER", "ITEM_ATTUNED", "ITEM_UNATTUNED",
  "ITEM_GIVEN", "ITEM_SOLD", "ITEM_USED_UP", "RECIPE_SAVED", "RECIPE_UPDATED", "DESIGN_REVIEWED",
  "SPELL_SAVED", "SPELL_REMOVED", "TRAP_CREATED", "TRAP_UPDATED", "TRAP_REVEALED", "TRAP_CONCEALED",
  "TRAP_ARMED", "TRAP_SPRUNG", "TRAP_DISABLED", "TRAP_RESET", "UNDO",
]);
// prettier-ignore
const entryKind: Words<rows.EntryKind> = z.enum([
  "STARTING_GOLD", "GRANT", "SPENDING", "TRANSFER", "SPLIT", "PROJECT_PAYMENT", "DOWNTIME_EXPENSE",
  "REFUND", "SALE",
]);
const trapStatus = z.enum(["DESIGNED", "UNDER_CONSTRUCTION", "ARMED", "SPRUNG", "DISABLED"]);

const campaign: z.ZodType<PortableCampaign> = z.strictObject({
  id: z.string().refine((id) => campaignOf(id) === id, "must be a campaign's id"),
  name,
  houseRules: stored.houseRules.schema,
  archived: z.boolean(),
  eventCount: positive,
  createdAt: time,
  treasuryCp: amount,
});

const list = z.array(z.unknown());

/** The whole document, but for the records in its lists. */
export const outlineSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  exportedAt: time,
  campaign,
  characters: list,
  spells: list,
  recipes: list,
  trapGroups: list,
  traps: list,
  projects: list,
  items: list,
  events: list,
});

export type RecordSchemas = { [Name in Section]: z.ZodType<Records[Name]> };

/** For one reading of one archive, in order: they remember what they have read. */
export function recordSchemas(ids: FreshIds): RecordSchemas {
  const changeable = changeableFields(ids);
  const spellNames = new Set<string>();
  return {
    characters: z.strictObject({
      id: ids.of("character"),
      sequence: positive,
      name,
      sheet: stored.sheet.schema,
      balanceCp: amount,
      downtimeDays: wholeNumber(0, MAX_BANKED_DAYS),
      hidden: z.boolean(),
      archived: z.boolean(),
      importKey: text.nullable(),
    }),
    spells: z.strictObject({
      id: ids.of("spell"),
      sequence: positive,
      spell: stored.spell.schema.transform((spell, context) => {
        const own = stored.spell.unpack(spell);
        if (!isFirst(spellNames, spellKey(own.name)))
          context.addIssue(`must not repeat ${own.name}`);
        return spell;
      }),
    }),
    recipes: z.strictObject({
      id: ids.of("recipe"),
      sequence: positive,
      authorId: ids.to("character").nullable(),
      ...changeable.recipe,
    }),
    trapGroups: z.strictObject({
      id: ids.of("trap group"),
      sequence: positive,
      name,
      link: z.enum(["INDEPENDENT", "DEPENDENT"]),
    }),
    traps: z.strictObject({
      id: ids.of("trap"),
      sequence: positive,
      designerId: ids.to("character").nullable(),
      groupId: ids.to("trap group").nullable(),
      part: count,
      ...changeable.trap,
    }),
    projects: projectSchema(ids, changeable),
    items: z.strictObject({
      id: ids.of("item"),
      sequence: positive,
      projectId: ids.to("project"),
      name,
      ...changeable.item,
    }),
    events: eventSchema(ids, changeable),
  };
}

type ChangeableFields = {
  [Kind in Subject]: { [Field in keyof Changeable[Kind]]: z.ZodType<Changeable[Kind][Field]> };
};

/** The fields that an event may change, and so all that an undo can write. */
function changeableFields(ids: FreshIds): ChangeableFields {
  const reviewed = {
    verdict: z.enum(["NONE", "APPROVED_ONCE", "APPROVED", "DECLINED"]),
    verdictNote: text.nullable(),
    archived: z.boolean(),
  };
  return {
    recipe: { design: stored.itemDesign.schema, ...reviewed },
    trap: {
      name,
      location: text.nullable(),
      status: trapStatus,
      revealed: z.boolean(),
      quote: legalTrapQuote,
      ...reviewed,
    },
    project: {
      name: projectName,
      status: z.enum(["IN_PROGRESS", "COMPLETED", "CANCELLED", "VOIDED"]),
      crafterId: ids.to("character"),
      bonus: integer,
      craftDc: integer.nullable(),
      daysDone: count,
    },
    item: {
      status: z.enum(["HELD", "SOLD", "USED_UP", "VOIDED"]),
      holderId: ids.to("character"),
      attuned: z.boolean(),
    },
  };
}

function projectSchema(ids: FreshIds, changeable: ChangeableFields): RecordSchemas["projects"] {
  const common = {
    id: ids.of("project"),
    sequence: positive,
    payerId: ids.toOwner(),
    paidCp: amount,
    refundPercent: wholeNumber(0, 100),
    daysRequired: positive,
    ...changeable.project,
  };
  const site = z.strictObject({ trapId: ids.to("trap"), statusBefore: trapStatus });
  const sites = listOf(site, MAX_LINES).refine(
    (all) => all.length > 0 && new Set(all.map(({ trapId }) => trapId)).size === all.length,
    "must name one or more traps, each once",
  );
  return z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("ITEM"),
      ...common,
      itemQuote: stored.itemQuote.schema,
      traps: z.array(site).max(0, "must be empty for an item"),
    }),
    z.strictObject({
      kind: z.enum(["TRAP", "REPAIR"]),
      ...common,
      itemQuote: z.null(),
      traps: sites,
    }),
  ]);
}

function eventSchema(ids: FreshIds, changeable: ChangeableFields): RecordSchemas["events"] {
  const undoneIds = new Set<string>();
  let next = 1;
  const entry = z.strictObject({
    kind: entryKind,
    ownerId: ids.toOwner().nullable(),
    amountCp: signedAmount,
    balanceAfterCp: amount.nullable(),
  });
  const log = z.strictObject({
    id: ids.of("log"),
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
    sequence: positive.refine((sequence) => sequence === next++, {
      error: () => `must be ${next - 1}, as events are numbered from 1 without gaps`,
    }),
    kind: eventKind,
    audience: z.enum(["GM", "INSIDERS", "ONLOOKERS"]),
    at: time,
    actor: text,
    summary: text,
    memo: text.nullable(),
    gameDate: text.nullable(),
    undoesId: ids
      .to("event")
      .refine((id) => isFirst(undoneIds, id), "must not name an event that is already undone")
      .nullable(),
    entries: listOf(entry, MAX_LINES),
    effects: listOf(effectSchema(ids, changeable), MAX_LINES),
    log: log.nullable(),
  });
}

function effectSchema(ids: FreshIds, changeable: ChangeableFields): z.ZodType<PortableEffect> {
  const changes = (Object.keys(changeable) as Subject[]).map((subject) => {
    const patch = z.strictObject(changeable[subject]).partial().nullable();
    return z
      .strictObject({
        subject: z.literal(subject),
        id: ids.to(subject),
        before: patch,
        after: patch,
      })
      .refine(
        ({ before, after }) => (before === null) === (after === null),
        "must have both before and after, or neither",
      );
  });
  return z.discriminatedUnion("subject", [
    z.strictObject({ subject: z.literal("character"), id: ids.to("character"), days: integer }),
    ...changes,
  ]);
}

function isFirst(seen: Set<string>, key: string): boolean {
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}
