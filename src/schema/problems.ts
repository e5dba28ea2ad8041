import type { Notice, Problem, ProblemCode } from "../rules/problems.js";
import { describedEnum, Field, ObjectType, Optional } from "./decorators.js";
import { JsonScalar, SafeIntScalar } from "./scalars.js";
import { StandsFor } from "./typing.js";

const ProblemCodeEnum = describedEnum<ProblemCode>("ProblemCode", "The kind of a problem.", {
  INVALID_INPUT: "A value is missing or out of range.",
  NOT_FOUND: "An id names nothing that the caller can see.",
  UNKNOWN_NAME: "No spell, item or poison has this name. The message gives the nearest.",
  ILLEGAL_DESIGN: "The rules forbid this combination.",
  CHALLENGE_TOO_LOW: "The trap's Challenge Rating is below 1.",
  NOT_PROFICIENT: "The character has none of the tools or skills that serve.",
  BONUS_TOO_LOW: "The crafting bonus is too low, by `shortfall` points.",
  WRONG_SCHOOL: "A wizard's Arcana stands in for a tool only within the wizard's school.",
  SPELL_COPY_MISSING: "The character neither knows the spell nor has another source for it.",
  MISSING_SUPPLY: "An ingredient is not among the supplies, by `shortfall` pieces.",
  INSUFFICIENT_GOLD: "The purse is short, by `shortfall` copper pieces.",
  INSUFFICIENT_DOWNTIME: "The character's banked days are short, by `shortfall`.",
  CRAFT_CHECK_NEEDED: "The builder can't take 10, so the log needs a `craftCheck`.",
  COST_ABOVE_LIMIT: "The price is above `maxCost`, by `shortfall` copper pieces.",
  NEEDS_GM: "This is the GM's call, and the GM has not made it.",
  WRONG_STATE: "It can't be done as things now stand.",
  STALE: "It has changed since `expectedVersion` was read, or since it was proposed.",
  IDEMPOTENCY_CONFLICT: "The key was already used with another input.",
});

@ObjectType("Notice", "A remark on one part of a design.")
export class NoticeType extends StandsFor<Notice> {
  @Field(() => String, "The remark.")
  message!: string;

  @Field(() => [String], "The input field that it concerns.")
  path!: string[];
}

@ObjectType(
  "Problem",
  "Why something can't be done. All problems are listed at once, and nothing has changed.",
)
export class ProblemType extends StandsFor<Problem> {
  @Field(() => ProblemCodeEnum, "The kind of problem, for a program to act on.")
  code!: ProblemCode;

  @Field(
    () => String,
    "A stable key, finer than the code, such as `attunement.full`. `exampleProblems` lists them, and later releases may add more.",
  )
  reason!: string;

  @Field(
    () => JsonScalar,
    "The figures and names in the message, for a front end that words it itself. A name that ends in `Cp` is in copper.",
  )
  params!: object;

  @Field(() => String, "Names the cause, the figures and the way out, in words for a player.")
  message!: string;

  @Field(() => [String], 'The input field at fault, e.g. ["design", "spells", "0", "name"].')
  path!: string[];

  @Optional(
    () => SafeIntScalar,
    "How much is missing: copper, days or points of bonus, by the code.",
  )
  shortfall!: number | null;
}

export const ABOUT_PROBLEMS = "Everything that stands in the way. Empty on success.";

/** The base of every result that may be a refusal. */
@ObjectType("WithProblems", "An answer that may be a refusal.")
export class WithProblems<Value extends { problems: Problem[] }> extends StandsFor<Value> {
  @Field(() => [ProblemType], ABOUT_PROBLEMS)
  problems!: Problem[];
}
