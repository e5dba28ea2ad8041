import * as gql from "type-graphql";
import { accessTokenById } from "../../campaign/seats/reads.js";
import type { SignInCode } from "../../campaign/seats/sign-in.js";
import { AccessTokenType } from "../../schema/seats/tokens.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, Payload, PayloadType } from "../payload.js";

@PayloadType("AccessTokenPayload", "A token after a change.")
export class AccessTokenPayload extends EventPayload<{ accessTokenId: string; token?: string }> {
  @OptionalResolver(() => gql.ID, "The id of its record.")
  id = this.field("accessTokenId");

  @OptionalResolver(
    () => String,
    "The token itself. Shown once, by `createAccessToken`, and not to a retry with the same key.",
  )
  token = this.field("token");

  @OptionalResolver(() => AccessTokenType, about("record"))
  accessToken = this.load(accessTokenById, "accessTokenId");
}

@PayloadType("SignInCodePayload", "A code that works once.")
export class SignInCodePayload extends Payload<SignInCode> {
  @OptionalResolver(
    () => String,
    "For `signIn`, or for the app's link, after `#code=`. Shown this once.",
  )
  code = this.field("code");

  @OptionalResolver(() => gql.GraphQLISODateTime, "When it lapses, if it is not used.")
  expiresAt = this.field("expiresAt");
}

@PayloadType("SignInPayload", "A device's token. A used, lapsed or unknown code is NOT_FOUND.")
export class SignInPayload extends Payload<{ token: string }> {
  @OptionalResolver(
    () => String,
    "One more token for the seat. It follows the seat's role, characters, expiry and revocation.",
  )
  token = this.field("token");
}
