// Tells a client that lost an answer whether its change was made. The request may still be on its
// way, so "not made" also voids its key. Both sides hold the campaign's lock, so only one can win.
import type { Queries } from "../../db/database.js";
import { PREMISE } from "../../db/driver.js";
import type { VoidKey } from "../../db/models.js";
import { lockCampaigns, selectByKeys } from "../../db/select.js";
import { authorize, isInCampaign } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import type { Session } from "../session.js";
import { type RequestKey, storedKeyOf } from "./idempotency.js";

/** No request is on its way for this long. */
const VOID_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export interface Settlement {
  made: boolean;
  eventId?: string;
}

export async function settleRequest(
  { db, caller: asker }: Session,
  { campaignId, idempotencyKey }: { campaignId: string; idempotencyKey: string },
): Promise<Settlement> {
  const caller = authorize(asker, "PLAYER", "settle request");
  const requestKey = storedKeyOf(caller, idempotencyKey);
  return db.write(async (tx) => {
    const locked = isInCampaign(caller, campaignId)
      ? await lockCampaigns(db, tx, [campaignId])
      : [];
    if (locked.length === 0) throw new Refusal([notFound(["campaignId"])]);
    const event = await tx.event.findUnique({ where: { requestKey }, select: { id: true } });
    if (event) return { made: true, eventId: event.id };
    const isOld = { at: { lt: new Date(Date.now() - VOID_FOR_MS) } };
    await tx.voidKey.deleteMany({ where: { campaignId, OR: [isOld, { requestKey }] } });
    await tx.voidKey.create({ data: { campaignId, requestKey } });
    return { made: false };
  });
}

/** Those whose keys are void, by one query for a whole commit. */
export async function findVoided<
  Request extends { campaignId: string | null; key: RequestKey | null },
>(tx: Queries, requests: readonly Request[]): Promise<Request[]> {
  const keys = requests.flatMap(({ key }) => key?.requestKey ?? []);
  if (keys.length === 0) return [];
  const found = await selectByKeys<VoidKey>(tx, "voidKey", keys, {
    by: "requestKey",
    ending: PREMISE,
  });
  return requests.filter(({ campaignId, key }) =>
    found.some((row) => row.requestKey === key?.requestKey && row.campaignId === campaignId),
  );
}
