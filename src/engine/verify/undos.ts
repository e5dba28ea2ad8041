// An undo reverses exactly what its original did.
import { isDeepStrictEqual } from "node:util";
import type { WholeEvent } from "../records.js";
import type { Report } from "./findings.js";

export function checkUndo(event: WholeEvent, undone: WholeEvent | undefined, report: Report): void {
  if (event.kind !== "UNDO") {
    if (event.undoesId !== null) report(`it undoes an event, but its kind is ${event.kind}`);
    return;
  }
  const isEarlier = undone?.campaignId === event.campaignId && undone.sequence < event.sequence;
  if (!isEarlier || undone.kind === "UNDO") {
    report("it must undo an earlier event of the campaign that is not itself an undo");
    return;
  }
  const reversedGold = movementsOf(undone).map((each) => ({ ...each, amountCp: -each.amountCp }));
  if (!isDeepStrictEqual(movementsOf(event), reversedGold)) {
    report(`its entries don't mirror those of event ${undone.sequence}, which it undoes`);
  }
  const reversedChanges = changesOf(undone)
    .map(({ id, days, before, after }) => ({ id, days: 0 - days, before: after, after: before }))
    .reverse();
  if (!isDeepStrictEqual(changesOf(event), reversedChanges) || event.log) {
    report(`its effects don't mirror those of event ${undone.sequence}, which it undoes`);
  }
}

interface Movement {
  kind: string;
  ownerId: string | null;
  amountCp: bigint;
}

function movementsOf({ entries }: WholeEvent): Movement[] {
  return entries.map(({ kind, ownerId, amountCp }) => ({ kind, ownerId, amountCp }));
}

interface Change {
  id: string;
  days: number;
  before: unknown;
  after: unknown;
}

/** Leaves out the effects that only say what the event concerns. */
function changesOf({ effects }: WholeEvent): Change[] {
  return effects
    .filter(({ days, before }) => days !== 0 || before !== null)
    .map(({ subjectId: id, days, before, after }) => ({ id, days, before, after }));
}
