import { Int } from "type-graphql";
import type { Rarity } from "../rules/characters/tiers.js";
import type {
  DowntimeMode,
  Edition,
  HouseRules,
  HouseRulesInput,
  ItemRuleset,
  TrapRuleset,
} from "../rules/house-rules.js";
import type { ItemTables } from "../rules/items/rulesets/own-rows.js";
import { RarityEnum } from "./crafting.js";
import { describedEnum, Field, InputType, ObjectType, Optional } from "./decorators.js";
import { ItemTablesType } from "./items/own-rows.js";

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

const ABOUT: Record<keyof HouseRules, string> = {
  atWillTimeMultiplier: "How many times as long an at-will spell takes, from 1 to 100. Default 10.",
  chargeMultipliersStack: "A larger charge pool's multiplier comes on top of the 3. Default false.",
  catalogue: "The spells and magic items that names are looked up in. Default SRD_51.",
  itemRuleset:
    "The rules for items. Switching to SRD_52 also switches `catalogue` to it, unless that is given too. Default LETS_GET_CRAFTY.",
  itemTables: "The table's own rows. A change replaces all the rows given before. Default none.",
  openRarity:
    "Listed items up to this rarity, made as published, are not the GM's call. Null is none, and clears it. Default null.",
  trapRuleset: "The tables for traps. Default REVISED.",
  downtimeMode: "Where logged days come from. Default OPEN.",
  cancelRefundPercent: "The share of the payment that a cancelled project returns. Default 0.",
  trustPlayers: "Players may make the GM's calls. Default false.",
};

@ObjectType("HouseRules", "The choices that a table has made.")
export class HouseRulesType implements HouseRules {
  @Field(() => Int, ABOUT.atWillTimeMultiplier) atWillTimeMultiplier!: number;
  @Field(() => Boolean, ABOUT.chargeMultipliersStack) chargeMultipliersStack!: boolean;
  @Field(() => EditionEnum, ABOUT.catalogue) catalogue!: Edition;
  @Field(() => ItemRulesetEnum, ABOUT.itemRuleset) itemRuleset!: ItemRuleset;
  @Field(() => ItemTablesType, ABOUT.itemTables) itemTables!: ItemTables;
  @Optional(() => RarityEnum, ABOUT.openRarity) openRarity!: Rarity | null;
  @Field(() => TrapRulesetEnum, ABOUT.trapRuleset) trapRuleset!: TrapRuleset;
  @Field(() => DowntimeModeEnum, ABOUT.downtimeMode) downtimeMode!: DowntimeMode;
  @Field(() => Int, ABOUT.cancelRefundPercent) cancelRefundPercent!: number;
  @Field(() => Boolean, ABOUT.trustPlayers) trustPlayers!: boolean;
}

@InputType("HouseRulesInput", "House rules to change. One that is left out stays as it is.")
export class HouseRulesInputType implements HouseRulesInput {
  @Optional(() => Int, ABOUT.atWillTimeMultiplier) atWillTimeMultiplier?: number | null;
  @Optional(() => Boolean, ABOUT.chargeMultipliersStack) chargeMultipliersStack?: boolean | null;
  @Optional(() => EditionEnum, ABOUT.catalogue) catalogue?: Edition | null;
  @Optional(() => ItemRulesetEnum, ABOUT.itemRuleset) itemRuleset?: ItemRuleset | null;
  @Optional(() => ItemTablesType, ABOUT.itemTables) itemTables?: ItemTables | null;
  @Optional(() => RarityEnum, ABOUT.openRarity) openRarity?: Rarity | null;
  @Optional(() => TrapRulesetEnum, ABOUT.trapRuleset) trapRuleset?: TrapRuleset | null;
  @Optional(() => DowntimeModeEnum, ABOUT.downtimeMode) downtimeMode?: DowntimeMode | null;
  @Optional(() => Int, ABOUT.cancelRefundPercent) cancelRefundPercent?: number | null;
  @Optional(() => Boolean, ABOUT.trustPlayers) trustPlayers?: boolean | null;
}
