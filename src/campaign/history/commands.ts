import { z } from "zod";
import { EVENT } from "../../engine/event.js";
import { undo } from "../../engine/undo/undo.js";
import { applyEach, changesOf } from "../../engine/write/apply-changes.js";
import { command, type Command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { mustFind } from "../../engine/write/find.js";
import { Write } from "../../engine/write/write.js";
import { MAX_NAME_LENGTH, optionalNote } from "../../rules/validation.js";
import type { ApplyChangesInput } from "../../schema/history/changes.js";
import type { UndoEventInput } from "../../schema/history/event.js";
import type { AmendEventInput } from "../../schema/history/history.js";
import { type Outcome, previewOf, SECRET_SUMMARY } from "./outcome.js";

const notesSchema = z.object({
  newMemo: optionalNote(),
  newGameDate: optionalNote(MAX_NAME_LENGTH),
});

export const amendEvent = command({
  name: "amendEvent",
  role: "GM",
  campaign: "eventId",
  async apply(write, input: AmendEventInput) {
    const { newMemo, newGameDate } = write.valid(notesSchema, input);
    const notes = {
      ...(input.newMemo !== undefined && { memo: newMemo }),
      ...(input.newGameDate !== undefined && { gameDate: newGameDate }),
    };
    const hasNotes = Object.keys(notes).length > 0;
    write.require(hasNotes, "amendment.empty", {}, ["newMemo"]);
    const { eventId: id } = input;
    const old = await mustFind(write, id, ["eventId"], () => write.batch.readRow(EVENT, id));
    await change(write, EVENT, id, notes);
    const summary = [
      "An event's notes were corrected.",
      ...("memo" in notes ? [formerly("memo", old.memo)] : []),
      ...("gameDate" in notes ? [formerly("game date", old.gameDate)] : []),
    ];
    // The old notes may be just what the players were not meant to read.
    return { eventId: write.record("EVENT_AMENDED", summary.join(" "), { audience: "GM" }) };
  },
});

function formerly(noun: string, note: unknown): string {
  return typeof note === "string" ? `Its ${noun} was “${note}”.` : `It had no ${noun}.`;
}

export const undoEvent = command({
  name: "undoEvent",
  role: "GM",
  campaign: "eventId",
  isLong: true,
  async apply(write, { eventId, cascade = false }: UndoEventInput) {
    return { eventId: await undo(write, eventId, cascade) };
  },
});

export interface ChangesResult {
  /** The first event of each change. */
  eventIds: string[];
  summaries: string[];
  /** A dry run's, whose events can't be read afterwards. */
  outcomes?: Outcome[];
}

/** `commands` are those that a change may name. */
export function applyChanges(
  commands: readonly Command[],
): Command<ApplyChangesInput, ChangesResult> {
  return command({
    name: "applyChanges",
    role: "PLAYER",
    campaign: "campaignId",
    async apply(write, { changes, dryRun }: ApplyChangesInput) {
      const made = await applyEach(write, changesOf(changes, commands));
      const eventIds = made.flatMap(([first]) => first ?? []);
      const summaries = await summariesOf(write, eventIds);
      return { eventIds, summaries, ...(dryRun && { outcomes: await previewOf(write, made) }) };
    },
  });
}

async function summariesOf(write: Write, eventIds: string[]): Promise<string[]> {
  const events = await write.tx.event.findMany({
    where: { id: { in: eventIds }, ...(await write.visible()) },
    select: { id: true, summary: true },
  });
  return eventIds.map((id) => events.find((event) => event.id === id)?.summary ?? SECRET_SUMMARY);
}
