import type { Character } from "../../campaign/characters/character.js";
import { type CampaignForecast, partyAtLeisure } from "../../campaign/time/reads.js";
import { inTurns } from "../../db/time-slice.js";
import { forecast, partyAround, type Prospect } from "../../rules/time/forecast.js";
import { ForecastType } from "../../schema/time/forecast.js";
import type { Context } from "../context.js";
import { FieldsOf, OptionalResolver, Resolver } from "../decorators.js";
import { ABOUT_DATE, dateOf } from "./dates.js";

/** Ten years of one character, project or standing order. */
const COST_PER_PART = 40;

export async function forecastFor(
  context: Context,
  { id, campaignId }: Character,
  prospect: Prospect,
): Promise<CampaignForecast | null> {
  const party = await context.loadRequired(partyAtLeisure, campaignId);
  // The character may have been archived or hidden since it was read.
  if (!party.characters.some((each) => each.id === id)) return null;
  const near = partyAround(party, id);
  context.hooks.charge(
    COST_PER_PART * (near.characters.length + near.projects.length + near.orders.length),
  );
  return { ...(await inTurns(forecast(near, id, prospect))), campaignId };
}

@Resolver(() => ForecastType)
export class ForecastResolver extends FieldsOf<CampaignForecast> {
  @OptionalResolver(() => String, `\`affordableOn\` ${ABOUT_DATE}`)
  affordableDate = dateOf((each: CampaignForecast) => [each.campaignId, each.affordableOn]);

  @OptionalResolver(() => String, `\`finishesOn\` ${ABOUT_DATE}`)
  finishDate = dateOf((each: CampaignForecast) => [each.campaignId, each.finishesOn]);
}
