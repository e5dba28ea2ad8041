// Payments that repeat: wages, rent, a tithe, an estate's income, a loan's instalments.
import { type Copper, copper, gp } from "../money.js";

export const MAX_INSTALMENT = gp(1_000_000);
export const MAX_INSTALMENTS = 1_000_000;
export const MAX_DAYS_BETWEEN_INSTALMENTS = 100_000;

export interface Purse {
  id: string;
  balance: Copper;
}

/** What the passing days change in an order. */
export interface Schedule {
  /** Null once the last instalment has fallen due. */
  nextDay: number | null;
  /** The instalments that are yet to fall due. Null if there is no end to them. */
  timesLeft: number | null;
  instalmentsOwed: number;
}

export interface OrderTerms extends Schedule {
  /** Null for the world outside. */
  fromOwnerId: string | null;
  toOwnerId: string | null;
  amount: Copper;
  everyDays: number;
}

/** An order, as the days leave it. */
export interface Account<Order = OrderTerms> extends Schedule {
  order: Order;
  /** Null for the world outside. Undefined for an archived character, whose purse is shut. */
  from: Purse | null | undefined;
  to: Purse | null | undefined;
  instalmentsPaid: number;
}

export function openAccounts<Order extends OrderTerms>(
  orders: readonly Order[],
  purses: readonly Purse[],
): Account<Order>[] {
  const byId = new Map(purses.map((purse) => [purse.id, purse]));
  return orders.map((order) => ({
    order,
    from: order.fromOwnerId === null ? null : byId.get(order.fromOwnerId),
    to: order.toOwnerId === null ? null : byId.get(order.toOwnerId),
    nextDay: order.nextDay,
    timesLeft: order.timesLeft,
    instalmentsOwed: order.instalmentsOwed,
    instalmentsPaid: 0,
  }));
}

/** The day's instalment falls due, and then as many whole instalments are paid as the purse holds. */
export function settle(account: Account, day: number): void {
  if (account.nextDay !== null && account.nextDay <= day) fallDue(account, account.nextDay, day);
  const { from, to, instalmentsOwed } = account;
  if (instalmentsOwed === 0 || from === undefined || to === undefined) return;
  const { amount } = account.order;
  const count = Math.min(instalmentsOwed, from ? Math.floor(from.balance / amount) : Infinity);
  if (count === 0) return;
  if (from) from.balance = copper(from.balance - count * amount);
  if (to) to.balance = copper(to.balance + count * amount);
  account.instalmentsOwed -= count;
  account.instalmentsPaid += count;
}

/** More than one falls due only where days went by while the order was ended, and that was undone. */
function fallDue(account: Account, firstDay: number, day: number): void {
  const { everyDays } = account.order;
  const count = Math.min(
    Math.floor((day - firstDay) / everyDays) + 1,
    account.timesLeft ?? Infinity,
  );
  account.instalmentsOwed += count;
  if (account.timesLeft !== null) account.timesLeft -= count;
  account.nextDay = account.timesLeft === 0 ? null : firstDay + count * everyDays;
}

export function isPaidOff({ nextDay, instalmentsOwed }: Schedule): boolean {
  return nextDay === null && instalmentsOwed === 0;
}

/** It stops at the most that a number can hold exactly, which takes many thousands of years. */
export function amountOwed(order: Pick<OrderTerms, "amount" | "instalmentsOwed">): Copper {
  return copper(Math.min(order.amount * order.instalmentsOwed, Number.MAX_SAFE_INTEGER));
}

export interface OrderReport {
  standingOrderId: string;
  paid: Copper;
  owed: Copper;
}

export function reportOnOrder(account: Account<OrderTerms & { id: string }>): OrderReport {
  const { order, instalmentsPaid, instalmentsOwed } = account;
  return {
    standingOrderId: order.id,
    paid: copper(order.amount * instalmentsPaid),
    owed: amountOwed({ amount: order.amount, instalmentsOwed }),
  };
}
