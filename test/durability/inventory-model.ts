// The party's things as simply as they can be told: gems by the count, and wands by their charges.

export const FULL_CHARGES = 7;
/** The mean of 1d6 + 1, rounded down. */
export const DAILY_CHARGES = 4;

export interface Holdings {
  gems: Record<string, number>;
  /** Those that somebody holds, by id. */
  wands: Record<string, { owner: string; charges: number }>;
}

export class InventoryModel {
  now: Holdings;
  /** The standing events, oldest first, each with what was held before it. */
  readonly history: { eventId: string; before: Holdings }[] = [];

  constructor(owners: readonly string[]) {
    this.now = { gems: Object.fromEntries(owners.map((owner) => [owner, 0])), wands: {} };
  }

  /** What would be held after `change`, or null if that is less than nothing. */
  after(change: (holdings: Holdings) => void): Holdings | null {
    const next = structuredClone(this.now);
    change(next);
    const counts = [
      ...Object.values(next.gems),
      ...Object.values(next.wands).map(({ charges }) => charges),
    ];
    return counts.every((count) => count >= 0) ? next : null;
  }

  commit(eventId: string, holdings: Holdings): void {
    this.history.push({ eventId, before: this.now });
    this.now = holdings;
  }

  /** Takes back the newest event, and returns its id. */
  undo(): string | undefined {
    const last = this.history.pop();
    if (last) this.now = last.before;
    return last?.eventId;
  }
}
