// Hiding a row leaves no event that those who lose sight of it may read. Its shift is what tells them.
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import type { AnyRow } from "../entities/entity.js";
import { NO_SECRET } from "./insiders.js";
import { isVisible, type Visibility } from "./visibility.js";

type Shift = Pick<rows.SecretShift, "fromId" | "toId">;

/** A row, or a trap's outline, that went from one secret to another. */
interface RowShift extends Shift {
  id: string;
  /** Of the event that made the row. */
  sequence: number;
}

/** The net shifts of one batch, whose first event is `firstSequence`. */
export class Shifts {
  private readonly byRow = new Map<string, Shift>();

  constructor(private readonly firstSequence: number) {}

  note({ id, sequence, fromId, toId }: RowShift): void {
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

  async store(tx: Queries, campaignId: string, sequence: number): Promise<void> {
    const moved = [...this.byRow.values()].filter(({ fromId, toId }) => fromId !== toId);
    const distinct = new Map(moved.map((shift) => [`${shift.fromId} ${shift.toId}`, shift]));
    const shifts = [...distinct.values()].map((shift) => ({ ...shift, campaignId, sequence }));
    await insert(tx, "SecretShift", shifts);
  }
}

export function changesSight({ fromId, toId }: Shift, visible: Visibility): boolean {
  return isVisible({ secretId: fromId }, visible) !== isVisible({ secretId: toId }, visible);
}
