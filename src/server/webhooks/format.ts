import { type DocumentNode, execute } from "graphql";
import type { Failure, Waiting } from "../../campaign/webhooks/queue.js";
import type * as rows from "../../db/models.js";
import type { Session } from "../../engine/session.js";
import { createContext } from "../../resolvers/context.js";
import { apiSchema } from "../../resolvers/schema.js";
import type { Posting, ReceiverAnswer } from "./post.js";

/** What differs between the kinds of receiver. */
export interface Format {
  /**
   * The message that starts with `event`, and the sequence of the last event that it covers. Null if
   * an event has just been hidden.
   */
  compose(
    listener: Session,
    webhook: rows.Webhook,
    next: { event: Waiting; waiting: rows.Prisma.EventWhereInput },
  ): Promise<(Posting & { position: number }) | null>;
  /** The statuses by which a receiver says that it wants no more. */
  finalStatuses: readonly number[];
  /** How long an answer asks the server to wait before it sends again. */
  pauseMs(answer: ReceiverAnswer): number;
}

/** Reads through the API, so that a webhook is told just what a query by its listener would be. */
export async function queryEvents<Shape>(
  listener: Session,
  document: DocumentNode,
  ids: string[],
): Promise<(Shape | null)[]> {
  const { data, errors } = await execute({
    schema: apiSchema,
    document,
    variableValues: { ids },
    contextValue: createContext(listener),
  });
  if (errors?.[0]) throw errors[0].originalError ?? errors[0];
  return data?.nodes as (Shape | null)[];
}

/** Null if the delivery arrived. */
export function failureOf(format: Format, answer: ReceiverAnswer): Failure | null {
  const { status } = answer;
  if (status >= 200 && status < 300) return null;
  const remark = status >= 300 && status < 400 ? ", and redirects are not followed" : "";
  return {
    message: `The receiver answered ${status}${remark}.`,
    isFinal: format.finalStatuses.includes(status),
    retryAfterMs: format.pauseMs(answer),
  };
}

/** 0 for anything but a positive number. */
export function secondsInMs(seconds: unknown): number {
  return Number(seconds) > 0 ? Number(seconds) * 1_000 : 0;
}
