-- AlterTable
ALTER TABLE "Purse" ADD COLUMN     "shopId" TEXT;

-- AlterTable
ALTER TABLE "Item" ADD COLUMN     "cursed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "gmNotes" TEXT,
ADD COLUMN     "trueName" TEXT;

-- CreateTable
CREATE TABLE "CampaignMagicItem" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "item" JSONB NOT NULL,
    "nameKey" TEXT NOT NULL,
    "digest" BIGINT NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "CampaignMagicItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Shop" (
    "id" TEXT NOT NULL,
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

    CONSTRAINT "Shop_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_sequence_idx" ON "CampaignMagicItem"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_archived_digest_idx" ON "CampaignMagicItem"("campaignId", "archived", "digest");

-- CreateIndex
CREATE INDEX "CampaignMagicItem_campaignId_nameKey_idx" ON "CampaignMagicItem"("campaignId", "nameKey");

-- CreateIndex
CREATE INDEX "Shop_campaignId_sequence_archived_secretId_idx" ON "Shop"("campaignId", "sequence", "archived", "secretId");

-- CreateIndex
CREATE UNIQUE INDEX "Purse_shopId_key" ON "Purse"("shopId");

-- AddForeignKey
ALTER TABLE "Purse" ADD CONSTRAINT "Purse_shopId_fkey" FOREIGN KEY ("shopId") REFERENCES "Shop"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignMagicItem" ADD CONSTRAINT "CampaignMagicItem_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Shop" ADD CONSTRAINT "Shop_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
