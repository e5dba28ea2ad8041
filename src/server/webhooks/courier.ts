// Sends the webhooks' events, apart from any request. Every server runs one, and a lease on each
// webhook keeps them from sending at once.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { Lease, readBacklogs, readDue } from "../../campaign/webhooks/queue.js";
import { type Courier, listenerOf } from "../../campaign/webhooks/webhook.js";
import { isUnavailable } from "../../db/errors.js";
import type { WebhookFormat } from "../../db/models.js";
import { MAX_PARAMETERS } from "../../db/driver.js";
import type { Session } from "../../engine/session.js";
import { mayReach } from "./addresses.js";
import { DISCORD_FORMAT } from "./discord.js";
import { failureOf, type Format } from "./format.js";
import { JSON_FORMAT } from "./json.js";
import { post } from "./post.js";

const FORMATS: Record<WebhookFormat, Format> = { JSON: JSON_FORMAT, DISCORD: DISCORD_FORMAT };

const POLL_MS = 250;
/** With no webhook at all, it looks only for one that another server has made. */
const IDLE_POLL_MS = 30_000;
const MAX_AT_ONCE = 50;
/** Then a webhook with a long backlog gives way to the others. */
const MAX_TURN_MS = 5_000;

export class WebhookCourier implements Courier {
  private readonly stopping = new AbortController();
  private napping = new AbortController();
  private readonly turns = new Map<string, Promise<void>>();
  private running = Promise.resolve();

  /** `allowed` lists the private addresses and ranges that may be reached. */
  constructor(
    private readonly admin: Session,
    private readonly allowed: string[],
  ) {
    setMaxListeners(2 * MAX_AT_ONCE, this.stopping.signal);
  }

  mayReach(url: string): boolean {
    return mayReach(url, this.allowed);
  }

  wake(): void {
    this.napping.abort();
  }

  /** Resolves after its first look for work. */
  async start(log: FastifyBaseLogger): Promise<void> {
    const report = (error: unknown): void => {
      // While the database is away nothing is lost, and each request already logs that.
      if (!isUnavailable(error)) log.error({ err: error }, "A webhook's delivery failed");
    };
    const look = (): Promise<number> => {
      this.napping = new AbortController();
      return this.startTurns(report).catch((error: unknown) => (report(error), POLL_MS));
    };
    let napMs = await look();
    this.running = (async () => {
      for (;;) {
        await sleep(napMs, null, { signal: this.napping.signal }).catch(() => null);
        if (this.stopping.signal.aborted) return;
        napMs = await look();
      }
    })();
  }

  /** A delivery in flight is cut off, and is sent again later. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    await this.running;
    await Promise.all(this.turns.values());
  }

  /** Returns how long to wait before looking again. */
  private async startTurns(report: (error: unknown) => void): Promise<number> {
    const db = this.admin.db.read;
    const active = await readBacklogs(db);
    const behind = active.filter(({ id, backlog }) => backlog > 0 && !this.turns.has(id));
    const room = MAX_AT_ONCE - this.turns.size;
    const ids = behind.slice(0, MAX_PARAMETERS / 2).map(({ id }) => id);
    for (const id of ids.length > 0 && room > 0 ? await readDue(db, ids, room) : []) {
      const turn = this.takeTurn(id).catch(report);
      this.turns.set(
        id,
        turn.finally(() => this.turns.delete(id)),
      );
    }
    return active.length > 0 ? POLL_MS : IDLE_POLL_MS;
  }

  private async takeTurn(id: string): Promise<void> {
    const lease = await Lease.take(this.admin.db, id);
    if (!lease) return;
    const { webhook } = lease;
    const { signal } = this.stopping;
    const format = FORMATS[webhook.format];
    const endsAtMs = performance.now() + MAX_TURN_MS;
    let pauseMs = 0;

    while (pauseMs === 0 && performance.now() < endsAtMs) {
      const next = await lease.next();
      if (!next) return;
      const listener = { ...this.admin, caller: listenerOf(webhook) };
      const message = await format.compose(listener, webhook, next);
      if (!message) break;
      const answer = await post(message, { allowed: this.allowed, signal });
      if ("fault" in answer) {
        if (signal.aborted) break;
        return lease.fail({ message: answer.fault });
      }
      const failure = failureOf(format, answer);
      if (failure) return lease.fail(failure);
      if (!(await lease.advance(message.position))) return;
      pauseMs = format.pauseMs(answer);
    }
    await lease.release(pauseMs);
  }
}
