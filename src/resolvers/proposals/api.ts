import {
  answerProposal,
  createProposal,
  withdrawProposal,
} from "../../campaign/proposals/commands.js";
import {
  AnswerProposalInput,
  CreateProposalInput,
  ProposalInput,
} from "../../schema/proposals/proposal.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { ProposalPayload } from "./payloads.js";
import { CampaignProposalsResolver, EventProposalResolver, ProposalResolver } from "./proposals.js";
import { readChanges } from "./stored-changes.js";

export const PROPOSALS_API = {
  resolvers: [ProposalResolver, CampaignProposalsResolver, EventProposalResolver],
  mutations: () => [
    mutation(
      createProposal(readChanges),
      CreateProposalInput,
      ProposalPayload,
      "Asks the GM for changes, or another player for a trade. It is refused if accepting it now would be.",
    ),
    mutation(
      answerProposal(readChanges),
      AnswerProposalInput,
      ProposalPayload,
      "Accepts a proposal as one batch, or declines it. A refusal leaves it waiting. For whoever is asked, and the GM.",
    ),
    mutation(
      withdrawProposal,
      ProposalInput,
      ProposalPayload,
      "Takes back a proposal that waits. For the seat that made it, and the GM.",
    ),
  ],
} as const satisfies FeatureApi;
