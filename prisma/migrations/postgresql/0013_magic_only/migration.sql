-- AlterTable
ALTER TABLE "Workshop" ADD COLUMN     "magicOnly" BOOLEAN NOT NULL DEFAULT false;
