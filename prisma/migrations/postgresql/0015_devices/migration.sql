-- CreateTable
CREATE TABLE "Device" (
    "hash" TEXT NOT NULL,
    "seatId" TEXT,
    "codeExpiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Device_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE INDEX "Device_seatId_createdAt_idx" ON "Device"("seatId", "createdAt");

-- AddForeignKey
ALTER TABLE "Device" ADD CONSTRAINT "Device_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "AccessToken"("id") ON DELETE CASCADE ON UPDATE CASCADE;
