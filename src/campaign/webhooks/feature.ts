import { feature } from "../../engine/feature.js";
import { webhookById } from "./reads.js";

const eventKinds = {
  WEBHOOK_CREATED: "A webhook was made. Only GMs see this.",
  WEBHOOK_DELETED: "A webhook was deleted. Only GMs see this.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    webhooks: keyof typeof eventKinds;
  }
}

/** A webhook is no entity: its URL and key must reach no effect and no archive. */
export const WEBHOOKS = feature({
  nodes: { Webhook: webhookById },
  eventKinds,
});
