import { Int } from "type-graphql";
import type {
  AlchemicalItem,
  Bypass,
  BypassInput,
  Pit,
  TrapAttack,
  TrapAttackInput,
  TrapDesign,
  TrapDesignInput,
  TrapSpell,
  TrapSpellInput,
} from "../../rules/traps/design.js";
import { MAX_DEPTH_FEET, MAX_SPELLS } from "../../rules/traps/limits.js";
import type { Poison } from "../../rules/traps/poison-design.js";
import type {
  AttackKind,
  BypassKind,
  TrapComplexity,
  TrapKind,
  TrapReset,
  TrapSize,
  TrapTrigger,
} from "../../rules/traps/vocabulary.js";
import { Defaulted, Field, Optional, TwoWayType } from "../decorators.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { PoisonType } from "./poisons.js";
import {
  AttackKindEnum,
  BypassKindEnum,
  DiceScalar,
  TrapComplexityEnum,
  TrapKindEnum,
  TrapResetEnum,
  TrapSizeEnum,
  TrapTriggerEnum,
} from "./vocabulary.js";

@TwoWayType("Bypass", "A way for a trap's owner to get past it.")
class BypassType extends StandsFor<Bypass, never, BypassInput> {
  @Field(() => BypassKindEnum, "A lock, a hidden switch or a hidden lock.")
  kind!: BypassKind;

  @Optional(() => Int, "To find it. 25 for a hidden one when left out.")
  searchDc!: number | null;

  @Optional(() => Int, "To open it without the key. 30 for a lock when left out.")
  disableDc!: number | null;
}

@TwoWayType("TrapAttack", "The attack roll that a trap makes.")
class TrapAttackType extends StandsFor<TrapAttack, never, TrapAttackInput> {
  @Field(() => AttackKindEnum, "Melee or ranged.")
  kind!: AttackKind;

  @Optional(() => Int, "The attack bonus. Needed for a mechanical trap.")
  bonus!: number | null;

  @Defaulted(() => Boolean, false, "It only has to touch the target.")
  touch!: boolean;

  @Optional(() => DiceScalar, "Attacks on each target; one when left out.")
  count!: string | null;

  @Defaulted(() => Int, 0, "Added to each hit's damage: at most 4 ranged, 8 melee.")
  strengthBonus!: number;
}

@TwoWayType("Pit", "A hole to fall into.")
class PitType extends StandsFor<Pit> {
  @Field(() => Int, `At most ${MAX_DEPTH_FEET}. The fall deals 1d6 for each full 10 ft.`)
  depthFeet!: number;

  @Defaulted(() => Boolean, false, "1d4 spikes attack whoever falls in.")
  spikes!: boolean;

  @Defaulted(() => Boolean, false, "A wide mouth, which suggests a LARGE trap.")
  wide!: boolean;
}

@TwoWayType("AlchemicalItem", "Alchemist's fire, a tanglefoot bag or the like, built into a trap.")
class AlchemicalItemType extends StandsFor<AlchemicalItem> {
  @Field(() => String, "What it is called.")
  name!: string;

  @Field(() => CoinsScalar, "Of one.")
  price!: string;

  @Defaulted(() => Int, 0, "The level of the spell that it acts like, which it adds to the rating.")
  mimicsSpellLevel!: number;
}

@TwoWayType("TrapSpell", "A 3.x spell in a magic trap. Its name is never looked up.")
export class TrapSpellType extends StandsFor<TrapSpell, never, TrapSpellInput> {
  @Field(() => String, "What it is called.")
  name!: string;

  @Field(() => Int, "From 0 to 9.")
  level!: number;

  @Field(() => Int, "The level at which it is cast.")
  casterLevel!: number;

  @Optional(() => CoinsScalar, "The material components of one casting.")
  componentCost!: string | null;

  @Defaulted(() => Boolean, false, "It senses the victim, and is not the trap's effect.")
  inTrigger!: boolean;

  @Defaulted(() => Boolean, false, "Cast by a hired NPC.")
  hired!: boolean;

  @Optional(() => Int, "For a spell trap's save DC. Half the spell's level when left out.")
  casterAbilityModifier!: number | null;
}

@TwoWayType("TrapDesign", "What a trap is made of. One that is read back can be sent again.")
export class TrapDesignType extends StandsFor<TrapDesign, never, TrapDesignInput> {
  @Field(() => String, "What the trap is called.")
  name!: string;

  @Defaulted(() => TrapKindEnum, "MECHANICAL", "What makes it work.")
  kind!: TrapKind;

  @Defaulted(() => TrapTriggerEnum, "LOCATION", "What springs it.")
  trigger!: TrapTrigger;

  @Optional(
    () => TrapResetEnum,
    "MANUAL for a mechanical trap when left out, NONE for a magic one.",
  )
  reset!: TrapReset | null;

  @Optional(() => BypassType, "A way for its owner to get past it.")
  bypass!: Bypass | null;

  @Optional(
    () => Int,
    "To find a mechanical trap; 20 when left out. A magic trap's follows from its spells.",
  )
  searchDc!: number | null;

  @Optional(
    () => Int,
    "To disable a mechanical trap; 20 when left out. A magic trap's follows from its spells.",
  )
  disableDc!: number | null;

  @Optional(() => TrapAttackType, "Its attack roll, if it makes one.")
  attack!: TrapAttack | null;

  @Optional(() => Int, "The Reflex save that avoids it, if it allows one.")
  reflexDc!: number | null;

  @Optional(() => DiceScalar, "Of one hit, without the strength bonus and without a pit's fall.")
  damage!: string | null;

  @Defaulted(
    () => Boolean,
    false,
    "The damage is not its purpose, and counts half toward the rating.",
  )
  incidentalDamage!: boolean;

  @Optional(() => PitType, "Its pit, if it has one.")
  pit!: Pit | null;

  @Defaulted(() => Boolean, false, "It can catch more than one creature.")
  multipleTargets!: boolean;

  @Defaulted(() => Boolean, false, "It makes no attack and allows no save. Needs `onsetRounds`.")
  neverMiss!: boolean;

  @Defaulted(() => Boolean, false, "Its victims may drown.")
  liquid!: boolean;

  @Defaulted(() => Boolean, false, "It releases an inhaled poison.")
  gas!: boolean;

  @Optional(() => Int, "The delay between springing and harm.")
  onsetRounds!: number | null;

  @Optional(() => String, "A poison of the catalogue, by name.")
  poison!: string | null;

  @Optional(() => PoisonType, "A home-made poison, in place of `poison`.")
  customPoison!: Poison | null;

  @Optional(() => AlchemicalItemType, "An alchemical item that it sets off.")
  alchemicalItem!: AlchemicalItem | null;

  @Defaulted(() => [TrapSpellType], [], `A magic trap's spells, at most ${MAX_SPELLS}.`)
  spells!: TrapSpell[];

  @Optional(() => TrapSizeEnum, "Suggested from the design when left out.")
  size!: TrapSize | null;

  @Optional(() => TrapComplexityEnum, "Suggested from the design when left out.")
  complexity!: TrapComplexity | null;

  @Optional(() => Int, "The GM's building time, in place of the table's.")
  days!: number | null;
}
