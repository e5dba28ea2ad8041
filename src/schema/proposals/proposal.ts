import { ID } from "type-graphql";
import type { Outcome } from "../../campaign/history/outcome.js";
import type { Proposal } from "../../campaign/proposals/proposal.js";
import { MAX_CHANGES } from "../../engine/write/apply-changes.js";
import type { Notice } from "../../rules/problems.js";
import { ArgsType, describedEnum, Field, InputType, Optional } from "../decorators.js";
import { ChangeInputType } from "../history/changes.js";
import { OutcomeType } from "../history/outcome.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf, PageArgs } from "../pages.js";
import { NoticeType } from "../problems.js";
import { CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";

type ProposalStatus = Proposal["status"];

const ProposalStatusEnum = describedEnum<ProposalStatus>(
  "ProposalStatus",
  "Where a proposal stands.",
  {
    WAITING: "It has no answer, or the answer was undone.",
    ACCEPTED: "Its changes were made.",
    DECLINED: "Whoever was asked said no.",
    WITHDRAWN: "It was taken back, or its making was undone.",
  },
);

@NodeType(
  "Proposal",
  "Changes that wait for the GM, or as a trade for another player. Seen by the seat that made it, the one that is asked, and the GM.",
)
export class ProposalType extends StandsFor<
  Proposal,
  "campaignId" | "sequence" | "secretId" | "seatId" | "toId" | "batchSequence" | "fingerprints"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => ProposalStatusEnum, "Where it stands.")
  status!: ProposalStatus;

  @Field(() => String, "The label of the seat that made it.")
  proposer!: string;

  @Optional(() => String, "What the proposer said.")
  note!: string | null;

  @Optional(() => String, "What was said with the answer.")
  answerNote!: string | null;

  @Field(() => [OutcomeType], "What each change would do, as worked out when it was proposed.")
  outcomes!: Outcome[];

  @Field(
    () => [NoticeType],
    "Why the proposer can't do it alone, for the one who is asked. Each path starts with `changes` and the index.",
  )
  calls!: Notice[];
}

export const ProposalConnection = connectionOf("Proposal", () => ProposalType);

@ArgsType()
export class ProposalPageArgs extends PageArgs {
  @Optional(() => ProposalStatusEnum, "Only proposals with this status.")
  status?: ProposalStatus | null;
}

@InputType("CreateProposalInput", "Changes to ask for.")
export class CreateProposalInput extends CampaignEventInput {
  @Field(
    () => [ChangeInputType],
    `Up to ${MAX_CHANGES}, as for \`applyChanges\`, of those that can be proposed. Nothing is set aside while it waits.`,
  )
  changes!: ChangeInputType[];

  @Optional(() => ID, "The character whose player is asked. The GM is, when left out.")
  toCharacterId?: string | null;

  @Optional(() => String, "A word to the one who is asked.")
  note?: string | null;
}

@InputType("ProposalInput", "A proposal.")
export class ProposalInput extends EventInputType {
  @Field(() => ID, "The proposal.")
  proposalId!: string;
}

@InputType("AnswerProposalInput", "The answer to a proposal.")
export class AnswerProposalInput extends ProposalInput {
  @Field(() => Boolean, "True makes its changes, and false declines it.")
  accept!: boolean;

  @Optional(() => String, "A word to the proposer.")
  note?: string | null;
}
