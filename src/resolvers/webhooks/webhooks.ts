import { Int } from "type-graphql";
// prettier-ignore
import { backlogOfWebhook, secretOfWebhook, type Webhook, webhookById, webhooksOfCampaign } from "../../campaign/webhooks/reads.js";
import type { Campaign } from "../../engine/campaign.js";
import { CampaignType } from "../../schema/table/campaign.js";
import { WebhookType } from "../../schema/webhooks/webhook.js";
import { FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";
import { EventPayload, PayloadType } from "../payload.js";

@Resolver(() => WebhookType)
export class WebhookResolver extends FieldsOf<Webhook> {
  @FieldResolver(() => Int, "How many events wait to be sent.", { cost: 500 })
  backlog = this.load(backlogOfWebhook, "id");
}

@Resolver(() => CampaignType)
export class CampaignWebhooksResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => [WebhookType], "Its webhooks, oldest first. For the GM alone.")
  webhooks = this.load(webhooksOfCampaign, "id");
}

@PayloadType("WebhookPayload", "A webhook after a change.")
export class WebhookPayload extends EventPayload<{ webhookId: string; secretOfId?: string }> {
  @OptionalResolver(() => WebhookType, "The webhook. Null after a refusal, or once it is deleted.")
  webhook = this.load(webhookById, "webhookId");

  @OptionalResolver(
    () => String,
    "The `whsec_` key that signs its deliveries. Only `createWebhook` shows it, and a retry of that.",
  )
  secret = this.load(secretOfWebhook, "secretOfId");
}
