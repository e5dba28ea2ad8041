-- CreateTable
CREATE TABLE "StandingOrder" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "fromOwnerId" TEXT,
    "toOwnerId" TEXT,
    "amountCp" BIGINT NOT NULL CONSTRAINT "StandingOrder_amountCp_check" CHECK ("amountCp" > 0),
    "everyDays" INTEGER NOT NULL CONSTRAINT "StandingOrder_everyDays_check" CHECK ("everyDays" > 0),
    "nextDay" INTEGER,
    "timesLeft" INTEGER,
    "instalmentsOwed" INTEGER NOT NULL DEFAULT 0 CONSTRAINT "StandingOrder_instalmentsOwed_check" CHECK ("instalmentsOwed" >= 0),
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "StandingOrder_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "StandingOrder_fromOwnerId_fkey" FOREIGN KEY ("fromOwnerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "StandingOrder_toOwnerId_fkey" FOREIGN KEY ("toOwnerId") REFERENCES "Purse" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "StandingOrder_campaignId_sequence_archived_secretId_idx" ON "StandingOrder"("campaignId", "sequence", "archived", "secretId");

-- CreateIndex
CREATE INDEX "StandingOrder_fromOwnerId_idx" ON "StandingOrder"("fromOwnerId");

-- CreateIndex
CREATE INDEX "StandingOrder_toOwnerId_idx" ON "StandingOrder"("toOwnerId");
