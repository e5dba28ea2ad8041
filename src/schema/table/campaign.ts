import { GraphQLISODateTime, ID, Int } from "type-graphql";
import type { Campaign } from "../../engine/campaign.js";
import type { CustomSpellInput } from "../../rules/catalogue/catalogue.js";
import type { HouseRules, HouseRulesInput } from "../../rules/house-rules.js";
import {
  BY_EXTERNAL_ID,
  EXPECTED_VERSION,
  EXPECTED_VERSION_OR_0,
  EXTERNAL_ID,
  NEW_EXTERNAL_ID,
  NEW_METADATA,
  VERSION,
} from "../client-data.js";
import { ArgsType, Defaulted, Field, InputType, Optional } from "../decorators.js";
import { CustomSpellInputType } from "../items/catalogue.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { BY_NAME, connectionOf, PageArgs } from "../pages.js";
import { JsonScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { HouseRulesInputType, HouseRulesType } from "./house-rules.js";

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

@ArgsType()
export class CharacterPageArgs extends ExternalIdPageArgs {
  @Optional(() => String, BY_NAME)
  name?: string | null;
}

@ArgsType()
export class RecipePageArgs extends ArchivedPageArgs {
  @Optional(() => String, BY_NAME)
  name?: string | null;
}

@InputType("CreateCampaignInput", "A new campaign.")
export class CreateCampaignInput extends EventInputType {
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
export class CampaignEventInput extends EventInputType {
  @Field(() => ID, "The campaign.")
  campaignId!: string;
}

@InputType("UpdateCampaignInput", "Changes to a campaign. A field that is left out stays as it is.")
export class UpdateCampaignInput extends CampaignEventInput {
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
export class ArchiveCampaignInput extends CampaignEventInput {
  @Defaulted(() => Boolean, true, "False brings it back.")
  archived!: boolean;
}

@InputType("DeleteCampaignInput", "A campaign to delete for good.")
export class DeleteCampaignInput {
  @Field(() => ID, "The campaign.")
  campaignId!: string;
}

@InputType("SaveSpellInput", "A spell of the table's own.")
export class SaveSpellInput extends CampaignEventInput {
  @Field(() => CustomSpellInputType, "The spell. It replaces one of the same name.")
  spell!: CustomSpellInput;

  @Optional(() => Int, EXPECTED_VERSION_OR_0)
  expectedVersion?: number | null;
}

@InputType("RemoveSpellInput", "A spell of the table's own to remove.")
export class RemoveSpellInput extends CampaignEventInput {
  @Field(() => String, "Its name.")
  name!: string;
}
