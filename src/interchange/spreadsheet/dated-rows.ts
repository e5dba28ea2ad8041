// The rows of a spreadsheet, as events with their own dates and notes.
import { Refusal } from "../../engine/errors.js";
import { Write } from "../../engine/write/write.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { type Notes, shortened } from "../notes.js";

export interface DatedRow {
  /** Its place in the file. */
  number: number;
  gameDate: string;
  memo: string;
}

export function writeFor(whole: Write, { memo, gameDate }: DatedRow): Write {
  return new Write(whole.batch, {
    memo: shortened(memo, MAX_NOTE_LENGTH),
    gameDate: shortened(gameDate, MAX_NAME_LENGTH),
  });
}

export function noteShortened(rows: readonly DatedRow[], notes: Notes): void {
  notes.about(
    rows
      .filter(
        ({ memo, gameDate }) => memo.length > MAX_NOTE_LENGTH || gameDate.length > MAX_NAME_LENGTH,
      )
      .map(({ number }) => `row ${number}`),
    (which) => `A long note or date was cut short in ${which}.`,
  );
}

/** Names the row in a refusal of its event. */
export function refuseAt({ number }: DatedRow): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.problems.map((each) => ({
        ...each,
        message: `Row ${number}: ${each.message}`,
        params: { ...each.params, row: number },
      })),
    );
  };
}
