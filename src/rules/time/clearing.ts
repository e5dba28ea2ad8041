// Payments that were made day by day are written down as one total each, and no purse may go below
// zero on the way. So a payment waits for those that fund it. Where gold went round in a circle,
// none can go first, and the smallest is set off against the others.
import { type Copper, copper } from "../money.js";

export interface Payment {
  /** Null for the world outside. */
  fromOwnerId: string | null;
  toOwnerId: string | null;
  amount: Copper;
}

/**
 * The payments in an order that the purses can meet, each less what was set off. `balances` are
 * those before any payment, and all the payments together must leave none below zero.
 */
export function clear<Each extends Payment>(
  payments: readonly Each[],
  balances: ReadonlyMap<string, Copper>,
): Each[] {
  const held = new Map<string | null, number>([...balances, [null, Infinity]]);
  const waiting = new Set(payments.map((payment) => ({ ...payment })));
  const cleared: Each[] = [];

  const canMeet = ({ fromOwnerId, amount }: Payment): boolean =>
    (held.get(fromOwnerId) ?? 0) >= amount;

  function post(payment: Each): void {
    const { fromOwnerId, toOwnerId, amount } = payment;
    held.set(fromOwnerId, (held.get(fromOwnerId) ?? 0) - amount);
    held.set(toOwnerId, (held.get(toOwnerId) ?? 0) + amount);
    waiting.delete(payment);
    cleared.push(payment);
  }

  function funderOf({ fromOwnerId }: Payment): Each {
    for (const other of waiting) {
      if (other.toOwnerId === fromOwnerId && other.amount > 0) return other;
    }
    throw new RangeError(`Expected payments that ${String(fromOwnerId)} can meet.`);
  }

  for (const payment of waiting) {
    // Each payment of the chain waits for the next.
    const chain = [payment];
    for (let last = chain.at(-1); last; last = chain.at(-1)) {
      if (canMeet(last)) {
        post(last);
        chain.pop();
        continue;
      }
      const funder = funderOf(last);
      const start = chain.indexOf(funder);
      if (start < 0) chain.push(funder);
      else setOff([funder, ...chain.splice(start + 1)]);
    }
  }
  return cleared;
}

function setOff(circle: readonly Payment[]): void {
  const least = Math.min(...circle.map(({ amount }) => amount));
  for (const payment of circle) payment.amount = copper(payment.amount - least);
}
