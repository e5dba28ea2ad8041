-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "awaitsCoins" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "importedSheet" JSONB NOT NULL DEFAULT '{}';
