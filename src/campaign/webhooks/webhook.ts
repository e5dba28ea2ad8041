import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { ADMIN, type KnownCaller } from "../../engine/access/caller.js";
import { readVisibility } from "../../engine/secrecy/visibility.js";

export const MAX_WEBHOOKS = 10;

/** What sends the events. A server has one, and a command of the CLI has none. */
export interface Courier {
  /** False for a URL whose host is plainly private. A name is judged only when it is looked up. */
  mayReach(url: string): boolean;
  /** Looks for work at once. */
  wake(): void;
}

declare module "../../engine/session.js" {
  interface Session {
    courier?: Courier;
  }
}

type Hearing = Pick<rows.Webhook, "id" | "campaignId" | "kinds" | "withSecrets" | "position">;

/** The caller with whose rights a webhook reads its events. */
export function listenerOf({ id, campaignId, withSecrets }: Hearing): KnownCaller {
  if (withSecrets) return ADMIN;
  return { role: "OBSERVER", id, label: "webhook", campaignId, characterIds: [], expiresAt: null };
}

/** The filter for the events that it has yet to be sent, among the campaign's first `eventCount`. */
export async function waitingFor(
  db: Queries,
  webhook: Hearing,
  eventCount?: number,
): Promise<rows.Prisma.EventWhereInput> {
  const kinds = webhook.kinds as string[];
  return {
    ...(await readVisibility(db, listenerOf(webhook))),
    campaignId: webhook.campaignId,
    sequence: { gt: webhook.position, lte: eventCount },
    kind: kinds.length > 0 ? { in: kinds } : undefined,
  };
}
