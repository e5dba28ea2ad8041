import { ID, Int } from "type-graphql";
import type { StandingOrder } from "../../campaign/standing-orders/standing-order.js";
import type { Coins } from "../../rules/coins.js";
import { type Copper, formatMoney } from "../../rules/money.js";
import {
  amountOwed,
  MAX_DAYS_BETWEEN_INSTALMENTS,
  MAX_INSTALMENT,
  type OrderReport,
} from "../../rules/time/standing-orders.js";
import { formatNumber } from "../../rules/wording.js";
import { Field, InputType, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";

@NodeType(
  "StandingOrder",
  "A payment that repeats as time passes: wages, rent, a tithe, an estate's income or a loan's instalments.",
)
export class StandingOrderType extends StandsFor<
  StandingOrder,
  "campaignId" | "sequence" | "secretId" | "fromOwnerId" | "toOwnerId" | "instalmentsOwed"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => MoneyType, "One instalment.")
  amount!: Copper;

  @Field(() => Int, "The days from one instalment to the next.")
  everyDays!: number;

  @Optional(() => Int, "When the next falls due. Null once the last instalment has.")
  nextDay!: number | null;

  @Optional(() => Int, "The instalments that are yet to fall due. Null if it has no set end.")
  timesLeft!: number | null;

  @Field(() => MoneyType, "The instalments that have fallen due and are not yet paid.")
  owed(@Root() order: StandingOrder): Copper {
    return amountOwed(order);
  }

  @Field(() => Boolean, "It is paid off, or was ended.")
  archived!: boolean;
}

export const StandingOrderConnection = connectionOf("StandingOrder", () => StandingOrderType);

@ObjectType("StandingOrderReport", "What became of one standing order in the days that passed.")
export class StandingOrderReportType extends StandsFor<OrderReport, "standingOrderId"> {
  @Field(() => MoneyType, "In those days, arrears included.")
  paid!: Copper;

  @Field(() => MoneyType, "At their end.")
  owed!: Copper;
}

const END = "A character, or a campaign for the party's treasury. Left out, the world outside";

@InputType(
  "CreateStandingOrderInput",
  "It falls due every so many days from today, whoever is at leisure, after that day's lifestyles and work, oldest order first. An instalment that the purse can't meet in full is owed, and is paid on the first day that it can be.",
)
export class CreateStandingOrderInput extends CampaignEventInput {
  @Field(() => String, "What it is for.")
  name!: string;

  @Optional(() => ID, `Who pays. ${END}, which takes the GM.`)
  fromOwnerId?: string | null;

  @Optional(() => ID, `Who is paid. ${END}.`)
  toOwnerId?: string | null;

  @Field(() => CoinsScalar, `One instalment, up to ${formatMoney(MAX_INSTALMENT)}.`)
  amount!: Coins;

  @Field(() => Int, `From 1 to ${formatNumber(MAX_DAYS_BETWEEN_INSTALMENTS)}.`)
  everyDays!: number;

  @Optional(() => Int, "How many instalments. It has no end when left out.")
  times?: number | null;
}

@InputType("StandingOrderInput", "A standing order.")
export class StandingOrderInput extends EventInputType {
  @Field(() => ID, "The standing order.")
  standingOrderId!: string;
}
