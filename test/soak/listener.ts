import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { type Client, isOutage } from "./client.js";

const RETRY_DELAY_MS = 100;
/** It also leaves of its own accord, so that it resumes on a server that has not restarted. */
const MOST_AT_A_SITTING = 300;

const query = `subscription ($campaignId: ID!, $after: String) {
  campaignEvents(campaignId: $campaignId, after: $after) { id cursor }
}`;

/** A subscriber who follows the manual: whenever its stream ends, it resumes from its last cursor. */
export class Listener {
  readonly heard: string[] = [];
  private readonly leaving = new AbortController();

  constructor(
    private readonly token: string,
    private readonly campaignId: string,
    private cursor: string,
  ) {}

  /** Until it leaves, or the client's signal aborts. */
  async listen(client: Client) {
    const signal = AbortSignal.any([client.signal, this.leaving.signal]);
    while (!signal.aborted) {
      const url = client.anyUrl();
      if (url) await this.sit(url, client, signal);
      await sleep(RETRY_DELAY_MS);
    }
  }

  leave() {
    this.leaving.abort();
  }

  private async sit(url: string, { tally }: Client, signal: AbortSignal) {
    const socket = createClient({
      url: url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${this.token}` },
      retryAttempts: 0,
    });
    const variables = { campaignId: this.campaignId, after: this.cursor };
    const events = socket.iterate<any>({ query, variables });
    const leave = () => void events.return?.();
    signal.addEventListener("abort", leave);
    const last = this.heard.length + MOST_AT_A_SITTING;
    try {
      for await (const { data, errors } of events) {
        if (errors) throw new Error(`An event came with errors: ${JSON.stringify(errors)}`);
        this.cursor = data.campaignEvents.cursor;
        if (this.heard.push(data.campaignEvents.id) === last) return;
      }
      if (!signal.aborted) throw new Error("A subscription ended with no error.");
    } catch (ending) {
      // What is neither an error nor a list of them is the socket's closing.
      if (ending instanceof Error) throw ending;
      if (Array.isArray(ending) && !isOutage(ending))
        throw new Error(`A subscription ended with ${JSON.stringify(ending)}`, { cause: ending });
    } finally {
      signal.removeEventListener("abort", leave);
      if (this.cursor !== variables.after && !signal.aborted) tally.count("subscriptions resumed");
    }
  }
}
