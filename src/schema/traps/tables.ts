import { Int } from "type-graphql";
import type { TrapRuleset } from "../../rules/choices.js";
import type { Copper } from "../../rules/money.js";
import type { AttackAndSave } from "../../rules/traps/conversion.js";
import type { RatedPoison } from "../../rules/traps/poisons.js";
import type { Bands } from "../../rules/traps/tables/shape.js";
import type { ScaleView, TablesView } from "../../rules/traps/tables/view.js";
import type { PoisonDelivery } from "../../rules/traps/vocabulary.js";
import { describedEnum, Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { WithProblems } from "../problems.js";
import { TrapRulesetEnum } from "../table/house-rules.js";
import { StandsFor } from "../typing.js";
import { RatedPoisonType } from "./poisons.js";
import {
  BetterBypassRuleType,
  BypassRuleType,
  DeviceRuleType,
  PitRuleType,
  TrapAttackRuleType,
  TrapBandType,
  TrapChallengeTableType,
  TrapKindRuleType,
  TrapResetRuleType,
  TrapScaleType,
  TrapSizeTableType,
  TrapTriggerRuleType,
} from "./table-rows.js";
import { PoisonDeliveryEnum } from "./vocabulary.js";

const IndependentTrapRuleEnum = describedEnum<TablesView["independentTraps"]>(
  "IndependentTrapRule",
  "How the ratings of independent traps combine.",
  {
    HALF_THE_REST: "The highest, and half the sum of the rest, rounded down.",
    ENCOUNTER_LEVEL: "As the Encounter Level of as many monsters.",
  },
);

@ObjectType("CommonTrapRules", "The figures on which all three rulesets agree.")
class CommonTrapRulesType extends StandsFor<
  TablesView["common"],
  "maxStrengthBonus" | "bypassDcs" | "spikes"
> {
  @Field(() => Int, "The average damage that adds 1 to the rating. Halves round up.")
  damagePerChallenge!: number;

  @Field(() => Int, "What liquid adds to the rating.")
  liquidChallenge!: number;

  @Field(() => Int, "What multiple targets add, unless the trap never misses.")
  multipleTargetsChallenge!: number;

  @Field(() => Int, "What pit spikes add.")
  pitSpikesChallenge!: number;

  @Field(() => Int, "What a touch attack adds.")
  touchAttackChallenge!: number;

  @Field(() => [TrapBandType], "What an onset delay adds, by its rounds.")
  onsetChallenge!: Bands<number>;

  @Field(() => Int, "The doses of poison or alchemy that an automatic reset needs.")
  automaticResetDoses!: number;

  @Field(() => Int, "What a proximity trigger adds to the Craft DC.")
  proximityCraftDcIncrease!: number;

  @Field(() => Int, "What an automatic reset adds to the Craft DC.")
  automaticCraftDcIncrease!: number;

  @Field(
    () => Int,
    "A magic trap's Search and Disable Device DCs are this and its highest spell level.",
  )
  magicBaseDc!: number;

  @Field(() => MoneyType, "For each caster level × spell level.")
  hiredCasterFee!: Copper;

  @Field(() => MoneyType, "A device takes a day for each such amount.")
  deviceCostPerDay!: Copper;

  @Field(() => Int, "A repair takes the price and days divided by this.")
  repairDivisor!: number;
}

@ObjectType("TrapTables", "One ruleset's tables: the very figures that its quotes are made from.")
export class TrapTablesType extends StandsFor<
  TablesView,
  | "triggerCosts"
  | "resetCosts"
  | "bypassCosts"
  | "lockSkill"
  | "scales"
  | "building"
  | "poisonRatings"
> {
  @Field(() => TrapRulesetEnum, "Whose tables these are.")
  ruleset!: TrapRuleset;

  @Field(() => MoneyType, "Of a mechanical trap, before its features.")
  baseCost!: Copper;

  @Field(() => [TrapTriggerRuleType], "Every trigger.")
  triggers!: TablesView["triggers"];

  @Field(() => [TrapResetRuleType], "Every reset.")
  resets!: TablesView["resets"];

  @Field(() => [BypassRuleType], "Every bypass.")
  bypasses!: TablesView["bypasses"];

  @Optional(() => BetterBypassRuleType, "Null if the ruleset gives no price for higher DCs.")
  betterBypass!: TablesView["betterBypass"];

  @Field(() => TrapScaleType, "The Search DC.")
  searchDc!: ScaleView;

  @Field(() => TrapScaleType, "The Disable Device DC.")
  disableDc!: ScaleView;

  @Field(() => TrapScaleType, "The Reflex DC.")
  reflexDc!: ScaleView;

  @Field(() => TrapScaleType, "The attack bonus.")
  attackBonus!: ScaleView;

  @Field(() => [TrapAttackRuleType], "Both kinds of attack.")
  attacks!: TablesView["attacks"];

  @Field(() => MoneyType, "What each point of strength bonus adds to the base cost.")
  costPerStrengthPoint!: Copper;

  @Field(() => MoneyType, "What never miss adds to the base cost.")
  neverMissCost!: Copper;

  @Optional(() => PitRuleType, "Null if a pit is free, and is rated by the damage of its fall.")
  pit!: TablesView["pit"];

  @Optional(() => TrapSizeTableType, "Null if the ruleset prices by Challenge Rating.")
  bySize!: TablesView["bySize"];

  @Optional(() => TrapChallengeTableType, "Null if the ruleset prices by size and complexity.")
  byChallenge!: TablesView["byChallenge"];

  @Field(() => DeviceRuleType, "The price of a magic device.")
  device!: TablesView["device"];

  @Field(
    () => Boolean,
    "Whether a magic trap's damage counts in place of its spell level when it gives more.",
  )
  damageRatesMagic!: boolean;

  @Field(
    () => [RatedPoisonType],
    "Every named poison as this ruleset rates it, with the ingested ones that no trap can use.",
  )
  poisons!: RatedPoison[];

  @Field(() => [PoisonDeliveryEnum], "The deliveries of the poisons that a trap can carry.")
  poisonDeliveries!: readonly PoisonDelivery[];

  @Field(() => [PoisonDeliveryEnum], "Those of the poisons that a gas can carry.")
  gasDeliveries!: readonly PoisonDelivery[];

  @Field(() => [TrapKindRuleType], "Every kind of trap.")
  kinds!: TablesView["kinds"];

  @Field(() => [Int], "The lowest caster level for a spell of each level, from level 0 up.")
  leastCasterLevels!: number[];

  @Field(() => IndependentTrapRuleEnum, "How a group's ratings combine.")
  independentTraps!: TablesView["independentTraps"];

  @Field(() => CommonTrapRulesType, "What is the same in every ruleset.")
  common!: TablesView["common"];
}

@ObjectType("AttackAndSave", "An attack bonus and the Reflex DC that can stand in for it.")
export class AttackAndSaveType extends WithProblems<AttackAndSave> {
  @Optional(() => Int, "Null when there are problems.")
  attackBonus!: number | null;

  @Optional(() => Int, "10 more than the bonus. Null when there are problems.")
  reflexDc!: number | null;
}
