// prettier-ignore
import { createAccessToken, revokeAccessToken, updateAccessToken } from "../../campaign/seats/commands.js";
import { createSignInCode, signIn } from "../../campaign/seats/sign-in.js";
import { CreateSignInCodeInput, SignInInput } from "../../schema/seats/sign-in.js";
import {
  AccessTokenInput,
  CreateAccessTokenInput,
  UpdateAccessTokenInput,
} from "../../schema/seats/tokens.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { AccessTokenPayload, SignInCodePayload, SignInPayload } from "./payloads.js";
import { CampaignRightsResolver } from "./rights.js";
import { AccessTokenResolver, ViewerResolver } from "./tokens.js";

export const SEATS_API = {
  resolvers: [ViewerResolver, AccessTokenResolver, CampaignRightsResolver],
  mutations: () => [
    mutation(
      createAccessToken,
      CreateAccessTokenInput,
      AccessTokenPayload,
      "Makes a token for a GM, a player or an observer, and shows it this once. GM only.",
    ),
    mutation(
      updateAccessToken,
      UpdateAccessTokenInput,
      AccessTokenPayload,
      "Relabels a token, assigns it other characters or changes when it expires. GM only.",
    ),
    mutation(
      revokeAccessToken,
      AccessTokenInput,
      AccessTokenPayload,
      "Ends a token and its subscriptions. GM only.",
    ),
    {
      name: "createSignInCode",
      input: CreateSignInCodeInput,
      payload: SignInCodePayload,
      resolve: createSignInCode,
      description: "Makes a code that works once, to put in a link in place of a token.",
    },
    {
      name: "signIn",
      input: SignInInput,
      payload: SignInPayload,
      resolve: signIn,
      description: "Swaps a code for a token. It needs none itself.",
    },
  ],
} as const satisfies FeatureApi;
