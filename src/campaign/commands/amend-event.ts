import { z } from "zod";
import { MAX_NAME_LENGTH, optionalNote } from "../../rules/validation.js";
import { EVENT } from "../entities/event.js";
import { command, type EventInput } from "../write/command.js";
import { change } from "../write/effects.js";
import { mustFind } from "../write/find.js";

const notesSchema = z.object({
  newMemo: optionalNote(),
  newGameDate: optionalNote(MAX_NAME_LENGTH),
});

export interface AmendEventInput extends EventInput {
  eventId: string;
  newMemo?: string | null;
  newGameDate?: string | null;
}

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
    await write.batch.storeEvents();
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
