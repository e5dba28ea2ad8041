// The rows and small tables that `TrapTables` is made of.
import { Float, Int } from "type-graphql";
import type { Copper } from "../../rules/money.js";
import type { KindRule } from "../../rules/traps/kinds.js";
import type { Bands, BuildingByChallenge, SpellRate } from "../../rules/traps/tables/shape.js";
import type { ScaleView, SizeTableView, TablesView } from "../../rules/traps/tables/view.js";
import type {
  AttackKind,
  BypassKind,
  TrapComplexity,
  TrapKind,
  TrapReset,
  TrapSize,
  TrapTrigger,
} from "../../rules/traps/vocabulary.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { StandsFor } from "../typing.js";
import {
  AttackKindEnum,
  BypassKindEnum,
  TrapComplexityEnum,
  TrapKindEnum,
  TrapResetEnum,
  TrapSizeEnum,
  TrapTriggerEnum,
} from "./vocabulary.js";

@ObjectType("TrapBand", "A row of a table of ranges. The first row that a figure fits applies.")
export class TrapBandType extends StandsFor<Bands<number>[number]> {
  @Optional(() => Int, "The top of the range. Null in the last row, which has none.")
  atMost!: number | null;

  @Field(() => Int, "What the table gives for the range.")
  value!: number;
}

@ObjectType("TrapKindRule", "What a kind of trap may be made of.")
export class TrapKindRuleType extends StandsFor<KindRule> {
  @Field(() => TrapKindEnum, "The kind.")
  kind!: TrapKind;

  @Field(() => [TrapTriggerEnum], "The triggers that it may have.")
  triggers!: readonly TrapTrigger[];

  @Field(() => [TrapResetEnum], "The resets that it may have.")
  resets!: readonly TrapReset[];

  @Field(() => TrapResetEnum, "Its reset when the design names none.")
  defaultReset!: TrapReset;

  @Field(
    () => [String],
    "The fields of `TrapDesignInput` that it refuses, or that change neither its rating nor its price.",
  )
  unusedFields!: readonly string[];
}

@ObjectType("TrapTriggerRule", "A row of the table of triggers.")
export class TrapTriggerRuleType extends StandsFor<TablesView["triggers"][number]> {
  @Field(() => TrapTriggerEnum, "The trigger.")
  trigger!: TrapTrigger;

  @Field(() => Boolean, "Whether a mechanical trap may not have it.")
  magicOnly!: boolean;

  @Optional(
    () => MoneyType,
    "What it adds to a mechanical trap's base cost. Null if the ruleset gives no price.",
  )
  cost!: Copper | null;
}

@ObjectType("TrapResetRule", "A row of the table of resets.")
export class TrapResetRuleType extends StandsFor<TablesView["resets"][number]> {
  @Field(() => TrapResetEnum, "The reset.")
  reset!: TrapReset;

  @Field(() => MoneyType, "What it adds to the base cost. AUTOMATIC is free with a TIMED trigger.")
  cost!: Copper;
}

@ObjectType("BypassRule", "A row of the table of bypasses.")
export class BypassRuleType extends StandsFor<TablesView["bypasses"][number]> {
  @Field(() => BypassKindEnum, "The bypass.")
  kind!: BypassKind;

  @Field(() => MoneyType, "What it adds to the base cost.")
  cost!: Copper;

  @Optional(() => Int, "To find it, at that cost. Null if it is not hidden.")
  searchDc!: number | null;

  @Optional(() => Int, "To open it, at that cost. Null if it has no lock.")
  disableDc!: number | null;
}

@ObjectType("BetterBypassRule", "What higher DCs for a bypass add to the base cost.")
export class BetterBypassRuleType extends StandsFor<NonNullable<TablesView["betterBypass"]>> {
  @Field(() => MoneyType, "For each point of Search DC above 25.")
  costPerSearchPoint!: Copper;

  @Field(() => MoneyType, "For each full 5 points of Disable Device DC above 30.")
  costPerFiveDisablePoints!: Copper;
}

@ObjectType("TrapAttackRule", "A row of the table of attacks.")
export class TrapAttackRuleType extends StandsFor<TablesView["attacks"][number]> {
  @Field(() => AttackKindEnum, "The kind of attack.")
  kind!: AttackKind;

  @Field(() => Int, "The highest strength bonus that it may have.")
  maxStrengthBonus!: number;
}

