-- AlterTable
ALTER TABLE "Event" ADD COLUMN "day" INTEGER;

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN "day" INTEGER;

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
    "upgradePending" BOOLEAN NOT NULL DEFAULT false,
    "day" INTEGER NOT NULL DEFAULT 0,
    "calendar" JSONB NOT NULL DEFAULT '{"months":[],"offset":0}'
);
INSERT INTO "new_Campaign" ("archived", "createdAt", "eventCount", "houseRules", "id", "name", "upgradePending") SELECT "archived", "createdAt", "eventCount", "houseRules", "id", "name", "upgradePending" FROM "Campaign";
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
    "lifestyle" TEXT,
    "planIds" JSONB NOT NULL DEFAULT '[]',
    "importKey" TEXT,
    "importedItems" JSONB NOT NULL DEFAULT '{}',
    "attunementSlots" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("archived", "attunementSlots", "campaignId", "downtimeDays", "hidden", "id", "importKey", "importedItems", "name", "secretId", "sequence", "sheet") SELECT "archived", "attunementSlots", "campaignId", "downtimeDays", "hidden", "id", "importKey", "importedItems", "name", "secretId", "sequence", "sheet" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_campaignId_sequence_idx" ON "Character"("campaignId", "sequence");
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
    "assistantIds" JSONB NOT NULL DEFAULT '[]',
    "costPerDayCp" BIGINT NOT NULL DEFAULT 0,
    "incomePerDayCp" BIGINT NOT NULL DEFAULT 0,
    "trains" TEXT,
    "itemQuote" JSONB,
    "forOwnerId" TEXT,
    "feeCp" BIGINT NOT NULL DEFAULT 0 CONSTRAINT "Project_feeCp_check" CHECK ("feeCp" >= 0),
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Project_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_crafterId_fkey" FOREIGN KEY ("crafterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_payerId_fkey" FOREIGN KEY ("payerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_forOwnerId_fkey" FOREIGN KEY ("forOwnerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Project" ("bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "feeCp", "forOwnerId", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "secretId", "sequence", "status") SELECT "bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "feeCp", "forOwnerId", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "secretId", "sequence", "status" FROM "Project";
DROP TABLE "Project";
ALTER TABLE "new_Project" RENAME TO "Project";
CREATE INDEX "Project_campaignId_sequence_status_secretId_idx" ON "Project"("campaignId", "sequence", "status", "secretId");
CREATE INDEX "Project_crafterId_status_sequence_secretId_idx" ON "Project"("crafterId", "status", "sequence", "secretId");
CREATE INDEX "Project_payerId_idx" ON "Project"("payerId");
CREATE INDEX "Project_forOwnerId_sequence_idx" ON "Project"("forOwnerId", "sequence");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
