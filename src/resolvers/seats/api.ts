// prettier-ignore
import { createAccessToken, revokeAccessToken, updateAccessToken } from "../../campaign/seats/commands.js";
import {
  AccessTokenInput,
  CreateAccessTokenInput,
  UpdateAccessTokenInput,
} from "../../schema/seats/tokens.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { AccessTokenPayload } from "./payloads.js";
import { AccessTokenResolver, ViewerResolver } from "./tokens.js";

export const SEATS_API = {
  resolvers: [ViewerResolver, AccessTokenResolver],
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
  ],
} as const satisfies FeatureApi;
