import * as gql from "type-graphql";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { DowntimeMode, Edition, ItemRuleset, TrapRuleset } from "../../rules/choices.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
} from "../../rules/house-rules.js";
import type { ItemTables } from "../../rules/items/rulesets/own-rows.js";
import { MAX_ASSISTANTS } from "../../rules/time/plans.js";
import { MAX_DAYS_PER_WEEK } from "../../rules/time/week.js";
import { RarityEnum } from "../crafting.js";
import { declareField, describedEnum, type FieldDecorator, ObjectType } from "../decorators.js";
import { ItemTablesType } from "../items/own-rows.js";
import { type GraphQLType, StandsFor } from "../typing.js";

export const TrapRulesetEnum = describedEnum<TrapRuleset>(
  "TrapRuleset",
  "The tables that rate and price a trap.",
  {
    REVISED: "The revision of the 3.5 rules, which prices by size and complexity.",
    SONG_AND_SILENCE: "Song and Silence, completed with the SRD's tables.",
    SRD_35: "The 3.5 System Reference Document.",
  },
);

export const ItemRulesetEnum = describedEnum<ItemRuleset>(
  "ItemRuleset",
  "The rules that price an item and say who can make it.",
  {
    LETS_GET_CRAFTY:
      "Let's Get Crafty: priced by its spells, with a crafting bonus for each rarity.",
    XANATHAR:
      "Xanathar's Guide to Everything: priced by rarity, for anyone with the tool or Arcana.",
    SRD_52:
      "The 2024 rules: priced by rarity, for those with Arcana, the tool and the item's spells.",
  },
);

export const EditionEnum = describedEnum<Edition>(
  "Edition",
  "A catalogue of spells and magic items.",
  {
    SRD_51: "SRD 5.1: the 2014 rules.",
    SRD_52: "SRD 5.2: the 2024 rules.",
  },
);

const DowntimeModeEnum = describedEnum<DowntimeMode>(
  "DowntimeMode",
  "Where logged days come from.",
  {
    OPEN: "Days are logged freely.",
    BANKED: "Days are spent from what the GM has granted.",
  },
);

/** `@HouseRule` gives it its fields, so it has none for our `@InputType` to check. */
@gql.InputType("HouseRulesInput", {
  description: "House rules to change. One that is left out stays as it is.",
})
export class HouseRulesInputType extends StandsFor<HouseRulesInput> {}

/** A field of `HouseRules`, and the nullable field of `HouseRulesInput` that changes it. */
function HouseRule<Type extends GraphQLType, Nullable extends boolean = false>(
  type: () => Type,
  about: string,
  options?: { nullable: Nullable },
): FieldDecorator<Type, NoInfer<Nullable>> {
  return (target, key) => {
    const preset = DEFAULT_HOUSE_RULES[key as keyof HouseRules];
    const description = `${about} Default ${preset instanceof Object ? "none" : String(preset)}.`;
    declareField(gql.Field, type, { description, ...options })(target, key);
    declareField(gql.Field, type, { description, nullable: true })(
      HouseRulesInputType.prototype,
      key,
    );
  };
}

@ObjectType("HouseRules", "The choices that a table has made.")
export class HouseRulesType extends StandsFor<HouseRules> {
  @HouseRule(() => gql.Int, "How many times as long an at-will spell takes, from 1 to 100.")
  atWillTimeMultiplier!: number;

  @HouseRule(() => Boolean, "A larger charge pool's multiplier comes on top of the 3.")
  chargeMultipliersStack!: boolean;

  @HouseRule(() => EditionEnum, "The spells and magic items that names are looked up in.")
  catalogue!: Edition;

  @HouseRule(
    () => ItemRulesetEnum,
    "The rules for items. Switching to SRD_52 also switches `catalogue` to it, unless that is given too.",
  )
  itemRuleset!: ItemRuleset;

  @HouseRule(
    () => ItemTablesType,
    "The table's own rows. A change replaces all the rows given before.",
  )
  itemTables!: ItemTables;

  @HouseRule(
    () => RarityEnum,
    "Listed items up to this rarity, made as published, are not the GM's call. Null is none, and clears it.",
    { nullable: true },
  )
  openRarity!: Rarity | null;

  @HouseRule(() => TrapRulesetEnum, "The tables for traps.")
  trapRuleset!: TrapRuleset;

  @HouseRule(() => DowntimeModeEnum, "Where logged days come from.")
  downtimeMode!: DowntimeMode;

  @HouseRule(() => gql.Int, `The length of a week, from 1 to ${MAX_DAYS_PER_WEEK}.`)
  daysPerWeek!: number;

  @HouseRule(() => gql.Int, "`passTime` has characters work on so many of each week's first days.")
  workdaysPerWeek!: number;

  @HouseRule(() => gql.Int, `How many may join a project's crafter, from 0 to ${MAX_ASSISTANTS}.`)
  maxAssistants!: number;

  @HouseRule(() => gql.Int, "The share of the payment that a cancelled project returns.")
  cancelRefundPercent!: number;

  @HouseRule(() => Boolean, "Players may make the GM's calls.")
  trustPlayers!: boolean;

  @HouseRule(
    () => Boolean,
    "A player's new character, a change to anything on a sheet but its name, training and recharging by hand need the GM, even with `trustPlayers`.",
  )
  lockSheets!: boolean;

  @HouseRule(() => Boolean, "Players may spend from the treasury and take from the stash.")
  sharedTreasury!: boolean;

  @HouseRule(() => Boolean, "Players buy equipment at list price with no shop.")
  openMarket!: boolean;
}
