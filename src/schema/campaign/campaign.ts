import { GraphQLISODateTime, ID, Int } from "type-graphql";
import type { Campaign } from "../../campaign/entities/campaign.js";
import type { CustomSpellInput } from "../../rules/catalogue/catalogue.js";
import type { HouseRules, HouseRulesInput } from "../../rules/house-rules.js";
import { ArgsType, Defaulted, Field, InputType, Optional } from "../decorators.js";
import { HouseRulesInputType, HouseRulesType } from "../house-rules.js";
import { CustomSpellInputType } from "../items/catalogue.js";
import { NodeType } from "../node.js";
import { connectionOf, PageArgs } from "../pages.js";
import { JsonScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { EventInputType } from "./notes.js";
import {
  BY_EXTERNAL_ID,
  EXPECTED_VERSION,
  EXPECTED_VERSION_OR_0,
  EXTERNAL_ID,
  NEW_EXTERNAL_ID,
  NEW_METADATA,
  VERSION,
} from "./client-data.js";

@NodeType("Campaign", "One table's game: its characters, gold, projects, traps and history.")
export class CampaignType extends StandsFor<
  Campaign,
  "eventCount" | "upgradePending" | "importingSince" | "calendar" | "metadata"
> {
  @Field(
    () => ID,
    "Its id, which also names the party's treasury wherever an `ownerId` is asked for.",
  )
  id!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => HouseRulesType, "The choices that the table has made.")
  houseRules!: HouseRules;

  @Field(() => Int, "Days that have passed in the game, from 0.")
  day!: number;

  @Field(() => Boolean, "An archived campaign can be read but not changed.")
  archived!: boolean;

  @Field(() => GraphQLISODateTime, "When it was made.")
  createdAt!: Date;

  @Field(() => Int, VERSION)
  version!: number;

  @Optional(() => String, EXTERNAL_ID)
  externalId!: string | null;
}

export const CampaignConnection = connectionOf("Campaign", () => CampaignType);

@ArgsType()
export class ArchivedPageArgs extends PageArgs {
  @Defaulted(() => Boolean, false, "List the archived ones instead of those in use.")
  archived!: boolean;
}

@ArgsType()
export class ExternalIdPageArgs extends ArchivedPageArgs {
  @Optional(() => String, BY_EXTERNAL_ID)
  externalId?: string | null;
}

@InputType("CreateCampaignInput", "A new campaign.")
export class CreateCampaignInputType extends EventInputType {
  @Field(() => String, "Its name.")
  name!: string;

  @Optional(() => HouseRulesInputType, "Where the table departs from the defaults.")
  houseRules?: HouseRulesInput | null;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("CampaignEventInput", "A change within a campaign.")
export class CampaignEventInputType extends EventInputType {
  @Field(() => ID, "The campaign.")
  campaignId!: string;
}

@InputType("UpdateCampaignInput", "Changes to a campaign. A field that is left out stays as it is.")
export class UpdateCampaignInputType extends CampaignEventInputType {
  @Optional(() => String, "Its new name.")
  name?: string | null;

  @Optional(() => HouseRulesInputType, "The rules to change. Paid projects keep their terms.")
  houseRules?: HouseRulesInput | null;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("ArchiveCampaignInput", "A campaign to put away or bring back.")
export class ArchiveCampaignInputType extends CampaignEventInputType {
  @Defaulted(() => Boolean, true, "False brings it back.")
  archived!: boolean;
}

@InputType("DeleteCampaignInput", "A campaign to delete for good.")
export class DeleteCampaignInputType {
  @Field(() => ID, "The campaign.")
  campaignId!: string;
}

@InputType("SaveSpellInput", "A spell of the table's own.")
export class SaveSpellInputType extends CampaignEventInputType {
  @Field(() => CustomSpellInputType, "The spell. It replaces one of the same name.")
  spell!: CustomSpellInput;

  @Optional(() => Int, EXPECTED_VERSION_OR_0)
  expectedVersion?: number | null;
}

@InputType("RemoveSpellInput", "A spell of the table's own to remove.")
export class RemoveSpellInputType extends CampaignEventInputType {
  @Field(() => String, "Its name.")
  name!: string;
}
