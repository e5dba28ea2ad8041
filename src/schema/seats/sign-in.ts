import { ID } from "type-graphql";
import { Field, InputType, Optional } from "../decorators.js";

@InputType("CreateSignInCodeInput", "Whom a code is for.")
export class CreateSignInCodeInput {
  @Optional(
    () => ID,
    "A seat, which takes a GM, and the code lasts 7 days. When left out it is the caller's own, for a second device, and lasts 30 minutes.",
  )
  accessTokenId?: string | null;
}

@InputType("SignInInput", "A code to use up.")
export class SignInInput {
  @Field(() => String, "As `createSignInCode` gave it.")
  code!: string;
}
