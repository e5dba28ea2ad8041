-- CreateEnum
CREATE TYPE "ItemOrigin" AS ENUM ('CRAFTED', 'GRANTED', 'BOUGHT', 'IMPORTED');

-- AlterEnum
ALTER TYPE "ItemStatus" ADD VALUE 'MERGED';

-- DropForeignKey
ALTER TABLE "Item" DROP CONSTRAINT "Item_holderId_fkey";

-- DropIndex
DROP INDEX "Item_campaignId_sequence_idx";

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "attunementSlots" INTEGER,
ADD COLUMN     "importedItems" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "feeCp" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "forOwnerId" TEXT;

-- AlterTable
ALTER TABLE "Item" ADD COLUMN     "material" TEXT,
ADD COLUMN     "materialOrigin" TEXT NOT NULL DEFAULT 'ORDINARY',
ADD COLUMN     "notes" TEXT,
ADD COLUMN     "origin" "ItemOrigin" NOT NULL DEFAULT 'CRAFTED',
ADD COLUMN     "quantity" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "quote" JSONB,
ADD COLUMN     "rarity" TEXT,
ADD COLUMN     "spent" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "stackKey" TEXT,
ADD COLUMN     "suitedFor" TEXT,
ADD COLUMN     "valueCp" BIGINT,
ADD COLUMN     "workProjectId" TEXT,
ALTER COLUMN "projectId" DROP NOT NULL;

-- CreateIndex
CREATE INDEX "Project_forOwnerId_sequence_idx" ON "Project"("forOwnerId", "sequence");

-- CreateIndex
CREATE INDEX "Item_stackKey_holderId_status_idx" ON "Item"("stackKey", "holderId", "status");

-- CreateIndex
CREATE INDEX "Item_workProjectId_idx" ON "Item"("workProjectId");

-- CreateIndex
CREATE INDEX "Item_campaignId_sequence_status_secretId_idx" ON "Item"("campaignId", "sequence", "status", "secretId");

-- AddForeignKey
ALTER TABLE "Project" ADD CONSTRAINT "Project_forOwnerId_fkey" FOREIGN KEY ("forOwnerId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_workProjectId_fkey" FOREIGN KEY ("workProjectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Project" ADD CONSTRAINT "Project_feeCp_check" CHECK ("feeCp" >= 0);
ALTER TABLE "Item" ADD CONSTRAINT "Item_quantity_check" CHECK ("quantity" >= 1);
ALTER TABLE "Item" ADD CONSTRAINT "Item_valueCp_check" CHECK ("valueCp" >= 0);
