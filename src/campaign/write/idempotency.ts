import type { Database } from "../../db/database.js";
import { isUniqueViolation } from "../../db/errors.js";
import { problem } from "../../rules/problems.js";
import { nameText, validate } from "../../rules/validation.js";
import type { KnownCaller } from "../access/caller.js";
import { AccessError, Refusal } from "../errors.js";
import { hashOfJson } from "../hashes.js";

/** Stored on the event itself, so the key and the work commit together or not at all. */
export interface KeyedRequest {
  requestKey: string;
  requestHash: string;
}

const keySchema = nameText();

export function keyedRequest(
  caller: KnownCaller,
  action: string,
  { idempotencyKey, ...input }: { idempotencyKey?: string | null },
): KeyedRequest | null {
  if (idempotencyKey == null) return null;
  const { problems } = validate(keySchema, idempotencyKey, ["idempotencyKey"]);
  if (problems.length > 0) throw new Refusal(problems);
  return {
    requestKey: `${caller.id} ${idempotencyKey}`,
    requestHash: hashOfJson([action, input]),
  };
}

/**
 * Answers a repeated request with the first one's result. A repeat can never commit: either it is
 * refused, or its key breaks the unique index. So the key is looked up only after a failure, and
 * a first request pays nothing for it.
 */
export async function onceOnly<Written extends { eventId: string }>(
  db: Database,
  request: KeyedRequest | null,
  attempt: () => Promise<Written>,
): Promise<Written> {
  try {
    return await attempt();
  } catch (error) {
    const mayBeRepeat =
      error instanceof Refusal || error instanceof AccessError || isUniqueViolation(error);
    if (!request || !mayBeRepeat) throw error;
    const first = await db.read.event.findUnique({
      where: { requestKey: request.requestKey },
      select: { id: true, requestHash: true, resultIds: true },
    });
    if (!first) throw error;
    if (first.requestHash !== request.requestHash) {
      const message = "This key was already used for another request. Use a new key for each.";
      throw new Refusal([problem("IDEMPOTENCY_CONFLICT", message, ["idempotencyKey"])]);
    }
    return { ...(first.resultIds as object), eventId: first.id } as Written;
  }
}
