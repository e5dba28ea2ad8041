-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('WAITING', 'ACCEPTED', 'DECLINED', 'WITHDRAWN');

-- AlterEnum
ALTER TYPE "Verdict" ADD VALUE 'USED';

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "seatId" TEXT,
    "proposer" TEXT NOT NULL,
    "toId" TEXT,
    "note" TEXT,
    "changes" JSONB NOT NULL,
    "preview" JSONB NOT NULL,
    "status" "ProposalStatus" NOT NULL,
    "answerNote" TEXT,
    "batchSequence" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProposalSubject" (
    "proposalId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,

    CONSTRAINT "ProposalSubject_pkey" PRIMARY KEY ("proposalId","subjectId")
);

-- CreateIndex
CREATE INDEX "Proposal_campaignId_status_sequence_secretId_idx" ON "Proposal"("campaignId", "status", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "Proposal_campaignId_sequence_secretId_idx" ON "Proposal"("campaignId", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "ProposalSubject_subjectId_idx" ON "ProposalSubject"("subjectId");

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProposalSubject" ADD CONSTRAINT "ProposalSubject_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE CASCADE ON UPDATE CASCADE;
