-- AlterEnum
ALTER TYPE "EntryKind" ADD VALUE 'ADJUSTMENT';

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "importingSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "searchText" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN     "sequence" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "Event_campaignId_at_sequence_idx" ON "Event"("campaignId", "at", "sequence");

-- CreateIndex
CREATE INDEX "LedgerEntry_ownerId_kind_position_idx" ON "LedgerEntry"("ownerId", "kind", "position");

-- CreateIndex
CREATE INDEX "LedgerEntry_ownerId_sequence_position_idx" ON "LedgerEntry"("ownerId", "sequence", "position");

-- Each entry gets its event's number. A server fills in "searchText" before it answers anyone.
UPDATE "LedgerEntry" SET "sequence" = "Event"."sequence" FROM "Event" WHERE "Event"."id" = "eventId";
