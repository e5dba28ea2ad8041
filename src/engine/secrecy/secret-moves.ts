// Hiding a row leaves no event that those who lose sight of it may read. So each move of
// a row from one secret to another is stored, to tell subscribers that their view has changed.
import type * as rows from "../../db/models.js";
import type { AnyRow } from "../entity.js";
import { NO_SECRET } from "./insiders.js";
import { isVisible, type Visibility } from "./visibility.js";

type Move = Pick<rows.SecretShift, "fromId" | "toId">;

/** A row, or a trap's outline, that went from one secret to another. */
interface RowMove extends Move {
  id: string;
  /** Of the event that made the row. */
  sequence: number;
}

/** The net moves of one batch, whose first event is `firstSequence`. */
export class SecretMoves {
  private readonly byRow = new Map<string, Move>();

  constructor(private readonly firstSequence: number) {}

  note({ id, sequence, fromId, toId }: RowMove): void {
    // Nobody saw a new row before it got its secret, and to tell of it would give it away.
    if (sequence >= this.firstSequence) return;
    this.byRow.set(id, { fromId: this.byRow.get(id)?.fromId ?? fromId, toId });
  }

  noteReveal(row: AnyRow, revealed: unknown): void {
    const secretIf = (isRevealed: unknown): string =>
      isRevealed ? NO_SECRET : String(row.secretId);
    const outline = { id: `${row.id} outline`, sequence: row.sequence };
    this.note({ ...outline, fromId: secretIf(row.revealed), toId: secretIf(revealed) });
  }

  /** Each pair of secrets once. */
  net(): Move[] {
    const moved = [...this.byRow.values()].filter(({ fromId, toId }) => fromId !== toId);
    return [...new Map(moved.map((move) => [`${move.fromId} ${move.toId}`, move])).values()];
  }
}

export function changesSight({ fromId, toId }: Move, visible: Visibility): boolean {
  return isVisible({ secretId: fromId }, visible) !== isVisible({ secretId: toId }, visible);
}
