// Writes down what the passing days did to the standing orders, in one event for each.
import { change } from "../../engine/write/effects.js";
import { balanceOf, credit, debit, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { type Copper, formatMoney } from "../../rules/money.js";
import { clear } from "../../rules/time/clearing.js";
import {
  type Account,
  isPaidOff,
  type OrderReport,
  reportOnOrder,
} from "../../rules/time/standing-orders.js";
import { describeRoute, type Ends, findEnds, touchEnds } from "./ends.js";
import { STANDING_ORDER, type StandingOrder } from "./standing-order.js";

/** Call when the purses hold all else that came in, and have yet to pay for anything else. */
export async function recordSettlements(
  write: Write,
  accounts: readonly Account<StandingOrder>[],
): Promise<void> {
  const changed = accounts.filter(
    ({ order, nextDay, instalmentsPaid }) => nextDay !== order.nextDay || instalmentsPaid > 0,
  );
  const { unit } = write.batch;
  const ownerIds = changed.flatMap(({ from, to }) => [from?.id ?? [], to?.id ?? []].flat());
  unit.expect(ownerIds, "purse");
  unit.expect(ownerIds, "character");
  unit.expect(
    changed.map(({ order }) => order.id),
    "standingOrder",
  );

  const balances = new Map<string, Copper>();
  const payments = [];
  for (const account of changed) {
    const { fromOwnerId, toOwnerId } = account.order;
    const ends = await findEnds(write, account.order);
    if (ends.from) balances.set(ends.from.id, await balanceOf(write, ends.from));
    payments.push({ fromOwnerId, toOwnerId, amount: reportOnOrder(account).paid, account, ends });
  }
  for (const { account, ends, amount } of clear(payments, balances))
    await recordSettlement(write, account, ends, amount);
}

/** `posted` is what was paid, less what was set off. */
async function recordSettlement(
  write: Write,
  account: Account<StandingOrder>,
  ends: Ends,
  posted: Copper,
): Promise<void> {
  const { order, nextDay, timesLeft, instalmentsOwed } = account;
  const archived = isPaidOff(account);
  await change(write, STANDING_ORDER, order.id, {
    nextDay,
    timesLeft,
    instalmentsOwed,
    ...(archived && { archived }),
  });
  const movements = [
    ends.from ? debit(ends.from, posted) : [],
    ends.to ? credit(ends.to, posted) : [],
  ].flat();
  await postGold(write, "STANDING_ORDER", movements, ["days"]);
  if (posted === 0) touchEnds(write, ends);
  const outcome = describe(reportOnOrder(account), ends);
  write.record(
    "STANDING_ORDER_SETTLED",
    `${order.name}: ${outcome}.${archived ? " It is paid off." : ""}`,
  );
}

function describe({ paid, owed }: OrderReport, ends: Ends): string {
  const payment = `${paid > 0 ? formatMoney(paid) : "nothing"} was paid ${describeRoute(ends)}`;
  return owed > 0 ? `${payment}, and ${formatMoney(owed)} is owed` : payment;
}
