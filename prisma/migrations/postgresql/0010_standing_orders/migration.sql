-- AlterEnum
ALTER TYPE "EntryKind" ADD VALUE 'STANDING_ORDER';

-- CreateTable
CREATE TABLE "StandingOrder" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "fromOwnerId" TEXT,
    "toOwnerId" TEXT,
    "amountCp" BIGINT NOT NULL,
    "everyDays" INTEGER NOT NULL,
    "nextDay" INTEGER,
    "timesLeft" INTEGER,
    "instalmentsOwed" INTEGER NOT NULL DEFAULT 0,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "StandingOrder_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "StandingOrder_campaignId_sequence_archived_secretId_idx" ON "StandingOrder"("campaignId", "sequence", "archived", "secretId");

-- CreateIndex
CREATE INDEX "StandingOrder_fromOwnerId_idx" ON "StandingOrder"("fromOwnerId");

-- CreateIndex
CREATE INDEX "StandingOrder_toOwnerId_idx" ON "StandingOrder"("toOwnerId");

-- AddForeignKey
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_fromOwnerId_fkey" FOREIGN KEY ("fromOwnerId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_toOwnerId_fkey" FOREIGN KEY ("toOwnerId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_amountCp_check" CHECK ("amountCp" > 0);
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_everyDays_check" CHECK ("everyDays" > 0);
ALTER TABLE "StandingOrder" ADD CONSTRAINT "StandingOrder_instalmentsOwed_check" CHECK ("instalmentsOwed" >= 0);
