import { ID, Int } from "type-graphql";
import type { Edition } from "../rules/choices.js";
import type { HouseRulesInput } from "../rules/house-rules.js";
import type { TrapDesignInput } from "../rules/traps/design.js";
import { DEFAULT_OPTIONS, MAX_OPTIONS, type TrapKnob } from "../rules/traps/tuning.js";
import { ArgsType, Defaulted, Field, Optional } from "./decorators.js";
import { PageArgs } from "./pages.js";
import { EditionEnum, HouseRulesInputType } from "./table/house-rules.js";
import { TrapDesignType } from "./traps/design.js";
import { TrapKnobEnum } from "./traps/tuning.js";

@ArgsType()
export class IdArgs {
  @Field(() => ID, "Its id.")
  id!: string;
}

@ArgsType()
export class CampaignRulesArgs {
  @Optional(() => ID, "Use this campaign's house rules, spells and magic items. It needs a token.")
  campaignId?: string | null;

  @Optional(
    () => HouseRulesInputType,
    "Lies over the campaign's house rules, or over the defaults.",
  )
  houseRules?: HouseRulesInput | null;
}

@ArgsType()
export class CataloguePageArgs extends PageArgs {
  @Optional(
    () => ID,
    "Use this campaign's catalogue, with its own spells and magic items. It needs a token.",
  )
  campaignId?: string | null;

  @Optional(
    () => EditionEnum,
    "The catalogue to search, in place of the campaign's or the default.",
  )
  edition?: Edition | null;
}

@ArgsType()
export class TuningArgs {
  @Field(() => TrapDesignType, "The trap to start from.")
  design!: TrapDesignInput;

  @Field(() => Int, "The rating to reach.")
  challengeRating!: number;

  @Field(() => [TrapKnobEnum], "What may change.")
  vary!: TrapKnob[];

  @Defaulted(() => Int, DEFAULT_OPTIONS, `How many variants to return, at most ${MAX_OPTIONS}.`)
  first!: number;
}
