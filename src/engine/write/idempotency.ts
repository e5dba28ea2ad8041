import type { Database } from "../../db/database.js";
import { isUniqueViolation } from "../../db/errors.js";
import { hashOfJson } from "../../documents/hashes.js";
import { problem } from "../../rules/problems.js";
import { nameText, validate } from "../../rules/validation.js";
import type { KnownCaller } from "../access/caller.js";
import { AccessError, Refusal } from "../errors.js";
import type { EventInput } from "./notes.js";

/** Stored on the request's first event, so the key and the work commit together or not at all. */
export interface RequestKey {
  requestKey: string;
  requestHash: string;
}

const keySchema = nameText();

export function requestKeyOf(
  caller: KnownCaller,
  commandName: string,
  { idempotencyKey, dryRun, ...input }: EventInput & { dryRun?: unknown },
): RequestKey {
  return {
    requestKey: storedKeyOf(caller, idempotencyKey),
    requestHash: hashOfJson([commandName, input]),
  };
}

export function storedKeyOf(caller: KnownCaller, idempotencyKey: unknown): string {
  const { problems } = validate(keySchema, idempotencyKey, ["idempotencyKey"]);
  if (problems.length > 0) throw new Refusal(problems);
  return `${caller.id} ${String(idempotencyKey)}`;
}

/**
 * The first request's result, if the one that met `error` repeats it. A repeat can never commit:
 * either it is refused, or its key breaks the unique index. So the key is looked up only after a
 * failure.
 */
export async function findFirstResult(
  db: Database,
  commandName: string,
  { requestKey, requestHash }: RequestKey,
  error: unknown,
): Promise<object | null> {
  const mayBeRepeat =
    error instanceof Refusal || error instanceof AccessError || isUniqueViolation(error);
  if (!mayBeRepeat) return null;
  const first = await db.read.event.findUnique({
    where: { requestKey },
    select: { id: true, requestHash: true, resultIds: true },
  });
  if (!first) return null;
  // Where a hash can't be taken again, a migration adds the names of the commands that it may be of.
  const matches = first.requestHash?.split(" ") ?? [];
  if (!matches.includes(requestHash) && !matches.includes(commandName)) {
    throw new Refusal([problem("request.keyReused", {}, ["idempotencyKey"])]);
  }
  return { eventId: first.id, ...(first.resultIds as object) };
}
