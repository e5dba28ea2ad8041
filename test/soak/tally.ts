import { setTimeout as sleep } from "node:timers/promises";

export type Verdict = "admin" | "GM" | "player" | "refused";

/** What was done on one database. */
export class Tally {
  mutations = 0;
  readonly counts: Record<string, number> = {};
  /** By mutation: how often it was accepted from each kind of caller, or refused. */
  readonly verdicts: Record<string, Record<Verdict, number>> = {};

  count(what: string, by = 1) {
    this.counts[what] = this.of(what) + by;
  }

  of(what: string): number {
    return this.counts[what] ?? 0;
  }

  countMutation(mutation: string, verdict: Verdict) {
    this.mutations += 1;
    this.count(
      verdict === "refused"
        ? "refused, as the model said"
        : `accepted from ${verdict === "player" ? "a" : "the"} ${verdict}`,
    );
    (this.verdicts[mutation] ??= { admin: 0, GM: 0, player: 0, refused: 0 })[verdict] += 1;
  }
}

export async function until(holds: () => boolean, signal: AbortSignal) {
  while (!holds()) {
    signal.throwIfAborted();
    await sleep(10);
  }
}
