-- CreateEnum
CREATE TYPE "Lifestyle" AS ENUM ('WRETCHED', 'SQUALID', 'POOR', 'MODEST', 'COMFORTABLE', 'WEALTHY', 'ARISTOCRATIC');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "EntryKind" ADD VALUE 'LIFESTYLE';
ALTER TYPE "EntryKind" ADD VALUE 'INCOME';

-- AlterEnum
ALTER TYPE "ProjectKind" ADD VALUE 'ACTIVITY';

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "calendar" JSONB NOT NULL DEFAULT '{"months":[],"offset":0}',
ADD COLUMN     "day" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "lifestyle" "Lifestyle",
ADD COLUMN     "planIds" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "day" INTEGER;

-- AlterTable
ALTER TABLE "LedgerEntry" ADD COLUMN     "day" INTEGER;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "assistantIds" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "costPerDayCp" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "incomePerDayCp" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "trains" TEXT;
