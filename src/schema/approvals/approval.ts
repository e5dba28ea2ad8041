import { ID } from "type-graphql";
import { describedEnum, Field, InputType, Optional } from "../decorators.js";
import { EventInputType } from "../notes.js";

export const ApprovalEnum = describedEnum(
  "Approval",
  "Whether a player may start a saved design.",
  {
    NOT_NEEDED: "It asks no call of the GM, or the table trusts its players.",
    WAITING: "The GM has yet to decide.",
    APPROVED_ONCE: "Its author's player may start it once.",
    USED: "Its one approval was used. Saving the design again asks again, and so does a proposal.",
    APPROVED: "The GM saved it, or approved it for good.",
    DECLINED: "The GM said no. An edit asks again.",
  },
);

const DecisionEnum = describedEnum(
  "Decision",
  "The GM's answer. It holds until the design is edited.",
  {
    APPROVED_ONCE: "For one project.",
    APPROVED: "For any number of projects.",
    DECLINED:
      "Not as it stands. The memo can say why. Refused for a design that needs no approval.",
  },
);

export const ABOUT_FINGERPRINT =
  "Changes whenever the design does. A review can pass it, to approve only what was read.";

@InputType("ReviewInput", "The GM's answer on a design.")
export class ReviewInput extends EventInputType {
  @Field(() => DecisionEnum, "The answer.")
  decision!: keyof typeof DecisionEnum;

  @Optional(
    () => String,
    "The design's `fingerprint` as it was read. The review is refused if it has been edited since.",
  )
  fingerprint?: string | null;
}

@InputType("ReviewRecipeInput", "The GM's answer on a recipe.")
export class ReviewRecipeInput extends ReviewInput {
  @Field(() => ID, "The recipe.")
  recipeId!: string;
}

@InputType("ReviewTrapInput", "The GM's answer on a trap.")
export class ReviewTrapInput extends ReviewInput {
  @Field(() => ID, "The trap.")
  trapId!: string;
}
