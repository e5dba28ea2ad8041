-- CreateTable
CREATE TABLE "VoidKey" (
    "requestKey" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "VoidKey_pkey" PRIMARY KEY ("requestKey","campaignId")
);

-- CreateIndex
CREATE INDEX "VoidKey_campaignId_at_idx" ON "VoidKey"("campaignId", "at");

-- AddForeignKey
ALTER TABLE "VoidKey" ADD CONSTRAINT "VoidKey_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
