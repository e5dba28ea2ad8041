import type { ProposalStatus } from "../../db/models.js";
import { byId, entityById } from "../../engine/reads/by-key.js";
import { entityList } from "../../engine/reads/lists.js";
import { storedChanges } from "./documents.js";
import { PROPOSAL } from "./proposal.js";

export const proposalById = entityById(PROPOSAL);

export const proposalsOfCampaign = entityList(PROPOSAL, {
  parent: "campaignId",
  direction: "desc",
  where: ({ status }: { status?: ProposalStatus | null }) => ({ status: status ?? undefined }),
});

export const changesOfProposal = byId(async (db, id, visible) => {
  const proposals = await db.proposal.findMany({
    where: { ...visible, id },
    select: { id: true, changes: true },
  });
  return proposals.map(({ id, changes }) => ({ id, changes: storedChanges.unpack(changes) }));
});
changesOfProposal.maxBatchSize = 5;
