import { Float, Int } from "type-graphql";
import type { Ruling } from "../../rules/quotes.js";
import { type TrapSeverity, trapSeverity } from "../../rules/traps/fifth-edition/severity.js";
import type { FifthEditionTrap } from "../../rules/traps/fifth-edition/trap.js";
import { Arg, describedEnum, Field, ObjectType, Optional, Root } from "../decorators.js";
import { RulingType } from "../quotes.js";
import { StandsFor } from "../typing.js";

const TrapSeverityEnum = describedEnum<TrapSeverity>(
  "TrapSeverity",
  "How hard a trap's damage hits a fifth-edition party.",
  {
    SETBACK: "It stings.",
    DANGEROUS: "It leaves a character badly hurt.",
    DEADLY: "It may well kill.",
  },
);

@ObjectType("FifthEditionTrap", "A trap in fifth-edition terms. No price changes.")
export class FifthEditionTrapType extends StandsFor<FifthEditionTrap> {
  @Optional(() => Int, "Of the Dexterity save, or of a magic trap's spell.")
  saveDc!: number | null;

  @Optional(() => Int, "Of the Constitution save against its poison.")
  poisonSaveDc!: number | null;

  @Optional(() => Int, "Of its attack. Null if it makes no roll, or only with a pit's spikes.")
  attackBonus!: number | null;

  @Field(() => Int, "Of the Perception or Investigation check to find it.")
  detectDc!: number;

  @Field(() => Int, "Of the check with thieves' tools, or with Arcana for a magic trap.")
  disarmDc!: number;

  @Field(() => Float, "The same as the quote's.")
  averageDamage!: number;

  @Field(() => TrapSeverityEnum, "By its average damage alone, so a trap with none is a setback.")
  severity(
    @Root() trap: FifthEditionTrap,
    @Arg("level", () => Int, "The party's level, from 1 to 20.") level: number,
  ): TrapSeverity {
    return trapSeverity(trap, level);
  }

  @Field(() => String, "One line of plain text, with its severity at every level.")
  statBlock!: string;

  @Field(() => [RulingType], "The readings that the conversion depends on.")
  rulings!: Ruling[];
}
