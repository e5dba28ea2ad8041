-- DropIndex
DROP INDEX "Event_requestKey_key";

-- DropIndex
DROP INDEX "LedgerEntry_ownerId_kind_position_idx";

-- DropIndex
DROP INDEX "LedgerEntry_ownerId_sequence_position_idx";

-- DropIndex
DROP INDEX "LedgerEntry_ownerId_position_key";

-- CreateIndex
CREATE UNIQUE INDEX "Event_requestKey_key" ON "Event"("requestKey") WHERE "requestKey" IS NOT NULL;

-- CreateIndex
CREATE INDEX "LedgerEntry_ownerId_kind_position_idx" ON "LedgerEntry"("ownerId", "kind", "position") WHERE "ownerId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "LedgerEntry_ownerId_sequence_position_idx" ON "LedgerEntry"("ownerId", "sequence", "position") WHERE "ownerId" IS NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "LedgerEntry_ownerId_position_key" ON "LedgerEntry"("ownerId", "position") WHERE "ownerId" IS NOT NULL;
