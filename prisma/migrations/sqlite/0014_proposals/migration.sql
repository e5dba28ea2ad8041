-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "seatId" TEXT,
    "proposer" TEXT NOT NULL,
    "toId" TEXT,
    "note" TEXT,
    "changes" JSONB NOT NULL,
    "preview" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "answerNote" TEXT,
    "batchSequence" INTEGER,
    "secretId" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Proposal_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProposalSubject" (
    "proposalId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,

    PRIMARY KEY ("proposalId", "subjectId"),
    CONSTRAINT "ProposalSubject_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Proposal_campaignId_status_sequence_secretId_idx" ON "Proposal"("campaignId", "status", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "Proposal_campaignId_sequence_secretId_idx" ON "Proposal"("campaignId", "sequence", "secretId");

-- CreateIndex
CREATE INDEX "ProposalSubject_subjectId_idx" ON "ProposalSubject"("subjectId");
