// The party's things as simply as they can be told: gems by the count, and wands by their charges.
import { SnapshotModel } from "./snapshot-model.js";

export const FULL_CHARGES = 7;
/** The mean of 1d6 + 1, rounded down. */
export const DAILY_CHARGES = 4;

export interface Holdings {
  gems: Record<string, number>;
  /** Those that somebody holds, by id. */
  wands: Record<string, { owner: string; charges: number }>;
}

export function nothingHeld(owners: readonly string[]): Holdings {
  return { gems: Object.fromEntries(owners.map((owner) => [owner, 0])), wands: {} };
}

export function countsOf({ gems, wands }: Holdings): number[] {
  return [...Object.values(gems), ...Object.values(wands).map(({ charges }) => charges)];
}

export class InventoryModel extends SnapshotModel<Holdings> {
  constructor(owners: readonly string[]) {
    super(nothingHeld(owners), countsOf);
  }
}
