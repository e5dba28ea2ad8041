import { feature } from "../../engine/feature.js";
import { webhookById } from "./reads.js";

/** A webhook is no entity: its URL and key must reach no effect and no archive. */
export const WEBHOOKS = feature({
  nodes: { Webhook: webhookById },
  eventKinds: {
    WEBHOOK_CREATED: "A webhook was made. Only GMs see this.",
    WEBHOOK_DELETED: "A webhook was deleted. Only GMs see this.",
  },
});
