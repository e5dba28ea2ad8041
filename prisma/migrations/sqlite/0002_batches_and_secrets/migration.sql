-- CreateTable
CREATE TABLE "Secret" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "insiders" JSONB NOT NULL,
    CONSTRAINT "Secret_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "houseRules" JSONB NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "eventCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "upgradePending" BOOLEAN NOT NULL DEFAULT false
);
INSERT INTO "new_Campaign" ("archived", "createdAt", "eventCount", "houseRules", "id", "name") SELECT "archived", "createdAt", "eventCount", "houseRules", "id", "name" FROM "Campaign";
DROP TABLE "Campaign";
ALTER TABLE "new_Campaign" RENAME TO "Campaign";
CREATE INDEX "Campaign_createdAt_id_idx" ON "Campaign"("createdAt", "id");
CREATE TABLE "new_Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "sheet" JSONB NOT NULL,
    "downtimeDays" INTEGER NOT NULL DEFAULT 0 CONSTRAINT "Character_downtimeDays_check" CHECK ("downtimeDays" >= 0),
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "importKey" TEXT,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("archived", "campaignId", "downtimeDays", "hidden", "id", "importKey", "name", "sequence", "sheet") SELECT "archived", "campaignId", "downtimeDays", "hidden", "id", "importKey", "name", "sequence", "sheet" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_campaignId_sequence_idx" ON "Character"("campaignId", "sequence");
CREATE TABLE "new_Event" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "batchSequence" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "audience" TEXT NOT NULL DEFAULT 'INSIDERS',
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "memo" TEXT,
    "gameDate" TEXT,
    "undoesId" TEXT,
    "secretId" TEXT NOT NULL DEFAULT '',
    "requestKey" TEXT,
    "requestHash" TEXT,
    "resultIds" JSONB,
    CONSTRAINT "Event_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Event_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Event" ("batchSequence", "actor", "at", "audience", "campaignId", "gameDate", "id", "kind", "memo", "requestHash", "requestKey", "resultIds", "sequence", "summary", "undoesId") SELECT "sequence", "actor", "at", "audience", "campaignId", "gameDate", "id", "kind", "memo", "requestHash", "requestKey", "resultIds", "sequence", "summary", "undoesId" FROM "Event";
