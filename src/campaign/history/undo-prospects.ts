// What an undo would meet, for a front end to say beforehand.
import { DbNull } from "../../db/models.js";
import { known } from "../../engine/access/identify.js";
import { isGm } from "../../engine/access/policy.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { batchKey, batchOfKey } from "../../engine/reads/events.js";
import { findUndoScope, STANDING } from "../../engine/undo/scope.js";

/** By the `batchKey` of events that the caller was shown: whether it has anything left to put back. */
export const isBatchUndoable: BatchRead<boolean> = async ({ db, caller }, keys) => {
  if (!isGm(known(caller))) return keys.map(() => false);
  const hasChanged = { OR: [{ days: { not: 0 } }, { before: { not: DbNull } }] };
  const isReversible = { OR: [{ entries: { some: {} } }, { effects: { some: hasChanged } }] };
  const batches = await db.read.event.groupBy({
    by: ["campaignId", "batchSequence"],
    where: { AND: [{ OR: keys.map(batchOfKey) }, STANDING, isReversible] },
  });
  const undoable = new Set(batches.map(batchKey));
  return keys.map((key) => undoable.has(key));
};
isBatchUndoable.maxBatchSize = 200;

/** By the keys that `batchToUndo` gave: how far the clock would go back, with all that builds on it. */
export const daysRewoundByUndo: BatchRead<number> = async ({ db, registry }, keys) => {
  const rewound = [];
  for (const key of keys) {
    const { batch, blockers } = await findUndoScope(db.read, registry, batchOfKey(key));
    const moves = [...batch, ...blockers]
      .flatMap(({ effects }) => effects)
      .filter(({ subject }) => subject === "campaign")
      .map(({ before, after }) => dayIn(after) - dayIn(before));
    rewound.push(moves.reduce((sum, days) => sum + days, 0));
  }
  return rewound;
};
daysRewoundByUndo.maxBatchSize = 1;

function dayIn(columns: unknown): number {
  return (columns as { day?: number } | null)?.day ?? 0;
}
