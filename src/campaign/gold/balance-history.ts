import type { BatchRead } from "../../engine/reads/by-key.js";
import type { Event } from "../../engine/records.js";
import type { Copper } from "../../rules/money.js";
import { UnreadableInput } from "../../rules/problems.js";
import { entriesById, ledgerOf } from "./reads.js";

export const MAX_BALANCE_POINTS = 500;

export interface BalancePoint {
  ownerId: string;
  balance: Copper;
  /** These are null for a caller from whom the event is secret. */
  event: Event | null;
  at: Date | null;
  day: number | null;
}

/** By the `ledgerKey` of purses that the caller was shown. Each entry holds its running balance. */
export const balanceHistoryOfPurse: BatchRead<BalancePoint[], { points: number }> = async (
  session,
  keys,
  { points },
) => {
  if (points < 2 || points > MAX_BALANCE_POINTS) {
    throw new UnreadableInput(`\`points\` must be from 2 to ${MAX_BALANCE_POINTS}, not ${points}.`);
  }
  const samples = keys.map(ledgerOf).map(({ ownerId, entryCount }) => ({
    ownerId,
    position: { in: evenlySpaced(entryCount, Math.min(points, entryCount)) },
  }));
  const entries = await entriesById(session, samples);
  return samples.map(({ ownerId, position }) =>
    position.in
      .flatMap((each) => entries.get(`${ownerId}.${each}`) ?? [])
      .map(({ balanceAfter: balance, event }) => ({
        ownerId,
        balance,
        event,
        at: event?.at ?? null,
        day: event?.day ?? null,
      })),
  );
};
balanceHistoryOfPurse.maxBatchSize = 8;

/** From 1 to `last`, with both ends. */
function evenlySpaced(last: number, count: number): number[] {
  const step = (last - 1) / Math.max(count - 1, 1);
  return Array.from({ length: count }, (_, index) => 1 + Math.round(index * step));
}
