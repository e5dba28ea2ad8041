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
    "lifestyle" TEXT,
    "planIds" JSONB NOT NULL DEFAULT '[]',
    "importKey" TEXT,
    "importedItems" JSONB NOT NULL DEFAULT '{}',
    "importedSheet" JSONB NOT NULL DEFAULT '{}',
    "awaitsCoins" BOOLEAN NOT NULL DEFAULT false,
    "attunementSlots" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 1,
    "externalId" TEXT,
    "metadata" TEXT,
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("archived", "attunementSlots", "campaignId", "downtimeDays", "externalId", "hidden", "id", "importKey", "importedItems", "lifestyle", "metadata", "name", "planIds", "secretId", "sequence", "sheet", "version") SELECT "archived", "attunementSlots", "campaignId", "downtimeDays", "externalId", "hidden", "id", "importKey", "importedItems", "lifestyle", "metadata", "name", "planIds", "secretId", "sequence", "sheet", "version" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_campaignId_sequence_idx" ON "Character"("campaignId", "sequence");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
