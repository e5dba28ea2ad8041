-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Workshop" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "costPercent" INTEGER NOT NULL,
    "timePercent" INTEGER NOT NULL,
    "maxRarity" TEXT,
    "magicOnly" BOOLEAN NOT NULL DEFAULT false,
    "forEveryone" BOOLEAN NOT NULL,
    "characterIds" JSONB NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 1,
    CONSTRAINT "Workshop_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Workshop" ("archived", "campaignId", "characterIds", "costPercent", "forEveryone", "id", "maxRarity", "name", "secretId", "sequence", "timePercent", "version") SELECT "archived", "campaignId", "characterIds", "costPercent", "forEveryone", "id", "maxRarity", "name", "secretId", "sequence", "timePercent", "version" FROM "Workshop";
DROP TABLE "Workshop";
ALTER TABLE "new_Workshop" RENAME TO "Workshop";
CREATE INDEX "Workshop_campaignId_sequence_idx" ON "Workshop"("campaignId", "sequence");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
