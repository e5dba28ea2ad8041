import { characterById } from "../../campaign/characters/reads.js";
import { touchedByEvent } from "../../campaign/history/touched.js";
import { problemsOfProposal } from "../../campaign/proposals/problems.js";
import type { Proposal } from "../../campaign/proposals/proposal.js";
import {
  changesOfProposal,
  proposalById,
  proposalsOfCampaign,
} from "../../campaign/proposals/reads.js";
import { seatOf } from "../../campaign/proposals/sides.js";
import { known } from "../../engine/access/identify.js";
import { actsFor } from "../../engine/access/policy.js";
import type { Campaign } from "../../engine/campaign.js";
import { batchKey, eventsOfBatch } from "../../engine/reads/events.js";
import type { Event } from "../../engine/records.js";
import type { Problem } from "../../rules/problems.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { EventType } from "../../schema/history/event.js";
import { ProblemType } from "../../schema/problems.js";
import {
  ProposalConnection,
  ProposalPageArgs,
  ProposalType,
} from "../../schema/proposals/proposal.js";
import { JsonScalar } from "../../schema/scalars.js";
import { CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "../decorators.js";
import { readChanges } from "./stored-changes.js";

const problemsById = problemsOfProposal(readChanges);

@Resolver(() => ProposalType)
export class ProposalResolver extends FieldsOf<Proposal> {
  @QueryById(() => ProposalType, "A proposal.")
  proposal = loadById(proposalById);

  @OptionalResolver(() => CharacterType, "The character whose player is asked. Null for the GM.")
  to = this.load(characterById, "toId");

  @FieldResolver(() => Boolean, "Whether the caller's seat made it, and so may withdraw it.")
  mine(@Root() { seatId }: Proposal, @Ctx() { session }: Context): boolean {
    return seatId === seatOf(known(session.caller));
  }

  @FieldResolver(
    () => Boolean,
    "Whether it waits, and the caller may answer it. The GM may answer any.",
  )
  answerable(@Root() { status, toId }: Proposal, @Ctx() { session }: Context): boolean {
    return status === "WAITING" && actsFor(known(session.caller), toId);
  }

  @FieldResolver(() => [JsonScalar], "Its changes in full, each to pass back as a `ChangeInput`.")
  async changesJson(@Root() { id }: Proposal, @Ctx() context: Context): Promise<object[]> {
    return (await context.loadRequired(changesOfProposal, id)).changes;
  }

  @FieldResolver(
    () => [ProblemType],
    "What would refuse it now. Empty unless it waits. Each takes a dry run, so ask for few at a time.",
    { cost: 3_000 },
  )
  async problems(@Root() { id, status }: Proposal, @Ctx() context: Context): Promise<Problem[]> {
    return status === "WAITING" ? context.load(problemsById, id) : [];
  }

  @FieldResolver(
    () => [EventType],
    "The batch that accepting it made: its changes, and then the acceptance.",
  )
  async events(@Root() proposal: Proposal, @Ctx() context: Context): Promise<Event[]> {
    const { campaignId, batchSequence } = proposal;
    if (batchSequence === null) return [];
    return context.load(eventsOfBatch, batchKey({ campaignId, batchSequence }));
  }
}

@Resolver(() => CampaignType)
export class CampaignProposalsResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => ProposalConnection, "Those that the caller may see, newest first.", {
    args: ProposalPageArgs,
  })
  proposals = this.load(proposalsOfCampaign, "id");
}

@Resolver(() => EventType)
export class EventProposalResolver extends FieldsOf<Event> {
  @OptionalResolver(() => ProposalType, "The proposal that it made, answered or withdrew.")
  async proposal(@Root() { id }: Event, @Ctx() context: Context): Promise<Proposal | null> {
    const touched = await context.load(touchedByEvent, id);
    return context.loadIfAny(proposalById, touched?.idsIn("proposal")[0]);
  }
}
