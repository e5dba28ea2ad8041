-- DropForeignKey
ALTER TABLE "Effect" DROP CONSTRAINT "Effect_characterId_fkey";

-- DropForeignKey
ALTER TABLE "Effect" DROP CONSTRAINT "Effect_projectId_fkey";

-- DropForeignKey
ALTER TABLE "Effect" DROP CONSTRAINT "Effect_trapId_fkey";

-- DropForeignKey
ALTER TABLE "Effect" DROP CONSTRAINT "Effect_itemId_fkey";

-- DropForeignKey
ALTER TABLE "Effect" DROP CONSTRAINT "Effect_recipeId_fkey";

-- DropIndex
DROP INDEX "Effect_characterId_idx";

-- DropIndex
DROP INDEX "Effect_projectId_idx";

-- DropIndex
DROP INDEX "Effect_trapId_idx";

-- DropIndex
DROP INDEX "Effect_itemId_idx";

-- DropIndex
DROP INDEX "Effect_recipeId_idx";

-- DropIndex
DROP INDEX "Project_campaignId_sequence_idx";

-- DropIndex
DROP INDEX "Project_crafterId_status_sequence_idx";

-- DropIndex
DROP INDEX "Item_campaignId_idx";

-- DropIndex
DROP INDEX "Recipe_campaignId_sequence_idx";

-- DropIndex
DROP INDEX "Trap_campaignId_sequence_idx";

-- DropIndex
DROP INDEX "TrapGroup_campaignId_sequence_idx";

-- DropIndex
DROP INDEX "CampaignSpell_campaignId_nameKey_key";

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "upgradePending" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "batchSequence" INTEGER,
ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '',
ALTER COLUMN "kind" TYPE TEXT;
ALTER TABLE "Event" ALTER COLUMN "batchSequence" TYPE INTEGER USING "sequence",
ALTER COLUMN "batchSequence" SET NOT NULL;

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Effect" ADD COLUMN     "sequence" INTEGER,
ADD COLUMN     "subject" TEXT,
ADD COLUMN     "subjectId" TEXT;
UPDATE "Effect" SET
  "sequence" = (SELECT "sequence" FROM "Event" WHERE "Event"."id" = "Effect"."eventId"),
  "subject" = CASE WHEN "characterId" IS NOT NULL THEN 'character' WHEN "projectId" IS NOT NULL THEN 'project'
    WHEN "trapId" IS NOT NULL THEN 'trap' WHEN "itemId" IS NOT NULL THEN 'item' ELSE 'recipe' END,
  "subjectId" = COALESCE("characterId", "projectId", "trapId", "itemId", "recipeId");
ALTER TABLE "Effect" DROP COLUMN "characterId",
DROP COLUMN "itemId",
DROP COLUMN "projectId",
DROP COLUMN "recipeId",
DROP COLUMN "trapId",
ALTER COLUMN "sequence" SET NOT NULL,
ALTER COLUMN "subject" SET NOT NULL,
ALTER COLUMN "subjectId" SET NOT NULL;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Item" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Recipe" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Trap" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "TrapGroup" ADD COLUMN     "secretId" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "CampaignSpell" DROP COLUMN "nameKey",
ADD COLUMN     "archived" BOOLEAN NOT NULL DEFAULT false;

-- DropEnum
DROP TYPE "EventKind";

-- CreateTable
CREATE TABLE "Secret" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "insiders" JSONB NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Secret_campaignId_idx" ON "Secret"("campaignId");

-- CreateIndex
CREATE INDEX "Event_campaignId_batchSequence_idx" ON "Event"("campaignId", "batchSequence");

-- CreateIndex
CREATE INDEX "Event_campaignId_kind_sequence_secretId_idx" ON "Event"("campaignId", "kind", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "Effect_subjectId_sequence_idx" ON "Effect"("subjectId", "sequence");

-- CreateIndex
CREATE INDEX "Project_campaignId_sequence_status_secretId_idx" ON "Project"("campaignId", "sequence", "status", "secretId");

-- CreateIndex
CREATE INDEX "Project_crafterId_status_sequence_secretId_idx" ON "Project"("crafterId", "status", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "Item_campaignId_sequence_idx" ON "Item"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "Recipe_campaignId_sequence_archived_secretId_idx" ON "Recipe"("campaignId", "sequence", "archived", "secretId");

-- CreateIndex
CREATE INDEX "Trap_campaignId_sequence_archived_status_revealed_secretId_idx" ON "Trap"("campaignId", "sequence", "archived", "status", "revealed", "secretId");

-- CreateIndex
CREATE INDEX "TrapGroup_campaignId_sequence_secretId_idx" ON "TrapGroup"("campaignId", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "CampaignSpell_campaignId_sequence_idx" ON "CampaignSpell"("campaignId", "sequence");

-- AddForeignKey
ALTER TABLE "Secret" ADD CONSTRAINT "Secret_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The server works out the other secrets when it starts.
UPDATE "Campaign" SET "upgradePending" = true;
UPDATE "Event" SET "secretId" = 'gm' WHERE "audience" = 'GM';

-- These hashed what was read from a file, which no later reader can repeat.
UPDATE "Event" SET "requestHash" = 'importFoundryActor' WHERE CAST("resultIds" AS TEXT) LIKE '%"isNew"%';
