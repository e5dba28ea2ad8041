import * as gql from "type-graphql";
import { accessTokenById } from "../../campaign/seats/reads.js";
import { AccessTokenType } from "../../schema/seats/tokens.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("AccessTokenPayload", "A token after a change.")
export class AccessTokenPayload extends EventPayload<{ accessTokenId: string; token?: string }> {
  @OptionalResolver(() => gql.ID, "The id of its record.")
  id = this.field("accessTokenId");

  @OptionalResolver(() => String, "The token itself. Shown once, by `createAccessToken`.")
  token = this.field("token");

  @OptionalResolver(() => AccessTokenType, about("record"))
  accessToken = this.load(accessTokenById, "accessTokenId");
}
