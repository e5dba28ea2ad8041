// The frozen reader of version 2. It knows that version's fields, and hands each record on in the
// shape of version 3, whose schemas check the values. Never edit what it accepts.
import { z } from "zod";
import { sql } from "../../db/sql.js";
import { fields } from "../../documents/format-1.js";
import type { EarlierVersion } from "./earlier-version.js";

const RECORDS: Record<string, z.ZodType> = {
  characters: fields(
    `id sequence version downtimeDays name sheet hidden lifestyle planIds archived importKey
    importedItems attunementSlots externalId metadata balanceCp`,
  ),
  spells: fields("id sequence version spell archived"),
  workshops: fields(
    "id sequence version name costPercent timePercent maxRarity forEveryone characterIds archived",
  ),
  recipes: fields("id sequence version authorId design verdict verdictNote archived"),
  trapGroups: fields("id sequence name link"),
  traps: fields(
    `id sequence version designerId groupId part name location status revealed quote verdict
    verdictNote archived`,
  ),
  projects: fields(
    `id sequence version kind payerId paidCp refundPercent daysRequired costPerDayCp incomePerDayCp
    trains itemQuote forOwnerId feeCp name status crafterId assistantIds bonus craftDc daysDone traps`,
  ),
  items: fields(
    `id sequence version origin quote rarity material materialOrigin suitedFor name status holderId
    quantity attuned spent valueCp notes externalId metadata stackKey projectId workProjectId`,
  ),
  events: fields(
    `id sequence batchSequence kind audience at actor summary memo gameDate day undoesId entries
    effects log`,
  ),
};

export const VERSION_2: EarlierVersion = {
  outline: fields("format version exportedAt", {
    campaign: fields(
      `id name houseRules archived eventCount createdAt day calendar version externalId metadata
      treasuryCp`,
    ),
    ...Object.fromEntries(
      Object.keys(RECORDS).map((name) => [name, z.array(z.unknown()).optional()]),
    ),
  }),
  records: RECORDS,
  // A commission that was paid for elsewhere has a fee that the ledger never had.
  repair: (tx, campaignId) =>
    tx.$executeRaw(sql`
      UPDATE "Project" SET "feeCp" = 0
      WHERE "campaignId" = ${campaignId} AND "feeCp" > 0 AND "paidCp" = 0 AND NOT EXISTS (
        SELECT 1 FROM "LedgerEntry" entry WHERE entry."ownerId" = "Project"."payerId"
          AND entry."sequence" = "Project"."sequence" AND entry."kind" = 'TRANSFER')`),
};
