import { setTimeout as sleep } from "node:timers/promises";

export type Caller = "admin" | "GM" | "player";

/** What was done on one database. */
export class Tally {
  mutations = 0;
  readonly counts: Record<string, number> = {};
  /** By mutation, then by caller. */
  private readonly verdicts: Record<string, Record<Caller, Verdicts>> = {};
  /** By mutation, then by reason. */
  readonly refusals: Partial<Record<string, Record<string, number>>> = {};

  count(what: string, by = 1) {
    this.counts[what] = this.of(what) + by;
  }

  of(what: string): number {
    return this.counts[what] ?? 0;
  }

  verdictsOn(mutation: string) {
    const none = () => ({ accepted: 0, refused: 0 });
    return (this.verdicts[mutation] ??= { admin: none(), GM: none(), player: none() });
  }

  accepted(mutation: string): number {
    return Object.values(this.verdictsOn(mutation)).reduce((sum, each) => sum + each.accepted, 0);
  }

  countMutation(mutation: string, caller: Caller, refusal?: string) {
    this.mutations += 1;
    this.count(refusal ? "refused" : `accepted, as ${caller}`);
    this.verdictsOn(mutation)[caller][refusal ? "refused" : "accepted"] += 1;
    if (!refusal) return;
    const reasons = (this.refusals[mutation] ??= {});
    reasons[refusal] = (reasons[refusal] ?? 0) + 1;
  }
}

interface Verdicts {
  accepted: number;
  refused: number;
}

export async function until(holds: () => boolean, signal: AbortSignal) {
  while (!holds()) {
    signal.throwIfAborted();
    await sleep(20);
  }
}
