import { Int } from "type-graphql";
import type { ChallengeLine } from "../../rules/traps/challenge-lines.js";
import { Field, ObjectType } from "../decorators.js";
import { StandsFor } from "../typing.js";

@ObjectType("ChallengeLine", "One step of a Challenge Rating. The lines add up to it.")
export class ChallengeLineType extends StandsFor<ChallengeLine> {
  @Field(() => String, 'A stable id of the rule applied, e.g. "trap.challenge.damage".')
  rule!: string;

  @Field(() => String, "The step in words.")
  label!: string;

  @Field(() => Int, "What it adds to the rating; it may be negative.")
  change!: number;
}
