import { createWebhook, deleteWebhook } from "../../campaign/webhooks/commands.js";
import { Refusal } from "../../engine/errors.js";
import { authorizeCommand } from "../../engine/write/command.js";
import { problem } from "../../rules/problems.js";
import { CreateWebhookInput, WebhookInput } from "../../schema/webhooks/webhook.js";
import { type FeatureApi, type Mutation, mutation } from "../mutation.js";
import { CampaignWebhooksResolver, WebhookPayload, WebhookResolver } from "./webhooks.js";

/** Only the server's courier knows which addresses its host allows. */
function withCourier(create: Mutation): Mutation {
  return {
    ...create,
    async resolve(session, input: CreateWebhookInput, inputType) {
      authorizeCommand(session.caller, createWebhook);
      if (session.courier?.mayReach(input.url) === false) {
        throw new Refusal([problem("webhook.privateAddress", {}, ["url"])]);
      }
      const receipt = await create.resolve(session, input as never, inputType);
      session.courier?.wake();
      return receipt;
    },
  };
}

export const WEBHOOKS_API = {
  resolvers: [WebhookResolver, CampaignWebhooksResolver],
  mutations: () => [
    withCourier(
      mutation(
        createWebhook,
        CreateWebhookInput,
        WebhookPayload,
        "Posts a campaign's events to a program or to Discord, for as long as the caller's token lasts. GM only.",
      ),
    ),
    mutation(
      deleteWebhook,
      WebhookInput,
      WebhookPayload,
      "Ends a webhook, and forgets its URL and key. GM only.",
    ),
  ],
} as const satisfies FeatureApi;