@ObjectType("TrapScale", "What a DC or the attack bonus does to the base cost and the rating.")
export class TrapScaleType extends StandsFor<ScaleView> {
  @Field(() => Int, "The figure that costs nothing.")
  standard!: number;

  @Field(() => MoneyType, "Taken off for each point below that.")
  savingPerPoint!: Copper;

  @Field(() => MoneyType, "Added for each point above it.")
  costPerPoint!: Copper;

  @Optional(
    () => Int,
    "Each whole step of this many points from `standard` changes the rating by 1. Null where `challengeBands` applies.",
  )
  pointsPerChallenge!: number | null;

  @Optional(
    () => [TrapBandType],
    "The change in rating, by the figure. Null where `pointsPerChallenge` applies.",
  )
  challengeBands!: Bands<number> | null;
}

@ObjectType("PitRule", "How a pit is priced and rated, in a ruleset that has a row for it.")
export class PitRuleType extends StandsFor<NonNullable<TablesView["pit"]>> {
  @Field(() => MoneyType, "Added to the base cost for each full 10 ft.")
  costPerTenFeet!: Copper;

  @Field(() => MoneyType, "Added for spikes.")
  spikesCost!: Copper;

  @Field(() => Int, "Each full step of this depth adds 1 to the rating.")
  feetPerChallenge!: number;
}

@ObjectType("TrapSizeRule", "The figures for one size and complexity.")
class TrapSizeRuleType extends StandsFor<SizeTableView["rows"][number]> {
  @Field(() => TrapSizeEnum, "The size.")
  size!: TrapSize;

  @Field(() => TrapComplexityEnum, "The complexity.")
  complexity!: TrapComplexity;

  @Field(() => Float, "Applied to the modified base cost.")
  costMultiplier!: number;

  @Field(() => MoneyType, "The least that such a trap costs.")
  minimumCost!: Copper;

  @Field(() => Int, "To build it.")
  days!: number;

  @Field(() => Int, "Before any increase for the trigger or reset.")
  craftDc!: number;
}

@ObjectType("TrapLinkRule", "The extra time that a group takes.")
class TrapLinkRuleType extends StandsFor<SizeTableView["links"][number]> {
  @Field(
    () => TrapComplexityEnum,
    "Of its most complex part; at least DIFFICULT for a dependent group.",
  )
  complexity!: TrapComplexity;

  @Field(() => Int, "To connect the parts.")
  days!: number;
}

@ObjectType("TrapSizeTable", "Price, time and Craft DC by size and complexity.")
export class TrapSizeTableType extends StandsFor<SizeTableView> {
  @Field(() => [TrapSizeRuleType], "One for each size and complexity.")
  rows!: SizeTableView["rows"];

  @Field(() => [TrapLinkRuleType], "One for each complexity.")
  links!: SizeTableView["links"];
}

@ObjectType(
  "TrapChallengeTable",
  "Price and Craft DC by Challenge Rating, which multiplies the modified base cost.",
)
export class TrapChallengeTableType extends StandsFor<BuildingByChallenge, "by"> {
  @Field(() => MoneyType, "The least that a trap costs, for each point of its rating.")
  minimumCostPerChallenge!: Copper;

  @Field(
    () => [TrapBandType],
    "The Craft DC by rating, before any increase for the trigger or reset.",
  )
  craftDcs!: Bands<number>;

  @Field(() => Int, "A builder pays the price divided by this.")
  upfrontDivisor!: number;
}

@ObjectType("DeviceSpellRate", "What one spell in a magic device costs.")
class DeviceSpellRateType extends StandsFor<SpellRate> {
  @Field(() => MoneyType, "For each caster level × spell level.")
  cost!: Copper;

  @Field(() => Int, "Experience points, for each caster level × spell level.")
  xp!: number;

  @Field(() => Int, "How many times its components are paid for.")
  componentMultiplier!: number;
}

@ObjectType("DeviceRule", "How a magic device is priced.")
export class DeviceRuleType extends StandsFor<TablesView["device"]> {
  @Field(() => MoneyType, "Before any spell.")
  baseCost!: Copper;

  @Field(() => DeviceSpellRateType, "Without an automatic reset.")
  oneShot!: SpellRate;

  @Field(() => DeviceSpellRateType, "With an automatic reset.")
  automatic!: SpellRate;
}
