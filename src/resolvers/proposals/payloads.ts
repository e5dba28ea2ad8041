import { proposalById } from "../../campaign/proposals/reads.js";
import { ProposalType } from "../../schema/proposals/proposal.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("ProposalPayload", "A proposal after a change.")
export class ProposalPayload extends EventPayload<{ proposalId: string }> {
  @OptionalResolver(() => ProposalType, about("proposal"))
  proposal = this.load(proposalById, "proposalId");
}
