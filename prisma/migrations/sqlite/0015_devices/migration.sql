-- CreateTable
CREATE TABLE "Device" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "seatId" TEXT,
    "codeExpiresAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Device_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "AccessToken" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Device_seatId_createdAt_idx" ON "Device"("seatId", "createdAt");
