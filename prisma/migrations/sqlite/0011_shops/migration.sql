-- CreateTable
CREATE TABLE "CampaignMagicItem" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "item" JSONB NOT NULL,
    "nameKey" TEXT NOT NULL,
    "digest" BIGINT NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,
    CONSTRAINT "CampaignMagicItem_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Shop" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "location" TEXT,
    "open" BOOLEAN NOT NULL,
    "pricePercent" INTEGER NOT NULL,
    "offerPercent" INTEGER NOT NULL,
    "equipment" JSONB NOT NULL,
    "buysMagic" BOOLEAN NOT NULL,
    "limitedGold" BOOLEAN NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 1,
    CONSTRAINT "Shop_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Purse" (
    "ownerId" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT,
    "shopId" TEXT,
    "balanceCp" BIGINT NOT NULL DEFAULT 0 CONSTRAINT "Purse_balanceCp_check" CHECK ("balanceCp" >= 0),
    "entryCount" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Purse_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Purse_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Purse_shopId_fkey" FOREIGN KEY ("shopId") REFERENCES "Shop" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Purse" ("balanceCp", "campaignId", "characterId", "entryCount", "ownerId") SELECT "balanceCp", "campaignId", "characterId", "entryCount", "ownerId" FROM "Purse";
DROP TABLE "Purse";
ALTER TABLE "new_Purse" RENAME TO "Purse";
CREATE UNIQUE INDEX "Purse_characterId_key" ON "Purse"("characterId");
CREATE UNIQUE INDEX "Purse_shopId_key" ON "Purse"("shopId");
CREATE INDEX "Purse_campaignId_idx" ON "Purse"("campaignId");
CREATE TABLE "new_Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "origin" TEXT NOT NULL DEFAULT 'CRAFTED',
    "name" TEXT NOT NULL,
    "trueName" TEXT,
    "gmNotes" TEXT,
    "cursed" BOOLEAN NOT NULL DEFAULT false,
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
    "version" INTEGER NOT NULL DEFAULT 1,
    "externalId" TEXT,
    "metadata" TEXT,
    CONSTRAINT "Item_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_workProjectId_fkey" FOREIGN KEY ("workProjectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Item_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Item" ("attuned", "campaignId", "externalId", "holderId", "id", "material", "materialOrigin", "metadata", "name", "notes", "origin", "projectId", "quantity", "quote", "rarity", "secretId", "sequence", "spent", "stackKey", "status", "suitedFor", "valueCp", "version", "workProjectId") SELECT "attuned", "campaignId", "externalId", "holderId", "id", "material", "materialOrigin", "metadata", "name", "notes", "origin", "projectId", "quantity", "quote", "rarity", "secretId", "sequence", "spent", "stackKey", "status", "suitedFor", "valueCp", "version", "workProjectId" FROM "Item";
DROP TABLE "Item";
ALTER TABLE "new_Item" RENAME TO "Item";
CREATE INDEX "Item_holderId_status_sequence_idx" ON "Item"("holderId", "status", "sequence");
CREATE INDEX "Item_stackKey_holderId_status_idx" ON "Item"("stackKey", "holderId", "status");
CREATE INDEX "Item_projectId_idx" ON "Item"("projectId");
CREATE INDEX "Item_workProjectId_idx" ON "Item"("workProjectId");
CREATE INDEX "Item_campaignId_sequence_status_secretId_idx" ON "Item"("campaignId", "sequence", "status", "secretId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_sequence_idx" ON "CampaignMagicItem"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_archived_digest_idx" ON "CampaignMagicItem"("campaignId", "archived", "digest");

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_nameKey_idx" ON "CampaignMagicItem"("campaignId", "nameKey");

-- CreateIndex
CREATE INDEX "Shop_campaignId_sequence_archived_secretId_idx" ON "Shop"("campaignId", "sequence", "archived", "secretId");
