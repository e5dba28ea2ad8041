-- CreateTable
CREATE TABLE "VoidKey" (
    "requestKey" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("requestKey", "campaignId"),
    CONSTRAINT "VoidKey_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "VoidKey_campaignId_at_idx" ON "VoidKey"("campaignId", "at");
