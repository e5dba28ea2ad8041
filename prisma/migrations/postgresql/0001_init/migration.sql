-- CreateEnum
CREATE TYPE "Role" AS ENUM ('GM', 'PLAYER');

-- CreateEnum
CREATE TYPE "EventKind" AS ENUM ('CAMPAIGN_CREATED', 'CAMPAIGN_UPDATED', 'TOKEN_CREATED', 'TOKEN_UPDATED', 'TOKEN_REVOKED', 'CHARACTER_CREATED', 'CHARACTER_UPDATED', 'GOLD_GRANTED', 'GOLD_SPENT', 'GOLD_TRANSFERRED', 'GOLD_SPLIT', 'DOWNTIME_GRANTED', 'DOWNTIME_LOGGED', 'PROJECT_STARTED', 'PROJECT_COMPLETED', 'PROJECT_CANCELLED', 'PROJECT_RENAMED', 'PROJECT_HANDED_OVER', 'ITEM_ATTUNED', 'ITEM_UNATTUNED', 'ITEM_GIVEN', 'ITEM_SOLD', 'ITEM_USED_UP', 'RECIPE_SAVED', 'RECIPE_UPDATED', 'DESIGN_REVIEWED', 'SPELL_SAVED', 'SPELL_REMOVED', 'TRAP_CREATED', 'TRAP_UPDATED', 'TRAP_REVEALED', 'TRAP_CONCEALED', 'TRAP_ARMED', 'TRAP_SPRUNG', 'TRAP_DISABLED', 'TRAP_RESET', 'UNDO');

-- CreateEnum
CREATE TYPE "Audience" AS ENUM ('GM', 'INSIDERS', 'ONLOOKERS');

-- CreateEnum
CREATE TYPE "EntryKind" AS ENUM ('STARTING_GOLD', 'GRANT', 'SPENDING', 'TRANSFER', 'SPLIT', 'PROJECT_PAYMENT', 'DOWNTIME_EXPENSE', 'REFUND', 'SALE');

-- CreateEnum
CREATE TYPE "ProjectKind" AS ENUM ('ITEM', 'TRAP', 'REPAIR');

-- CreateEnum
CREATE TYPE "ProjectStatus" AS ENUM ('IN_PROGRESS', 'COMPLETED', 'CANCELLED', 'VOIDED');

-- CreateEnum
CREATE TYPE "ItemStatus" AS ENUM ('HELD', 'SOLD', 'USED_UP', 'VOIDED');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('NONE', 'APPROVED_ONCE', 'APPROVED', 'DECLINED');

-- CreateEnum
CREATE TYPE "TrapStatus" AS ENUM ('DESIGNED', 'UNDER_CONSTRUCTION', 'ARMED', 'SPRUNG', 'DISABLED');

-- CreateEnum
CREATE TYPE "TrapLink" AS ENUM ('INDEPENDENT', 'DEPENDENT');

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "houseRules" JSONB NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "eventCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccessToken" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "label" TEXT NOT NULL,
    "characterIds" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "AccessToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "sheet" JSONB NOT NULL,
    "downtimeDays" INTEGER NOT NULL DEFAULT 0,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "importKey" TEXT,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Purse" (
    "ownerId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT,
    "balanceCp" BIGINT NOT NULL DEFAULT 0,
    "entryCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Purse_pkey" PRIMARY KEY ("ownerId")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "kind" "EventKind" NOT NULL,
    "audience" "Audience" NOT NULL DEFAULT 'INSIDERS',
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "memo" TEXT,
    "gameDate" TEXT,
    "undoesId" TEXT,
    "requestKey" TEXT,
    "requestHash" TEXT,
    "resultIds" JSONB,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "eventId" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "kind" "EntryKind" NOT NULL,
    "amountCp" BIGINT NOT NULL,
    "ownerId" TEXT,
    "position" INTEGER,
    "balanceAfterCp" BIGINT,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("eventId","line")
);

