-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
    "importedItems" JSONB NOT NULL DEFAULT '{}',
    "attunementSlots" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("archived", "campaignId", "downtimeDays", "hidden", "id", "importKey", "name", "secretId", "sequence", "sheet") SELECT "archived", "campaignId", "downtimeDays", "hidden", "id", "importKey", "name", "secretId", "sequence", "sheet" FROM "Character";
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
    "itemQuote" JSONB,
    "forOwnerId" TEXT,
    "feeCp" BIGINT NOT NULL DEFAULT 0 CONSTRAINT "Project_feeCp_check" CHECK ("feeCp" >= 0),
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Project_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_crafterId_fkey" FOREIGN KEY ("crafterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_payerId_fkey" FOREIGN KEY ("payerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Project_forOwnerId_fkey" FOREIGN KEY ("forOwnerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Project" ("bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "secretId", "sequence", "status") SELECT "bonus", "campaignId", "craftDc", "crafterId", "daysDone", "daysRequired", "id", "itemQuote", "kind", "name", "paidCp", "payerId", "refundPercent", "secretId", "sequence", "status" FROM "Project";
DROP TABLE "Project";
ALTER TABLE "new_Project" RENAME TO "Project";
CREATE INDEX "Project_campaignId_sequence_status_secretId_idx" ON "Project"("campaignId", "sequence", "status", "secretId");
CREATE INDEX "Project_crafterId_status_sequence_secretId_idx" ON "Project"("crafterId", "status", "sequence", "secretId");
CREATE INDEX "Project_payerId_idx" ON "Project"("payerId");
CREATE INDEX "Project_forOwnerId_sequence_idx" ON "Project"("forOwnerId", "sequence");
CREATE TABLE "new_Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "origin" TEXT NOT NULL DEFAULT 'CRAFTED',
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "holderId" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL DEFAULT 1 CONSTRAINT "Item_quantity_check" CHECK ("quantity" >= 1),
    "attuned" BOOLEAN NOT NULL DEFAULT false,
    "spent" JSONB NOT NULL DEFAULT '[]',
    "valueCp" BIGINT CONSTRAINT "Item_valueCp_check" CHECK ("valueCp" >= 0),
    "notes" TEXT,
    "projectId" TEXT,
    "quote" JSONB,
    "rarity" TEXT,
    "material" TEXT,
    "materialOrigin" TEXT NOT NULL DEFAULT 'ORDINARY',
    "suitedFor" TEXT,
    "stackKey" TEXT,
    "workProjectId" TEXT,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Item_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_workProjectId_fkey" FOREIGN KEY ("workProjectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Item" ("attuned", "campaignId", "holderId", "id", "name", "projectId", "secretId", "sequence", "status") SELECT "attuned", "campaignId", "holderId", "id", "name", "projectId", "secretId", "sequence", "status" FROM "Item";
DROP TABLE "Item";
ALTER TABLE "new_Item" RENAME TO "Item";
CREATE INDEX "Item_holderId_status_sequence_idx" ON "Item"("holderId", "status", "sequence");
CREATE INDEX "Item_stackKey_holderId_status_idx" ON "Item"("stackKey", "holderId", "status");
CREATE INDEX "Item_projectId_idx" ON "Item"("projectId");
CREATE INDEX "Item_workProjectId_idx" ON "Item"("workProjectId");
CREATE INDEX "Item_campaignId_sequence_status_secretId_idx" ON "Item"("campaignId", "sequence", "status", "secretId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