DROP TABLE "Event";
ALTER TABLE "new_Event" RENAME TO "Event";
CREATE UNIQUE INDEX "Event_undoesId_key" ON "Event"("undoesId");
CREATE UNIQUE INDEX "Event_requestKey_key" ON "Event"("requestKey");
CREATE INDEX "Event_campaignId_batchSequence_idx" ON "Event"("campaignId", "batchSequence");
CREATE INDEX "Event_campaignId_kind_sequence_secretId_idx" ON "Event"("campaignId", "kind", "sequence", "secretId");
CREATE UNIQUE INDEX "Event_campaignId_sequence_key" ON "Event"("campaignId", "sequence");
CREATE TABLE "new_LedgerEntry" (
    "eventId" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "amountCp" BIGINT NOT NULL,
    "ownerId" TEXT,
    "position" INTEGER,
    "balanceAfterCp" BIGINT CONSTRAINT "LedgerEntry_balanceAfterCp_check" CHECK ("balanceAfterCp" >= 0),
    "secretId" TEXT NOT NULL DEFAULT '',

    PRIMARY KEY ("eventId", "line"),
    CONSTRAINT "LedgerEntry_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_LedgerEntry" ("amountCp", "balanceAfterCp", "eventId", "kind", "line", "ownerId", "position") SELECT "amountCp", "balanceAfterCp", "eventId", "kind", "line", "ownerId", "position" FROM "LedgerEntry";
DROP TABLE "LedgerEntry";
ALTER TABLE "new_LedgerEntry" RENAME TO "LedgerEntry";
CREATE UNIQUE INDEX "LedgerEntry_ownerId_position_key" ON "LedgerEntry"("ownerId", "position");
CREATE TABLE "new_Effect" (
    "eventId" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "days" INTEGER NOT NULL DEFAULT 0,
    "before" JSONB,
    "after" JSONB,

    PRIMARY KEY ("eventId", "line"),
    CONSTRAINT "Effect_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Effect" ("after", "before", "days", "eventId", "line", "sequence", "subject", "subjectId")
SELECT "after", "before", "days", "eventId", "line",
  (SELECT "sequence" FROM "Event" WHERE "Event"."id" = "Effect"."eventId"),
  CASE WHEN "characterId" IS NOT NULL THEN 'character' WHEN "projectId" IS NOT NULL THEN 'project'
    WHEN "trapId" IS NOT NULL THEN 'trap' WHEN "itemId" IS NOT NULL THEN 'item' ELSE 'recipe' END,
  COALESCE("characterId", "projectId", "trapId", "itemId", "recipeId")
FROM "Effect";
DROP TABLE "Effect";
ALTER TABLE "new_Effect" RENAME TO "Effect";
CREATE INDEX "Effect_subjectId_sequence_idx" ON "Effect"("subjectId", "sequence");
CREATE TABLE "new_Project" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "crafterId" TEXT NOT NULL,
    "payerId" TEXT NOT NULL,
    "paidCp" BIGINT NOT NULL CONSTRAINT "Project_paidCp_check" CHECK ("paidCp" >= 0),
    "refundPercent" INTEGER NOT NULL,
    "bonus" INTEGER NOT NULL,
    "craftDc" INTEGER,
    "daysRequired" INTEGER NOT NULL,
    "daysDone" INTEGER NOT NULL DEFAULT 0 CONSTRAINT "Project_daysDone_check" CHECK ("daysDone" >= 0),
    "itemQuote" JSONB,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Project_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_crafterId_fkey" FOREIGN KEY ("crafterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_payerId_fkey" FOREIGN KEY ("payerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Project" ("bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "sequence", "status") SELECT "bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "sequence", "status" FROM "Project";
DROP TABLE "Project";
ALTER TABLE "new_Project" RENAME TO "Project";
CREATE INDEX "Project_campaignId_sequence_status_secretId_idx" ON "Project"("campaignId", "sequence", "status", "secretId");
CREATE INDEX "Project_crafterId_status_sequence_secretId_idx" ON "Project"("crafterId", "status", "sequence", "secretId");
CREATE INDEX "Project_payerId_idx" ON "Project"("payerId");
CREATE TABLE "new_Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "holderId" TEXT NOT NULL,
    "attuned" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Item_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Item" ("attuned", "campaignId", "holderId", "id", "name", "projectId", "sequence", "status") SELECT "attuned", "campaignId", "holderId", "id", "name", "projectId", "sequence", "status" FROM "Item";
DROP TABLE "Item";
ALTER TABLE "new_Item" RENAME TO "Item";
CREATE INDEX "Item_holderId_status_sequence_idx" ON "Item"("holderId", "status", "sequence");
CREATE INDEX "Item_projectId_idx" ON "Item"("projectId");
CREATE INDEX "Item_campaignId_sequence_idx" ON "Item"("campaignId", "sequence");
CREATE TABLE "new_Recipe" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "design" JSONB NOT NULL,
    "authorId" TEXT,
    "verdict" TEXT NOT NULL,
    "verdictNote" TEXT,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Recipe_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Recipe_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Recipe" ("archived", "authorId", "campaignId", "design", "id", "sequence", "verdict", "verdictNote") SELECT "archived", "authorId", "campaignId", "design", "id", "sequence", "verdict", "verdictNote" FROM "Recipe";
DROP TABLE "Recipe";
ALTER TABLE "new_Recipe" RENAME TO "Recipe";
CREATE INDEX "Recipe_campaignId_sequence_archived_secretId_idx" ON "Recipe"("campaignId", "sequence", "archived", "secretId");
CREATE INDEX "Recipe_authorId_idx" ON "Recipe"("authorId");
CREATE TABLE "new_Trap" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "location" TEXT,
    "status" TEXT NOT NULL,
    "quote" JSONB NOT NULL,
    "designerId" TEXT,
    "groupId" TEXT,
    "part" INTEGER NOT NULL DEFAULT 0,
    "verdict" TEXT NOT NULL,
    "verdictNote" TEXT,
    "revealed" BOOLEAN NOT NULL DEFAULT false,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Trap_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Trap_designerId_fkey" FOREIGN KEY ("designerId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Trap_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "TrapGroup" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Trap" ("archived", "campaignId", "designerId", "groupId", "id", "location", "name", "part", "quote", "revealed", "sequence", "status", "verdict", "verdictNote") SELECT "archived", "campaignId", "designerId", "groupId", "id", "location", "name", "part", "quote", "revealed", "sequence", "status", "verdict", "verdictNote" FROM "Trap";
DROP TABLE "Trap";
ALTER TABLE "new_Trap" RENAME TO "Trap";
CREATE INDEX "Trap_campaignId_sequence_archived_status_revealed_secretId_idx" ON "Trap"("campaignId", "sequence", "archived", "status", "revealed", "secretId");
CREATE INDEX "Trap_designerId_idx" ON "Trap"("designerId");
CREATE INDEX "Trap_groupId_idx" ON "Trap"("groupId");
CREATE TABLE "new_TrapGroup" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "link" TEXT NOT NULL,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "TrapGroup_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_TrapGroup" ("campaignId", "id", "link", "name", "sequence") SELECT "campaignId", "id", "link", "name", "sequence" FROM "TrapGroup";
DROP TABLE "TrapGroup";
ALTER TABLE "new_TrapGroup" RENAME TO "TrapGroup";
CREATE INDEX "TrapGroup_campaignId_sequence_secretId_idx" ON "TrapGroup"("campaignId", "sequence", "secretId");
CREATE TABLE "new_CampaignSpell" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "spell" JSONB NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "CampaignSpell_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_CampaignSpell" ("campaignId", "id", "sequence", "spell") SELECT "campaignId", "id", "sequence", "spell" FROM "CampaignSpell";
DROP TABLE "CampaignSpell";
ALTER TABLE "new_CampaignSpell" RENAME TO "CampaignSpell";
CREATE INDEX "CampaignSpell_campaignId_sequence_idx" ON "CampaignSpell"("campaignId", "sequence");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Secret_campaignId_idx" ON "Secret"("campaignId");

-- The server works out the other secrets when it starts.
UPDATE "Campaign" SET "upgradePending" = true;
UPDATE "Event" SET "secretId" = 'gm' WHERE "audience" = 'GM';

-- These hashed what was read from a file, which no later reader can repeat.
UPDATE "Event" SET "requestHash" = 'importFoundryActor' WHERE CAST("resultIds" AS TEXT) LIKE '%"isNew"%';