-- CreateTable
CREATE TABLE "Effect" (
    "eventId" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "characterId" TEXT,
    "projectId" TEXT,
    "trapId" TEXT,
    "itemId" TEXT,
    "recipeId" TEXT,
    "days" INTEGER NOT NULL DEFAULT 0,
    "before" JSONB,
    "after" JSONB,

    CONSTRAINT "Effect_pkey" PRIMARY KEY ("eventId","line")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "kind" "ProjectKind" NOT NULL,
    "name" TEXT NOT NULL,
    "status" "ProjectStatus" NOT NULL,
    "crafterId" TEXT NOT NULL,
    "payerId" TEXT NOT NULL,
    "paidCp" BIGINT NOT NULL,
    "refundPercent" INTEGER NOT NULL,
    "bonus" INTEGER NOT NULL,
    "craftDc" INTEGER,
    "daysRequired" INTEGER NOT NULL,
    "daysDone" INTEGER NOT NULL DEFAULT 0,
    "itemQuote" JSONB,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProjectTrap" (
    "projectId" TEXT NOT NULL,
    "trapId" TEXT NOT NULL,
    "statusBefore" "TrapStatus" NOT NULL,

    CONSTRAINT "ProjectTrap_pkey" PRIMARY KEY ("projectId","trapId")
);

