import { Ctx, Resolver, Root } from "type-graphql";
import type { KnownCaller } from "../campaign/access/caller.js";
import {
  createAccessToken,
  revokeAccessToken,
  updateAccessToken,
} from "../campaign/commands/tokens.js";
import { campaignById } from "../campaign/reads/campaigns.js";
import { characterById } from "../campaign/reads/characters.js";
import type { AccessToken, Campaign, Character } from "../campaign/records.js";
import { CampaignType } from "../schema/campaign/campaign.js";
import { CharacterType } from "../schema/campaign/character.js";
import { AccessTokenPayload } from "../schema/campaign/payloads.js";
import {
  AccessTokenInputType,
  AccessTokenType,
  CreateAccessTokenInputType,
  type Role,
  RoleEnum,
  UpdateAccessTokenInputType,
  ViewerType,
} from "../schema/campaign/tokens.js";
import { FieldResolver, Input, Mutation, OptionalResolver, Query } from "../schema/decorators.js";
import { answer, type Answer } from "./answer.js";
import type { Context } from "./context.js";

@Resolver(() => ViewerType)
export class ViewerResolver {
  @Query(() => ViewerType, "Who the token belongs to; null without one.", { nullable: true })
  viewer(@Ctx() { session: { caller } }: Context): KnownCaller | null {
    return caller.role === "ANONYMOUS" ? null : caller;
  }

  @OptionalResolver(() => RoleEnum, "Null for the admin.")
  role(@Root() viewer: KnownCaller): Role | null {
    return viewer.role === "ADMIN" ? null : viewer.role;
  }

  @OptionalResolver(() => CampaignType, "The token's campaign. Null for the admin.")
  campaign(@Root() viewer: KnownCaller, @Ctx() context: Context): Promise<Campaign | null> {
    return context.loadIfAny(campaignById, viewer.role === "ADMIN" ? null : viewer.campaignId);
  }

  @FieldResolver(() => [CharacterType], "Those that a player acts for.", { listSize: 5 })
  characters(@Root() viewer: KnownCaller, @Ctx() context: Context): Promise<Character[]> {
    return context.loadAll(characterById, viewer.role === "ADMIN" ? [] : viewer.characterIds);
  }
}

@Resolver(() => AccessTokenType)
export class AccessTokenResolver {
  @FieldResolver(() => [CharacterType], "Those that a player's token acts for.", { listSize: 5 })
  characters(@Root() token: AccessToken, @Ctx() context: Context): Promise<Character[]> {
    return context.loadAll(characterById, token.characterIds);
  }

  @Mutation(
    () => AccessTokenPayload,
    "Makes a token for a GM or a player, and shows it this once. GM only.",
  )
  createAccessToken(
    @Ctx() context: Context,
    @Input(() => CreateAccessTokenInputType) input: CreateAccessTokenInputType,
  ): Promise<Answer> {
    return answer(context, createAccessToken, input);
  }

  @Mutation(() => AccessTokenPayload, "Relabels a token, or assigns it other characters. GM only.")
  updateAccessToken(
    @Ctx() context: Context,
    @Input(() => UpdateAccessTokenInputType) input: UpdateAccessTokenInputType,
  ): Promise<Answer> {
    return answer(context, updateAccessToken, input);
  }

  @Mutation(() => AccessTokenPayload, "Ends a token and its subscriptions. GM only.")
  revokeAccessToken(
    @Ctx() context: Context,
    @Input(() => AccessTokenInputType) input: AccessTokenInputType,
  ): Promise<Answer> {
    return answer(context, revokeAccessToken, input);
  }
}
