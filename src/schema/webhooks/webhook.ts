import { ID } from "type-graphql";
import type { Webhook } from "../../campaign/webhooks/reads.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { Defaulted, describedEnum, Field, InputType, Optional } from "../decorators.js";
import { EventKindEnum } from "../history/event.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { StandsFor } from "../typing.js";

const WebhookFormatEnum = describedEnum("WebhookFormat", "What a webhook sends.", {
  JSON: "Standard Webhooks: `{ type, timestamp, data }` for each event. `type` is its kind, and `data` its id, cursor, summary, memo, day, gameDate and outcome.",
  DISCORD: "A chat message for each batch of events, for a Discord webhook's URL.",
});
type WebhookFormat = keyof typeof WebhookFormatEnum;

const FORMAT = "What it sends.";

@NodeType("Webhook", "A URL to which a campaign's events are posted, in order. For the GM alone.")
export class WebhookType extends StandsFor<Webhook, "campaignId"> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Only the host, since the rest of a URL may be a secret.")
  host!: string;

  @Field(() => WebhookFormatEnum, FORMAT)
  format!: WebhookFormat;

  @Optional(() => [EventKindEnum], "The kinds that it hears. Null for every kind.")
  kinds!: EventKind[] | null;

  @Field(() => Boolean, "Whether it hears what the GM does, and not only what an observer would.")
  withSecrets!: boolean;

  @Field(() => Boolean, "False once it is turned off, which is for good. `lastError` says why.")
  active!: boolean;

  @Optional(() => String, "Why its last delivery failed. Null if that arrived.")
  lastError!: string | null;
}

@InputType("CreateWebhookInput", "A new webhook. It hears the events that come after it.")
export class CreateWebhookInput extends EventInputType {
  @Field(() => ID, "The campaign to follow.")
  campaignId!: string;

  @Field(() => String, "Where to post. A private address needs the host's `WEBHOOK_ALLOW`.")
  url!: string;

  @Defaulted(() => WebhookFormatEnum, "JSON", FORMAT)
  format!: WebhookFormat;

  @Optional(() => [EventKindEnum], "The kinds to send. Every kind when left out.")
  kinds?: EventKind[] | null;

  @Defaulted(() => Boolean, false, "It hears what an observer would, unless this is set.")
  withSecrets!: boolean;
}

@InputType("WebhookInput", "A webhook, by its id.")
export class WebhookInput extends EventInputType {
  @Field(() => ID, "The webhook.")
  webhookId!: string;
}
