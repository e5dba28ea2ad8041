// An undo is a new event that reverses an old one's entries and puts back what its effects replaced.
// That is exact because events on one thing are undone newest first.
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import { toCopper } from "../records.js";
import { command, type EventInput } from "../write/command.js";
import { type Patch, restore, type Subject, subjectOf, touch } from "../write/effects.js";
import { findCharacter, findOwner, mustFind, requireActive } from "../write/find.js";
import { postDays, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";
import { requireAttunementRoom } from "./items.js";

const PATH = ["eventId"];

type FullEvent = rows.Event & {
  entries: rows.LedgerEntry[];
  effects: rows.Effect[];
  undoneBy: { id: string } | null;
};

export interface UndoEventInput extends EventInput {
  eventId: string;
}

export const undoEvent = command<UndoEventInput>(
  "undoEvent",
  "eventId",
  async (write, { eventId: id }) => {
    const event = await mustFind(write, id, PATH, () =>
      write.tx.event.findUnique({
        where: { id },
        include: {
          entries: { orderBy: { line: "asc" } },
          effects: { orderBy: { line: "desc" } },
          undoneBy: { select: { id: true } },
        },
      }),
    );
    const obstacle = await obstacleTo(write, event);
    if (obstacle !== null) write.refuse(problem("WRONG_STATE", obstacle, PATH));

    await reverseGold(write, event.entries);
    for (const effect of event.effects) await reverse(write, effect);
    await checkRestoredState(write, event.effects);
    return {
      kind: "UNDO",
      summary: `Undone: ${event.summary}`,
      audience: event.audience,
      undoesId: id,
      result: {},
    };
  },
);

async function obstacleTo(write: Write, event: FullEvent): Promise<string | null> {
  if (event.kind === "UNDO") return "An undo can't be undone. Do the thing again instead.";
  if (event.undoneBy) return "This event is already undone.";
  if (
    event.entries.length === 0 &&
    event.effects.every(({ days, before }) => days === 0 && before === null)
  ) {
    return "This event has no gold, days or earlier state to put back. Edit or archive what it made instead.";
  }
  const sameSubjects = event.effects
    .map(subjectOf)
    .flatMap((subject) => (subject ? [{ [`${subject.kind}Id`]: subject.id }] : []));
  const later = await write.tx.effect.findFirst({
    where: {
      OR: sameSubjects,
      event: { sequence: { gt: event.sequence }, kind: { not: "UNDO" }, undoneBy: null },
    },
    orderBy: { event: { sequence: "desc" } },
    select: { event: { select: { id: true, summary: true } } },
  });
  return later && `A later event must be undone first (${later.event.id}): ${later.event.summary}`;
}

/** The new entries keep the old ones' kind, so that totals by kind net out. */
async function reverseGold(write: Write, entries: rows.LedgerEntry[]): Promise<void> {
  const movements = [];
  for (const { ownerId, amountCp } of entries) {
    if (ownerId !== null)
      movements.push({
        owner: await findOwner(write, ownerId, PATH),
        amount: toCopper(-amountCp),
      });
  }
  // A payer's entry comes before the shares, so one who took a share of their own split is repaid first.
  if (entries[0]) await postGold(write, entries[0].kind, movements, PATH);
}

async function reverse(write: Write, effect: rows.Effect): Promise<void> {
  const { characterId, days, before, after } = effect;
  const subject = subjectOf(effect);
  if (subject && before !== null) {
    await restore(
      write,
      subject.kind,
      subject.id,
      after as Patch<Subject>,
      before as Patch<Subject>,
    );
  } else if (subject) {
    touch(write, subject.kind, subject.id);
  } else if (characterId !== null && days !== 0) {
    await postDays(write, await findCharacter(write, characterId), -days, PATH);
  } else if (characterId !== null) {
    touch(write, "character", characterId);
  }
}

/** Since the event, a holder may have attuned to other items, or a crafter been archived. */
async function checkRestoredState(write: Write, effects: rows.Effect[]): Promise<void> {
  const idsOf = (column: "itemId" | "projectId"): { in: string[] } => ({
    in: effects.flatMap((effect) => effect[column] ?? []),
  });
  const attuned = await write.tx.item.findMany({ where: { id: idsOf("itemId"), attuned: true } });
  for (const { holderId } of attuned) await requireAttunementRoom(write, holderId, PATH);
  const crafters = await write.tx.character.findMany({
    where: { projects: { some: { id: idsOf("projectId"), status: "IN_PROGRESS" } } },
  });
  for (const crafter of crafters) requireActive(write, crafter, PATH);
}
