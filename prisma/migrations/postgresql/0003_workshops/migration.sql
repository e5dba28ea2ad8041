-- CreateTable
CREATE TABLE "Workshop" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "costPercent" INTEGER NOT NULL,
    "timePercent" INTEGER NOT NULL,
    "maxRarity" TEXT,
    "forEveryone" BOOLEAN NOT NULL,
    "characterIds" JSONB NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "secretId" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Workshop_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Workshop_campaignId_sequence_idx" ON "Workshop"("campaignId", "sequence");

-- AddForeignKey
ALTER TABLE "Workshop" ADD CONSTRAINT "Workshop_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
