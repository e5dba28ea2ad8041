// No piece is lost or doubled: only some kinds of event bring pieces in or take them out, and any
// other leaves as many as it found.
import { counted } from "../../rules/wording.js";
import type { PatchOf } from "../entities/entity.js";
import { ITEM } from "../entities/item.js";
import type { PROJECT } from "../entities/project.js";
import type { EventKind } from "../event-kinds.js";
import type { WholeEvent } from "../records.js";
import type { Report } from "./findings.js";

type ItemState = Pick<PatchOf<typeof ITEM>, "status" | "quantity" | "workProjectId">;

const BRING_IN = new Set<EventKind>(["ITEM_GRANTED", "ITEM_BOUGHT", "ITEMS_IMPORTED"]);
const TAKE_OUT = new Set<EventKind>([
  "ITEM_SOLD",
  "ITEM_USED",
  "ITEM_USED_UP",
  "ITEMS_IMPORTED",
  "PROJECT_STARTED",
]);

export class PieceReplay {
  private readonly states = new Map<string, ItemState>();

  replay(event: WholeEvent, report: Report): void {
    const { kind, effects } = event;
    let gained = 0;
    for (const { subject, subjectId, after } of effects) {
      if (subject !== "item") continue;
      const before = this.states.get(subjectId) ?? {};
      const { status, quantity, workProjectId } = { ...before, ...(after as ItemState | null) };
      const now = { status, quantity, workProjectId };
      this.states.set(subjectId, now);
      gained += piecesIn(now) - piecesIn(before);
    }
    // An undo is checked against its original.
    if (kind === "UNDO") return;
    if (gained > 0 && !BRING_IN.has(kind) && !completesProject(event)) {
      report(`it makes ${counted(gained, "piece")} out of nothing`);
    }
    if (gained < 0 && !TAKE_OUT.has(kind)) report(`it loses ${counted(-gained, "piece")}`);
  }
}

/** A project's base still counts, as cancelling gives it back. */
function piecesIn({ status, quantity = 1, workProjectId }: ItemState): number {
  return status === "HELD" || (status === "USED_UP" && workProjectId) ? quantity : 0;
}

function completesProject({ effects }: WholeEvent): boolean {
  return effects.some(
    ({ subject, after }) =>
      subject === "project" && (after as PatchOf<typeof PROJECT> | null)?.status === "COMPLETED",
  );
}
