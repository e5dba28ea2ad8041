import { Int } from "type-graphql";
import type { MagicItemCategory } from "../../rules/catalogue/categories.js";
import { type CustomItemInput, MAX_CUSTOM_CHARGES } from "../../rules/catalogue/custom-item.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Coins } from "../../rules/coins.js";
import type { DiceInput } from "../../rules/dice.js";
import { formatNumber } from "../../rules/wording.js";
import { EXPECTED_VERSION_OR_0 } from "../client-data.js";
import { RarityEnum } from "../crafting.js";
import { Defaulted, Field, InputType, Optional } from "../decorators.js";
import { MagicItemCategoryEnum } from "../items/catalogue.js";
import { CoinsScalar } from "../scalars.js";
import { DiceScalar } from "../traps/vocabulary.js";
import { StandsFor } from "../typing.js";
import { CampaignEventInput } from "./campaign.js";

@InputType("CustomMagicItemInput", "A magic item that the catalogues lack. Players see all of it.")
class CustomMagicItemInputType extends StandsFor<CustomItemInput> {
  @Field(() => String, "It takes the place of a catalogue's item of this name.") name!: string;
  @Field(() => RarityEnum, "Common or rarer.") rarity!: Rarity;
  @Field(() => MagicItemCategoryEnum, "Its sort.") category!: MagicItemCategory;

  @Defaulted(() => Boolean, false, "Whether it takes an attunement slot.")
  requiresAttunement!: boolean;

  @Optional(
    () => Boolean,
    "Whether using it uses it up. When left out, so for a potion, a scroll or ammunition.",
  )
  consumable?: boolean | null;

  @Optional(() => Int, `The most that it holds, up to ${formatNumber(MAX_CUSTOM_CHARGES)}.`)
  charges?: number | null;

  @Optional(() => DiceScalar, "The charges that it regains each day. None when left out.")
  rechargeDice?: DiceInput | null;

  @Optional(() => [String], "What it casts. Each takes one charge, unless a use gives a `count`.")
  spells?: string[] | null;

  @Optional(() => CoinsScalar, "By its rarity when left out.") value?: Coins | null;
  @Optional(() => String, "For its card.") description?: string | null;
}

@InputType("SaveMagicItemInput", "A magic item of the table's own.")
export class SaveMagicItemInput extends CampaignEventInput {
  @Field(() => CustomMagicItemInputType, "The item. It replaces one of the same name.")
  item!: CustomItemInput;

  @Optional(() => Int, EXPECTED_VERSION_OR_0)
  expectedVersion?: number | null;
}

@InputType("RemoveMagicItemInput", "A magic item of the table's own to remove.")
export class RemoveMagicItemInput extends CampaignEventInput {
  @Field(() => String, "Its name.") name!: string;
}
