-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN "importingSince" DATETIME;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
    "day" INTEGER,
    "undoesId" TEXT,
    "secretId" TEXT NOT NULL DEFAULT '',
    "searchText" TEXT NOT NULL DEFAULT '',
    "requestKey" TEXT,
    "requestHash" TEXT,
    "resultIds" JSONB,
    CONSTRAINT "Event_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Event_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Event" ("actor", "at", "audience", "batchSequence", "campaignId", "day", "gameDate", "id", "kind", "memo", "requestHash", "requestKey", "resultIds", "secretId", "sequence", "summary", "undoesId") SELECT "actor", "at", "audience", "batchSequence", "campaignId", "day", "gameDate", "id", "kind", "memo", "requestHash", "requestKey", "resultIds", "secretId", "sequence", "summary", "undoesId" FROM "Event";
DROP TABLE "Event";
ALTER TABLE "new_Event" RENAME TO "Event";
CREATE UNIQUE INDEX "Event_undoesId_key" ON "Event"("undoesId");
CREATE UNIQUE INDEX "Event_requestKey_key" ON "Event"("requestKey");
CREATE INDEX "Event_campaignId_batchSequence_idx" ON "Event"("campaignId", "batchSequence");
CREATE INDEX "Event_campaignId_kind_sequence_secretId_idx" ON "Event"("campaignId", "kind", "sequence", "secretId");
CREATE INDEX "Event_campaignId_at_sequence_idx" ON "Event"("campaignId", "at", "sequence");
CREATE UNIQUE INDEX "Event_campaignId_sequence_key" ON "Event"("campaignId", "sequence");
CREATE TABLE "new_LedgerEntry" (
    "eventId" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "amountCp" BIGINT NOT NULL,
    "ownerId" TEXT,
    "position" INTEGER,
    "balanceAfterCp" BIGINT CONSTRAINT "LedgerEntry_balanceAfterCp_check" CHECK ("balanceAfterCp" >= 0),
    "sequence" INTEGER NOT NULL DEFAULT 0,
    "day" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',

    PRIMARY KEY ("eventId", "line"),
    CONSTRAINT "LedgerEntry_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_LedgerEntry" ("amountCp", "balanceAfterCp", "day", "eventId", "kind", "line", "ownerId", "position", "secretId") SELECT "amountCp", "balanceAfterCp", "day", "eventId", "kind", "line", "ownerId", "position", "secretId" FROM "LedgerEntry";
DROP TABLE "LedgerEntry";
ALTER TABLE "new_LedgerEntry" RENAME TO "LedgerEntry";
CREATE INDEX "LedgerEntry_ownerId_kind_position_idx" ON "LedgerEntry"("ownerId", "kind", "position");
CREATE INDEX "LedgerEntry_ownerId_sequence_position_idx" ON "LedgerEntry"("ownerId", "sequence", "position");
CREATE UNIQUE INDEX "LedgerEntry_ownerId_position_key" ON "LedgerEntry"("ownerId", "position");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Each entry gets its event's number. A server fills in "searchText" before it answers anyone.
UPDATE "LedgerEntry" SET "sequence" = "Event"."sequence" FROM "Event" WHERE "Event"."id" = "eventId";