-- CreateTable
CREATE TABLE "DowntimeLog" (
    "id" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "projectId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "days" INTEGER NOT NULL,
    "progressDays" INTEGER NOT NULL,
    "overtimeDays" INTEGER NOT NULL,
    "craftCheck" INTEGER,
    "goldSpentCp" BIGINT NOT NULL,

    CONSTRAINT "DowntimeLog_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" "ItemStatus" NOT NULL,
    "holderId" TEXT NOT NULL,
    "attuned" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Item_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Recipe" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "design" JSONB NOT NULL,
    "authorId" TEXT,
    "verdict" "Verdict" NOT NULL,
    "verdictNote" TEXT,
    "archived" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Recipe_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Trap" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "location" TEXT,
    "status" "TrapStatus" NOT NULL,
    "quote" JSONB NOT NULL,
    "designerId" TEXT,
    "groupId" TEXT,
    "part" INTEGER NOT NULL DEFAULT 0,
    "verdict" "Verdict" NOT NULL,
    "verdictNote" TEXT,
    "revealed" BOOLEAN NOT NULL DEFAULT false,
    "archived" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Trap_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrapGroup" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "link" "TrapLink" NOT NULL,

    CONSTRAINT "TrapGroup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CampaignSpell" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "nameKey" TEXT NOT NULL,
    "spell" JSONB NOT NULL,

    CONSTRAINT "CampaignSpell_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Campaign_createdAt_id_idx" ON "Campaign"("createdAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "AccessToken_hash_key" ON "AccessToken"("hash");

-- CreateIndex
CREATE INDEX "AccessToken_campaignId_sequence_idx" ON "AccessToken"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "Character_campaignId_sequence_idx" ON "Character"("campaignId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Purse_characterId_key" ON "Purse"("characterId");

-- CreateIndex
CREATE INDEX "Purse_campaignId_idx" ON "Purse"("campaignId");

-- CreateIndex
CREATE UNIQUE INDEX "Event_undoesId_key" ON "Event"("undoesId");

-- CreateIndex
CREATE UNIQUE INDEX "Event_requestKey_key" ON "Event"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Event_campaignId_sequence_key" ON "Event"("campaignId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "LedgerEntry_ownerId_position_key" ON "LedgerEntry"("ownerId", "position");

-- CreateIndex
CREATE INDEX "Effect_characterId_idx" ON "Effect"("characterId");

-- CreateIndex
CREATE INDEX "Effect_projectId_idx" ON "Effect"("projectId");

-- CreateIndex
CREATE INDEX "Effect_trapId_idx" ON "Effect"("trapId");

-- CreateIndex
CREATE INDEX "Effect_itemId_idx" ON "Effect"("itemId");

-- CreateIndex
CREATE INDEX "Effect_recipeId_idx" ON "Effect"("recipeId");

-- CreateIndex
CREATE INDEX "Project_campaignId_sequence_idx" ON "Project"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "Project_crafterId_status_sequence_idx" ON "Project"("crafterId", "status", "sequence");

-- CreateIndex
CREATE INDEX "Project_payerId_idx" ON "Project"("payerId");

-- CreateIndex
CREATE INDEX "ProjectTrap_trapId_idx" ON "ProjectTrap"("trapId");

-- CreateIndex
CREATE UNIQUE INDEX "DowntimeLog_eventId_key" ON "DowntimeLog"("eventId");

-- CreateIndex
CREATE INDEX "DowntimeLog_projectId_sequence_idx" ON "DowntimeLog"("projectId", "sequence");

-- CreateIndex
CREATE INDEX "DowntimeLog_characterId_idx" ON "DowntimeLog"("characterId");

-- CreateIndex
CREATE INDEX "Item_holderId_status_sequence_idx" ON "Item"("holderId", "status", "sequence");

-- CreateIndex
CREATE INDEX "Item_projectId_idx" ON "Item"("projectId");

-- CreateIndex
CREATE INDEX "Item_campaignId_idx" ON "Item"("campaignId");

-- CreateIndex
CREATE INDEX "Recipe_campaignId_sequence_idx" ON "Recipe"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "Recipe_authorId_idx" ON "Recipe"("authorId");

-- CreateIndex
CREATE INDEX "Trap_campaignId_sequence_idx" ON "Trap"("campaignId", "sequence");

-- CreateIndex
CREATE INDEX "Trap_designerId_idx" ON "Trap"("designerId");

-- CreateIndex
CREATE INDEX "Trap_groupId_idx" ON "Trap"("groupId");

-- CreateIndex
CREATE INDEX "TrapGroup_campaignId_sequence_idx" ON "TrapGroup"("campaignId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "CampaignSpell_campaignId_nameKey_key" ON "CampaignSpell"("campaignId", "nameKey");

-- AddForeignKey
ALTER TABLE "AccessToken" ADD CONSTRAINT "AccessToken_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Purse" ADD CONSTRAINT "Purse_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Purse" ADD CONSTRAINT "Purse_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_trapId_fkey" FOREIGN KEY ("trapId") REFERENCES "Trap"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Effect" ADD CONSTRAINT "Effect_recipeId_fkey" FOREIGN KEY ("recipeId") REFERENCES "Recipe"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Project" ADD CONSTRAINT "Project_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Project" ADD CONSTRAINT "Project_crafterId_fkey" FOREIGN KEY ("crafterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Project" ADD CONSTRAINT "Project_payerId_fkey" FOREIGN KEY ("payerId") REFERENCES "Purse"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProjectTrap" ADD CONSTRAINT "ProjectTrap_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProjectTrap" ADD CONSTRAINT "ProjectTrap_trapId_fkey" FOREIGN KEY ("trapId") REFERENCES "Trap"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DowntimeLog" ADD CONSTRAINT "DowntimeLog_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DowntimeLog" ADD CONSTRAINT "DowntimeLog_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DowntimeLog" ADD CONSTRAINT "DowntimeLog_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recipe" ADD CONSTRAINT "Recipe_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recipe" ADD CONSTRAINT "Recipe_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trap" ADD CONSTRAINT "Trap_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trap" ADD CONSTRAINT "Trap_designerId_fkey" FOREIGN KEY ("designerId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trap" ADD CONSTRAINT "Trap_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "TrapGroup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrapGroup" ADD CONSTRAINT "TrapGroup_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignSpell" ADD CONSTRAINT "CampaignSpell_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Character" ADD CONSTRAINT "Character_downtimeDays_check" CHECK ("downtimeDays" >= 0);
ALTER TABLE "Purse" ADD CONSTRAINT "Purse_balanceCp_check" CHECK ("balanceCp" >= 0);
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_balanceAfterCp_check" CHECK ("balanceAfterCp" >= 0);
ALTER TABLE "Project" ADD CONSTRAINT "Project_paidCp_check" CHECK ("paidCp" >= 0);
ALTER TABLE "Project" ADD CONSTRAINT "Project_daysDone_check" CHECK ("daysDone" >= 0);
ALTER TABLE "DowntimeLog" ADD CONSTRAINT "DowntimeLog_days_check" CHECK ("days" >= 0);
