import { GraphQLISODateTime } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import type { AccessToken } from "../../campaign/seats/reads.js";
import { campaignById } from "../../campaign/table/reads.js";
import { expiryOf, type KnownCaller } from "../../engine/access/caller.js";
import type { Campaign } from "../../engine/campaign.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { AccessTokenType, type Role, RoleEnum, ViewerType } from "../../schema/seats/tokens.js";
import { CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  OptionalQuery,
  OptionalResolver,
  Resolver,
} from "../decorators.js";

@Resolver(() => ViewerType)
export class ViewerResolver extends FieldsOf<KnownCaller> {
  @OptionalQuery(() => ViewerType, "Who the token belongs to; null without one.")
  viewer(@Ctx() { session: { caller } }: Context): KnownCaller | null {
    return caller.role === "ANONYMOUS" ? null : caller;
  }

  @OptionalResolver(() => RoleEnum, "Null for the admin.")
  role(@Root() viewer: KnownCaller): Role | null {
    return viewer.role === "ADMIN" ? null : viewer.role;
  }

  @OptionalResolver(
    () => GraphQLISODateTime,
    "When the token stops working. Null if it never does.",
  )
  expiresAt(@Root() viewer: KnownCaller): Date | null {
    return expiryOf(viewer);
  }

  @OptionalResolver(() => CampaignType, "The token's campaign. Null for the admin.")
  campaign(@Root() viewer: KnownCaller, @Ctx() context: Context): Promise<Campaign | null> {
    return context.loadIfAny(campaignById, viewer.role === "ADMIN" ? null : viewer.campaignId);
  }

  @FieldResolver(() => [CharacterType], "Those that a player acts for.")
  characters(@Root() viewer: KnownCaller, @Ctx() context: Context): Promise<Character[]> {
    return context.loadAll(characterById, viewer.role === "ADMIN" ? [] : viewer.characterIds);
  }
}

@Resolver(() => AccessTokenType)
export class AccessTokenResolver extends FieldsOf<AccessToken> {
  @FieldResolver(() => [CharacterType], "Those that a player's token acts for.")
  characters = this.loadAll(characterById, "characterIds");
}
