import { GraphQLISODateTime, ID, Int } from "type-graphql";
import type { AccessToken } from "../../campaign/seats/reads.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { EXPECTED_VERSION, VERSION } from "../client-data.js";
import { Defaulted, describedEnum, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { StandsFor } from "../typing.js";

export const RoleEnum = describedEnum("Role", "What a campaign's token may do.", {
  GM: "Sees and rules everything in one campaign.",
  PLAYER: "Reads the party, and acts for the token's characters.",
  OBSERVER: "Reads what a player with no character does, and changes nothing.",
});
export type Role = keyof typeof RoleEnum;

@ObjectType("Viewer", "Who a token belongs to.")
export class ViewerType extends StandsFor<KnownCaller, "id" | "role"> {
  @Field(() => String, "The token's label, which events record as their actor.")
  label!: string;
}

@NodeType("AccessToken", "A token's record. The token itself is shown once, when it is made.")
export class AccessTokenType extends StandsFor<
  AccessToken,
  "campaignId" | "sequence" | "characterIds"
> {
  @Field(() => ID, "Its id, which is not the token.")
  id!: string;

  @Field(() => RoleEnum, "What it may do.")
  role!: Role;

  @Field(() => String, "Whose it is.")
  label!: string;

  @Field(() => GraphQLISODateTime, "When it was made.")
  createdAt!: Date;

  @Optional(() => GraphQLISODateTime, "When it stops working. Null if it never does.")
  expiresAt!: Date | null;

  @Optional(() => GraphQLISODateTime, "When it was revoked, if it was.")
  revokedAt!: Date | null;

  @Field(() => Int, VERSION)
  version!: number;
}

export const AccessTokenConnection = connectionOf("AccessToken", () => AccessTokenType);

@InputType("CreateAccessTokenInput", "A new token.")
export class CreateAccessTokenInput extends EventInputType {
  @Field(() => ID, "The one campaign that it opens.")
  campaignId!: string;

  @Field(() => RoleEnum, "What it may do.")
  role!: Role;

  @Field(() => String, "Whose it is. Events show this to the whole table.")
  label!: string;

  @Defaulted(() => [ID], [], "The characters that a player's token acts for.")
  characterIds!: string[];

  @Optional(
    () => GraphQLISODateTime,
    "When it stops working. That is no later than the caller's own token does, and just then when left out.",
  )
  expiresAt?: Date | null;
}

@InputType("AccessTokenInput", "A token, by the id of its record.")
export class AccessTokenInput extends EventInputType {
  @Field(() => ID, "The id of its record.")
  accessTokenId!: string;
}

@InputType("UpdateAccessTokenInput", "Changes to a token. A field that is left out stays as it is.")
export class UpdateAccessTokenInput extends AccessTokenInput {
  @Optional(() => String, "Its new label.")
  label?: string | null;

  @Optional(() => [ID], "All the characters that it acts for from now on.")
  characterIds?: string[] | null;

  @Optional(
    () => GraphQLISODateTime,
    "When it stops working, even if it already has. Null for never. No later than the caller's own token does.",
  )
  expiresAt?: Date | null;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;

  @Defaulted(
    () => Boolean,
    false,
    "Ends every token and code that the seat has, as after a lost phone. `createSignInCode` then lets its holder in again.",
  )
  signOutDevices?: boolean;
}
