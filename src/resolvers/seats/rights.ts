import { type Rights, rightsOf } from "../../campaign/seats/rights.js";
import { known } from "../../engine/access/identify.js";
import type { Campaign } from "../../engine/campaign.js";
import { Root } from "../../schema/decorators.js";
import { RightsType } from "../../schema/seats/rights.js";
import { CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, Resolver } from "../decorators.js";

@Resolver(() => CampaignType)
export class CampaignRightsResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => RightsType, "What the caller may do in it.")
  rights(@Root() campaign: Campaign, @Ctx() { session }: Context): Rights {
    return rightsOf(known(session.caller), campaign);
  }
}
