import { z } from "zod";
import type * as rows from "../../db/models.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import {
  actsFor,
  mayDrawOn,
  mustBeAllowed,
  mustBeGm,
  mustDrawOn,
} from "../../engine/access/policy.js";
import { toCopper } from "../../engine/records.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { find, findOwner, type Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { parseCoins } from "../../rules/coins.js";
import { issueOf } from "../../rules/issues.js";
import { formatMoney } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import {
  amountOwed,
  MAX_DAYS_BETWEEN_INSTALMENTS,
  MAX_INSTALMENT,
  MAX_INSTALMENTS,
} from "../../rules/time/standing-orders.js";
import { coinsText, nameText, orNull, wholeNumber } from "../../rules/validation.js";
import { counted } from "../../rules/wording.js";
import type {
  CreateStandingOrderInput,
  StandingOrderInput,
} from "../../schema/standing-orders/standing-order.js";
import { findCharacter } from "../characters/find.js";
import { describeRoute, findEnds, touchEnds } from "./ends.js";
import { STANDING_ORDER } from "./standing-order.js";

const termsSchema = z.object({
  name: nameText(),
  amount: coinsText
    .transform((coins) => parseCoins(coins))
    .refine((amount) => amount > 0, issueOf("input.amountZero", {}))
    .refine(
      (amount) => amount <= MAX_INSTALMENT,
      issueOf("input.amountTooHigh", { maxCp: MAX_INSTALMENT }),
    ),
  everyDays: wholeNumber(1, MAX_DAYS_BETWEEN_INSTALMENTS),
  times: orNull(wholeNumber(1, MAX_INSTALMENTS)),
});

export const createStandingOrder = command({
  name: "createStandingOrder",
  role: "PLAYER",
  proposable: true,
  campaign: "campaignId",
  async apply(write, input: CreateStandingOrderInput) {
    const from = await findEnd(write, input, "fromOwnerId");
    if (from) {
      mustDrawOn(write.caller, write.campaign, from.id, "pay from their own characters' purses");
    } else mustBeGm(write.caller, "grant an income");
    const to = await findEnd(write, input, "toOwnerId");
    write.require(from !== null || to !== null, "order.noPurse", {}, ["fromOwnerId"]);
    write.require(!from || from.id !== to?.id, "gold.samePurse", {}, ["toOwnerId"]);
    const { name, amount, everyDays, times } = write.valid(termsSchema, input);

    const standingOrderId = await create(write, STANDING_ORDER, {
      name,
      fromOwnerId: from?.id ?? null,
      toOwnerId: to?.id ?? null,
      amountCp: amount,
      everyDays,
      nextDay: write.campaign.day + everyDays,
      timesLeft: times,
    });
    touchEnds(write, { from, to });
    const period = everyDays === 1 ? "day" : counted(everyDays, "day");
    const end = times === null ? "" : `, ${counted(times, "time")}`;
    const terms = `${formatMoney(amount)} ${describeRoute({ from, to })} every ${period}${end}`;
    write.record("STANDING_ORDER_CREATED", `${name} was set up: ${terms}.`);
    return { standingOrderId };
  },
});

export const endStandingOrder = command({
  name: "endStandingOrder",
  role: "PLAYER",
  proposable: true,
  campaign: "standingOrderId",
  async apply(write, { standingOrderId }: StandingOrderInput) {
    const order = await find(write, STANDING_ORDER, standingOrderId, ["standingOrderId"]);
    if (order.archived) write.report(problem("order.ended", order, ["standingOrderId"]));
    else mustBeFreeToEnd(write, order);
    write.stopIfRefused();
    await change(write, STANDING_ORDER, order.id, {
      nextDay: null,
      timesLeft: 0,
      instalmentsOwed: 0,
      archived: true,
    });
    touchEnds(write, await findEnds(write, order));
    const owed = amountOwed({ ...order, amount: toCopper(order.amountCp) });
    const forgiven = owed > 0 ? `, and the ${formatMoney(owed)} owed was forgiven` : "";
    write.record("STANDING_ORDER_ENDED", `${order.name} was ended${forgiven}.`);
    return { standingOrderId };
  },
});

/** A character or the party. Null is the world outside. */
async function findEnd(
  write: Write,
  input: CreateStandingOrderInput,
  field: "fromOwnerId" | "toOwnerId",
): Promise<Owner | null> {
  const id = input[field];
  if (id == null) return null;
  const owner = await (id === write.campaign.id ? findOwner : findCharacter)(write, id, [field]);
  write.requireActive(owner, [field]);
  return owner;
}

/** Ending forgives a debt, which the debtor can't do. */
function mustBeFreeToEnd({ caller, campaign }: Write, order: rows.StandingOrder): void {
  const { fromOwnerId: payerId, toOwnerId } = order;
  const isDebt = payerId !== null && (order.instalmentsOwed > 0 || order.timesLeft !== null);
  const mayEnd = (party: KnownCaller): boolean =>
    actsFor(party, toOwnerId) || (!isDebt && mayDrawOn(party, campaign, payerId));
  const rule = isDebt
    ? `${order.name} is a debt, which only the GM or the one who is paid may forgive.`
    : "A player may only end the standing orders of their own characters.";
  mustBeAllowed(caller, mayEnd, rule);
}
