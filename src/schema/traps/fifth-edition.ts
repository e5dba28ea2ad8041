import { Float, Int } from "type-graphql";
import type { Ability } from "../../rules/characters/abilities.js";
import type { Ruling } from "../../rules/quotes.js";
import { fifthEditionOdds } from "../../rules/traps/fifth-edition/odds.js";
import { type TrapSeverity, trapSeverity } from "../../rules/traps/fifth-edition/severity.js";
import type { FifthEditionTrap } from "../../rules/traps/fifth-edition/trap.js";
import type { Target, TrapOdds } from "../../rules/traps/odds.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { AbilityEnum } from "../crafting.js";
import { Arg, describedEnum, Field, ObjectType, Optional, Root } from "../decorators.js";
import { RulingType } from "../quotes.js";
import { StandsFor } from "../typing.js";
import { ABOUT_ODDS, TargetInputType, TrapOddsType } from "./odds.js";

export type ConvertedTrap = FifthEditionTrap & { quote: TrapQuote };

const TrapSeverityEnum = describedEnum<TrapSeverity>(
  "TrapSeverity",
  "How hard a trap hits a fifth-edition party.",
  {
    SETBACK: "It stings.",
    DANGEROUS: "It leaves a character badly hurt.",
    DEADLY: "It may well kill.",
  },
);

@ObjectType("FifthEditionTrap", "A trap in fifth-edition terms. No price changes.")
export class FifthEditionTrapType extends StandsFor<ConvertedTrap, "quote"> {
  @Optional(() => Int, "Of the Dexterity save, or of a magic trap's spell.")
  saveDc!: number | null;

  @Optional(
    () => AbilityEnum,
    "Of that save. Null if there is none, or if no table has its spell's.",
  )
  saveAbility!: Ability | null;

  @Optional(() => Int, "Of the Constitution save against its poison.")
  poisonSaveDc!: number | null;

  @Optional(() => AbilityEnum, "Of the save against its poison.")
  poisonSaveAbility!: Ability | null;

  @Optional(() => Int, "Of its attack. Null if it makes no roll, or only with a pit's spikes.")
  attackBonus!: number | null;

  @Field(() => Int, "Of the Perception or Investigation check to find it.")
  detectDc!: number;

  @Field(() => Int, "Of the check with thieves' tools, or with Arcana for a magic trap.")
  disarmDc!: number;

  @Field(() => Float, "The same as the quote's.")
  averageDamage!: number;

  @Field(
    () => TrapSeverityEnum,
    "By its average damage, and by its rating too if it does more than damage.",
  )
  severity(
    @Root() trap: ConvertedTrap,
    @Arg("level", () => Int, "The party's level, from 1 to 20.") level: number,
  ): TrapSeverity {
    return trapSeverity(trap.quote, level);
  }

  @Optional(() => TrapOddsType, `By these DCs and bonuses. ${ABOUT_ODDS}`, { cost: 1_000 })
  odds(
    @Root() { quote }: ConvertedTrap,
    @Arg("target", () => TargetInputType, "Who springs it.") target: Target,
  ): TrapOdds | null {
    return fifthEditionOdds(quote, target);
  }

  @Field(() => String, "One line of plain text, with its severity at every level.")
  statBlock!: string;

  @Field(() => [RulingType], "The readings that the conversion depends on.")
  rulings!: Ruling[];
}
