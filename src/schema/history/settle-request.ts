import { ID } from "type-graphql";
import { Field, InputType } from "../decorators.js";

@InputType("SettleRequestInput", "A request whose answer was lost.")
export class SettleRequestInput {
  @Field(() => ID, "The campaign that it was to change.")
  campaignId!: string;

  @Field(() => String, "The key that it was sent with, by the same token.")
  idempotencyKey!: string;
}
