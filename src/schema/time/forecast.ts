import { Int } from "type-graphql";
import type { CampaignForecast } from "../../campaign/time/reads.js";
import type { Copper } from "../../rules/money.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { StandsFor } from "../typing.js";

@ObjectType(
  "Forecast",
  "What `passTime` would do if everyone stays at leisure and follows their plan, going by what the caller may see. A day more than ten years off is null.",
)
export class ForecastType extends StandsFor<CampaignForecast, "campaignId"> {
  @Field(() => MoneyType, "What the purse lacks today.")
  shortfall!: Copper;

  @Optional(() => Int, "The first day at whose end the purse holds the price, which may be today.")
  affordableOn!: number | null;

  @Optional(
    () => Int,
    "When it ends, if it is started then and put first in the plan. Null if it needs Craft checks, which passing time doesn't roll.",
  )
  finishesOn!: number | null;
}
