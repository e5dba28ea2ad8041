// No piece or charge is lost or doubled: only some kinds of event add or take them, any other leaves
// as many as it found, and a project makes as many pieces as it was paid for.
import type { Queries } from "../../db/database.js";
import { stored } from "../../documents/stored.js";
import { inChunks } from "../../engine/collections.js";
import type { PatchOf } from "../../engine/entity.js";
import type { EventKind } from "../../engine/event-kinds.js";
import type { Replay, ReplayedEvent, Report, ReportOn } from "../../engine/verify/findings.js";
import { counted } from "../../rules/wording.js";
import type { PROJECT } from "../projects/project.js";
import type { ITEM } from "./item.js";

type ItemState = Pick<PatchOf<typeof ITEM>, "status" | "quantity" | "workProjectId" | "spent">;

const ADD_PIECES = new Set<EventKind>(["ITEM_GRANTED", "ITEM_BOUGHT", "ITEMS_IMPORTED"]);
const SPEND_USES = new Set<EventKind>(["ITEM_USED", "ITEM_USED_UP", "ITEMS_IMPORTED"]);
const TAKE_PIECES = new Set<EventKind>([...SPEND_USES, "ITEM_SOLD", "PROJECT_STARTED"]);
const RESTORE_USES = new Set<EventKind>(["ITEM_RECHARGED", "ITEMS_IMPORTED"]);

export class PieceReplay implements Replay {
  private readonly states = new Map<string, ItemState>();
  /** The pieces that each project delivered when it was last completed, an upgraded one included. */
  private readonly delivered = new Map<string, number>();

  replay(event: ReplayedEvent, report: Report): void {
    const { kind } = event;
    const changes = this.apply(event);
    // An undo is checked against its original.
    if (kind === "UNDO") return;
    const projectId = completedBy(event);
    if (projectId !== undefined) {
      const pieces = changes.reduce((total, { after }) => total + piecesIn(after), 0);
      this.delivered.set(projectId, pieces);
      return;
    }
    let gained = 0;
    for (const { id, before, after } of changes) {
      gained += piecesIn(after) - piecesIn(before);
      // A thing may come with some of its uses gone.
      const spent = before.status === undefined ? 0 : usesSpentIn(after) - usesSpentIn(before);
      if (spent > 0 && !SPEND_USES.has(kind)) report(`item ${id} loses ${counted(spent, "use")}`);
      if (spent < 0 && !RESTORE_USES.has(kind))
        report(`item ${id} gains ${counted(-spent, "use")} out of nothing`);
    }
    if (gained > 0 && !ADD_PIECES.has(kind))
      report(`it makes ${counted(gained, "piece")} out of nothing`);
    if (gained < 0 && !TAKE_PIECES.has(kind)) report(`it loses ${counted(-gained, "piece")}`);
  }

  async compare(tx: Queries, _campaignId: string, on: ReportOn): Promise<void> {
    for (const ids of inChunks(this.delivered.keys())) {
      const select = { id: true, kind: true, itemQuote: true } as const;
      for (const { id, kind, itemQuote } of await tx.project.findMany({
        where: { id: ids },
        select,
      })) {
        const due =
          kind === "ITEM" && itemQuote ? stored.itemQuote.unpack(itemQuote).design.quantity : 0;
        const made = this.delivered.get(id) ?? 0;
        if (made !== due) on("project", id)(`it made ${counted(made, "piece")}, and not ${due}`);
      }
    }
  }

  private apply({ effects }: ReplayedEvent): { id: string; before: ItemState; after: ItemState }[] {
    return effects.flatMap(({ subject, subjectId: id, after: patch }) => {
      if (subject !== "item") return [];
      const before = this.states.get(id) ?? {};
      const { status, quantity, workProjectId, spent } = {
        ...before,
        ...(patch as ItemState | null),
      };
      const after = { status, quantity, workProjectId, spent };
      this.states.set(id, after);
      return { id, before, after };
    });
  }
}

/** A project's base still counts, as cancelling gives it back. */
function piecesIn({ status, quantity = 1, workProjectId }: ItemState): number {
  return status === "HELD" || (status === "USED_UP" && workProjectId) ? quantity : 0;
}

function usesSpentIn({ spent = [] }: ItemState): number {
  return spent.reduce((total, count) => total + count, 0);
}

function completedBy({ effects }: ReplayedEvent): string | undefined {
  return effects.find(
    ({ subject, after }) =>
      subject === "project" && (after as PatchOf<typeof PROJECT> | null)?.status === "COMPLETED",
  )?.subjectId;
}
