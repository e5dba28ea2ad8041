-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN "externalId" TEXT;
ALTER TABLE "Campaign" ADD COLUMN "metadata" TEXT;
ALTER TABLE "Campaign" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "AccessToken" ADD COLUMN "expiresAt" DATETIME;
ALTER TABLE "AccessToken" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN "externalId" TEXT;
ALTER TABLE "Character" ADD COLUMN "metadata" TEXT;
ALTER TABLE "Character" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Item" ADD COLUMN "externalId" TEXT;
ALTER TABLE "Item" ADD COLUMN "metadata" TEXT;
ALTER TABLE "Item" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Recipe" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Workshop" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Trap" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "CampaignSpell" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "SecretShift" (
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "sequence", "fromId", "toId"),
    CONSTRAINT "SecretShift_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
