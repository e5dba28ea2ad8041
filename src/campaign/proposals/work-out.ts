// Makes a proposal's changes with the rights of its two sides, and tells what they did. Proposing
// does this as a trial, and accepting does it for good, so the two can't differ.
import type * as rows from "../../db/models.js";
import type { Backing, KnownCaller } from "../../engine/access/caller.js";
import { isGm } from "../../engine/access/policy.js";
import { inChunks } from "../../engine/collections.js";
import { AccessError } from "../../engine/errors.js";
import { readWholeEvents } from "../../engine/reads/events.js";
import type { WholeEvent } from "../../engine/records.js";
import { applyEach, type Change } from "../../engine/write/apply-changes.js";
import { Batch } from "../../engine/write/batch.js";
import { deedOf } from "../../engine/write/command.js";
import { findOwnerRow } from "../../engine/write/find.js";
import { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";
import { previewOf } from "../history/outcome.js";
import type { Preview } from "./documents.js";
import type { ProposalSubject } from "./proposal.js";
import type { Sides } from "./sides.js";
import { fingerprintOf } from "./staleness.js";

export interface WorkedOut extends Preview {
  /** The older rows that it tells of, and that may become secret. */
  subjects: ProposalSubject[];
}

/** `workOut`, with all its writes taken back. Call it before the command has written anything. */
export async function tryOut(
  write: Write,
  sides: Sides,
  changes: readonly Change[],
): Promise<WorkedOut> {
  const { unit, registry, caller, campaign } = write.batch;
  const row = (await unit.find("campaign", campaign.id)) as rows.Campaign;
  const trial = new Write(new Batch(unit, registry, caller, row), {});
  return unit.attempt(() => workOut(trial, sides, changes), { trial: true });
}

export async function workOut(
  { batch, notes }: Write,
  sides: Sides,
  changes: readonly Change[],
): Promise<WorkedOut> {
  // The memo stays with the proposal's own event, which fewer may read.
  const write = new Write(batch, { gameDate: notes.gameDate });
  for (const [index, { command }] of changes.entries()) {
    const [params, path] = [{ deed: deedOf(command.name) }, ["changes", index, command.name]];
    write.require(command.proposable === true, "proposal.notProposable", params, path);
  }
  const { caller } = batch;
  const { joint, backing } = join(sides);
  batch.caller = { ...joint, label: caller.label };
  try {
    const eventIds = await applyEach(write, changes);
    const outcomes = await previewOf(write, eventIds);
    const events = await readSeen(write, eventIds.flat());
    const fingerprints = [];
    for (const [index, outcome] of outcomes.entries()) {
      const own = events.filter(({ id }) => eventIds[index]?.includes(id));
      fingerprints.push(await fingerprintOf(write, outcome, own));
    }
    const distinct = new Map(backing.calls.map((call) => [JSON.stringify(call), call]));
    const calls = isGm(sides.proposer) ? [] : [...distinct.values()];
    return { outcomes, calls, fingerprints, subjects: await subjectsOf(write, events) };
  } catch (error) {
    if (!(error instanceof AccessError)) throw error;
    return write.refuse(problem("proposal.notAllowed", { rule: error.message }, backing.place));
  } finally {
    batch.caller = caller;
  }
}

/** The caller who makes the changes is the side that sees less, so a GM's offer tells no secret. */
function join({ proposer, asked }: Sides): { joint: KnownCaller; backing: Backing } {
  const [player, backer] = isGm(proposer) ? [asked, proposer] : [proposer, asked];
  const backing = { backer, calls: [], able: { player: true, backer: true }, place: [] };
  return { joint: player.role === "PLAYER" ? { ...player, backing } : player, backing };
}

async function readSeen(write: Write, ids: readonly string[]): Promise<WholeEvent[]> {
  const visible = await write.visible();
  const events = [];
  for (const id of inChunks(ids)) {
    events.push(...(await readWholeEvents(write.tx, { where: { ...visible, id } })));
  }
  return events.sort((a, b) => a.sequence - b.sequence);
}

async function subjectsOf(write: Write, events: readonly WholeEvent[]): Promise<ProposalSubject[]> {
  const { batch, campaign } = write;
  const tables = new Map<string, string>();
  for (const { entries, effects } of events) {
    for (const { subject, subjectId } of effects) tables.set(subjectId, subject);
    for (const { ownerId } of entries) {
      if (ownerId === null || ownerId === campaign.id) continue;
      tables.set(ownerId, (await findOwnerRow(write, ownerId, [])).subject.table);
    }
  }
  const subjects = [];
  for (const [subjectId, table] of tables) {
    const subject = batch.registry.subjectNamed(table);
    if (!subject.secrecy || subject.secrecy.leavesEventsOpen) continue;
    const row = await batch.readRow(subject, subjectId);
    if (row && row.sequence < batch.firstSequence) subjects.push({ subject: table, subjectId });
  }
  return subjects;
}
