import type * as rows from "../../db/models.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { isGm, mustActFor } from "../../engine/access/policy.js";
import type { PatchOf } from "../../engine/entity.js";
import { AccessError } from "../../engine/errors.js";
import type { Change } from "../../engine/write/apply-changes.js";
import { command, type Command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { EventInput } from "../../engine/write/notes.js";
import type { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";
import { optionalNote } from "../../rules/validation.js";
import { inWords } from "../../rules/wording.js";
import type {
  AnswerProposalInput,
  CreateProposalInput,
  ProposalInput,
} from "../../schema/proposals/proposal.js";
import { findCharacter } from "../characters/find.js";
import { storedChanges, storedPreview } from "./documents.js";
import { MAX_WAITING, PROPOSAL } from "./proposal.js";
import { seatOf, sidesOf, whoIsAsked } from "./sides.js";
import { firstStale } from "./staleness.js";
import { tryOut, workOut } from "./work-out.js";

/** Room for a character's file, within what one record of an archive may hold. */
export const MAX_STORED_LENGTH = 2_000_000;

/** Reads changes as today's API would take them, with its defaults. Null if it wouldn't. */
export type ChangeReader = (sent: readonly object[]) => Change[] | null;

export interface ProposalResult {
  proposalId: string;
  eventId: string;
}

export function createProposal(read: ChangeReader): Command<CreateProposalInput, ProposalResult> {
  return command({
    name: "createProposal",
    role: "PLAYER",
    campaign: "campaignId",
    async apply(write, input: CreateProposalInput) {
      const { caller } = write;
      const note = write.valid(optionalNote(), input.note, ["note"]);
      const to =
        input.toCharacterId == null
          ? null
          : await findCharacter(write, input.toCharacterId, ["toCharacterId"]);
      if (to) write.requireActive(to, ["toCharacterId"]);
      const changes = storedChanges.pack(input.changes);
      const isShort = JSON.stringify(changes).length <= MAX_STORED_LENGTH;
      write.require(isShort, "proposal.tooLong", { max: MAX_STORED_LENGTH }, ["changes"]);
      await requireRoom(write);
      write.stopIfRefused();

      const toId = to?.id ?? null;
      const sides = { proposer: caller, asked: whoIsAsked(write, toId) };
      const { subjects, ...preview } = await tryOut(
        write,
        sides,
        readChanges(write, read, changes),
      );
      const proposalId = await create(write, PROPOSAL, {
        seatId: seatOf(caller),
        proposer: caller.label,
        toId,
        note,
        changes,
        preview: storedPreview.pack(preview),
        status: "WAITING",
      });
      const others = subjects.filter(({ subjectId }) => subjectId !== toId);
      for (const subject of to ? [...others, { subject: "character", subjectId: to.id }] : others) {
        write.batch.unit.insert("proposalSubject", { ...subject, proposalId });
      }
      const summary = `${caller.label} made a proposal to ${to?.name ?? "the GM"}.`;
      return { proposalId, eventId: write.record("PROPOSAL_MADE", summary) };
    },
  });
}

/** A proposal that has become secret from its seat takes no place, as they could not withdraw it. */
async function requireRoom(write: Write): Promise<void> {
  const own = { campaignId: write.campaign.id, seatId: seatOf(write.caller) };
  const waiting = await write.tx.proposal.count({
    where: { ...(await write.visible()), ...own, status: "WAITING" },
  });
  write.require(waiting < MAX_WAITING, "proposal.tooMany", { max: MAX_WAITING }, []);
}

export function answerProposal(read: ChangeReader): Command<AnswerProposalInput, ProposalResult> {
  return command({
    name: "answerProposal",
    role: "PLAYER",
    campaign: "proposalId",
    async apply(write, input: AnswerProposalInput) {
      const proposal = await find(write, PROPOSAL, input.proposalId, ["proposalId"]);
      mustActFor(write.caller, proposal.toId, "answer what is proposed to their own characters");
      requireWaiting(write, proposal);
      const answerNote = write.valid(optionalNote(), input.note, ["note"]);
      if (!input.accept) return close(write, proposal, { status: "DECLINED", answerNote });
      await carryOut(write, read, proposal, write.caller);
      const batchSequence = write.batch.firstSequence;
      return close(write, proposal, { status: "ACCEPTED", answerNote, batchSequence });
    },
  });
}

export const withdrawProposal = command({
  name: "withdrawProposal",
  role: "PLAYER",
  campaign: "proposalId",
  async apply(write, { proposalId }: ProposalInput) {
    const proposal = await find(write, PROPOSAL, proposalId, ["proposalId"]);
    if (!isGm(write.caller) && proposal.seatId !== seatOf(write.caller)) {
      throw new AccessError("FORBIDDEN", "A player may only withdraw their own proposals.");
    }
    requireWaiting(write, proposal);
    return close(write, proposal, { status: "WITHDRAWN" });
  },
});

interface DryRun extends EventInput {
  proposalId: string;
  dryRun: true;
}

/** For a dry run: meets the refusals that whoever is asked would meet by accepting. */
export function tryAccepting(read: ChangeReader): Command<DryRun> {
  return command({
    name: "tryAccepting",
    role: "PLAYER",
    campaign: "proposalId",
    async apply(write, { proposalId }: DryRun) {
      const proposal = await find(write, PROPOSAL, proposalId, ["proposalId"]);
      if (proposal.status === "WAITING")
        await carryOut(write, read, proposal, whoIsAsked(write, proposal.toId));
      return {};
    },
  });
}

async function carryOut(
  write: Write,
  read: ChangeReader,
  proposal: rows.Proposal,
  asked: KnownCaller,
): Promise<void> {
  const changes = readChanges(write, read, proposal.changes);
  const done = await workOut(write, await sidesOf(write, proposal, asked), changes);
  const index = firstStale(storedPreview.unpack(proposal.preview), done);
  const stale = done.outcomes[index];
  if (stale) write.refuse(problem("proposal.stale", stale, ["changes", index]));
}

function readChanges(write: Write, read: ChangeReader, document: unknown): Change[] {
  return (
    read(storedChanges.unpack(document)) ??
    write.refuse(problem("proposal.unreadable", {}, ["changes"]))
  );
}

function requireWaiting(write: Write, proposal: rows.Proposal): void {
  if (proposal.status === "WAITING") return;
  write.refuse(problem("proposal.closed", proposal, ["proposalId"]));
}

async function close(
  write: Write,
  { id, proposer }: rows.Proposal,
  patch: PatchOf<typeof PROPOSAL> & { status: Exclude<rows.ProposalStatus, "WAITING"> },
): Promise<ProposalResult> {
  await change(write, PROPOSAL, id, patch);
  const summary = `A proposal by ${proposer} was ${inWords(patch.status)}.`;
  return { proposalId: id, eventId: write.record(`PROPOSAL_${patch.status}`, summary) };
}
