// The frozen reader of version 1. It knows that version's fields, and hands each record on in the
// shape of version 2, whose schemas check the values. Never edit what it accepts.
import { z } from "zod";
import { fields } from "../../documents/format-1.js";
import type { EarlierVersion } from "./earlier-version.js";

const list = z.array(z.unknown());

const effect = z.discriminatedUnion("subject", [
  fields("id days", { subject: z.literal("character") }),
  fields("id before after", { subject: z.enum(["recipe", "trap", "project", "item"]) }),
]);

const RECORDS: Record<string, z.ZodType> = {
  characters: fields("id sequence name sheet balanceCp downtimeDays hidden archived importKey"),
  spells: fields("id sequence spell"),
  recipes: fields("id sequence authorId design verdict verdictNote archived"),
  trapGroups: fields("id sequence name link"),
  traps: fields(
    "id sequence designerId groupId part name location status revealed quote verdict verdictNote archived",
  ),
  projects: fields(
    `id sequence kind payerId paidCp refundPercent daysRequired name status crafterId bonus craftDc
    daysDone itemQuote traps`,
  ),
  items: fields("id sequence projectId name status holderId attuned"),
  events: fields("id sequence kind audience at actor summary memo gameDate undoesId entries log", {
    effects: z.array(effect),
  }).transform((event) => ({ ...event, batchSequence: event.sequence })),
};

export const VERSION_1: EarlierVersion = {
  outline: fields("format version exportedAt", {
    campaign: fields("id name houseRules archived eventCount createdAt treasuryCp"),
    ...Object.fromEntries(Object.keys(RECORDS).map((section) => [section, list])),
  }),
  records: RECORDS,
};
