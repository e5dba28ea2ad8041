import type { Database } from "../db/database.js";
import { WHOLE } from "./campaign.js";

const POLL_INTERVAL_MS = 250;

interface Watcher {
  campaignId: string;
  eventCount: number;
  until: Date | null;
  wake: () => void;
}

/**
 * Wakes subscribers when a campaign has new events. It carries no data: they read what is new
 * from the database, so a late or needless wake-up can't lose or repeat an event.
 * This server's commits wake them at once; other servers' are seen by one shared poll.
 */
export class Feed {
  private readonly watchers = new Set<Watcher>();
  private timer: NodeJS.Timeout | null = null;
  private closed = false;

  constructor(private readonly db: Database) {}

  /** Resolves once the campaign is past `eventCount`, or is gone, or `signal` aborts, or `until` comes. */
  changeAfter(
    campaignId: string,
    eventCount: number,
    signal: AbortSignal,
    until: Date | null = null,
  ): Promise<void> {
    if (signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        this.watchers.delete(watcher);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      const watcher = { campaignId, eventCount, until, wake };
      this.watchers.add(watcher);
      signal.addEventListener("abort", wake);
      this.schedulePoll();
    });
  }

  /** Call only after the commit. */
  announce(campaignId: string): void {
    for (const watcher of this.watchers) if (watcher.campaignId === campaignId) watcher.wake();
  }

  close(): void {
    this.closed = true;
    if (this.timer) clearTimeout(this.timer);
  }

  private schedulePoll(): void {
    if (this.timer || this.closed || this.watchers.size === 0) return;
    this.timer = setTimeout(() => {
      void this.poll()
        // While the database is away nothing commits, so the next poll misses nothing.
        .catch(() => undefined)
        .finally(() => {
          this.timer = null;
          this.schedulePoll();
        });
    }, POLL_INTERVAL_MS);
  }

  private async poll(): Promise<void> {
    for (const { until, wake } of this.watchers) if (until && until <= new Date()) wake();
    const watchers = [...this.watchers];
    const campaigns = await this.db.read.campaign.findMany({
      where: { id: { in: [...new Set(watchers.map(({ campaignId }) => campaignId))] }, ...WHOLE },
      select: { id: true, eventCount: true },
    });
    const counts = new Map(campaigns.map(({ id, eventCount }) => [id, eventCount]));
    for (const { campaignId, eventCount, wake } of watchers) {
      if (counts.get(campaignId) !== eventCount) wake();
    }
  }
}
