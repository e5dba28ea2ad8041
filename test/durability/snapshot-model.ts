/** A model that undoes an event by going back to a copy of what came before it. */
export class SnapshotModel<State> {
  /** The standing events, oldest first, each with the state before it. */
  readonly history: { eventId: string; before: State }[] = [];

  constructor(
    public now: State,
    private readonly countsOf: (state: State) => number[],
  ) {}

  /** The state after `change`, or null if something would then be less than nothing. */
  after(change: (state: State) => void): State | null {
    const next = structuredClone(this.now);
    change(next);
    return this.countsOf(next).every((count) => count >= 0) ? next : null;
  }

  commit(eventId: string, state: State): void {
    this.history.push({ eventId, before: this.now });
    this.now = state;
  }

  /** Takes back the newest event, and returns its id. */
  undo(): string | undefined {
    const last = this.history.pop();
    if (last) this.now = last.before;
    return last?.eventId;
  }
}
