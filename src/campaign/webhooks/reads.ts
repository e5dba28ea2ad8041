import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { known } from "../../engine/access/identify.js";
import { authorize, isGm } from "../../engine/access/policy.js";
import { allByKey, type BatchRead, byId } from "../../engine/reads/by-key.js";
import { pageOrder } from "../../engine/reads/order.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { waitingFor } from "./webhook.js";

/** What the GM may read of one. */
export interface Webhook extends Pick<
  rows.Webhook,
  "id" | "campaignId" | "format" | "withSecrets" | "active" | "lastError"
> {
  host: string;
  kinds: EventKind[] | null;
}

async function readWebhooks(db: Queries, where: rows.Prisma.WebhookWhereInput): Promise<Webhook[]> {
  const found = await db.webhook.findMany({ where, ...pageOrder("asc") });
  return found.map(({ id, campaignId, format, withSecrets, active, lastError, ...row }) => {
    const kinds = row.kinds as EventKind[];
    const shown = { host: new URL(row.url).host, kinds: kinds.length > 0 ? kinds : null };
    return { id, campaignId, format, withSecrets, active, lastError, ...shown };
  });
}

const anyById = byId((db, id) => readWebhooks(db, { id }));
const allOfCampaign = allByKey(
  (db, campaignId) => readWebhooks(db, { campaignId }),
  ({ campaignId }) => campaignId,
);

export const webhookById: BatchRead<Webhook | null> = async (session, ids) =>
  isGm(known(session.caller)) ? anyById(session, ids, undefined) : ids.map(() => null);

export const webhooksOfCampaign: BatchRead<Webhook[]> = (session, ids) => {
  authorize(session.caller, "GM", "list webhooks");
  return allOfCampaign(session, ids, undefined);
};

/** Of webhooks that the caller was shown. */
export const backlogOfWebhook: BatchRead<number> = async ({ db }, ids) => {
  const counts = new Map<string, number>();
  for (const webhook of await db.read.webhook.findMany({ where: { id: { in: [...ids] } } })) {
    counts.set(
      webhook.id,
      await db.read.event.count({ where: await waitingFor(db.read, webhook) }),
    );
  }
  return ids.map((id) => counts.get(id) ?? 0);
};
backlogOfWebhook.maxBatchSize = 20;

/** Only for the answer to the request that made the webhook. */
export const secretOfWebhook: BatchRead<string | null> = async ({ db }, ids) => {
  const found = await db.read.webhook.findMany({ where: { id: { in: [...ids] } } });
  return ids.map((id) => found.find((webhook) => webhook.id === id)?.secret ?? null);
};
