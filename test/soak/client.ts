// Sends mutations as the manual tells a client to: again, with the same key, until one is answered.
import { readFileSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { assertInputObjectType, buildSchema, getNamedType } from "graphql";
import type { Tally } from "./tally.js";

const RETRY_DELAY_MS = 50;
export const PATIENCE_MS = 120_000;

const schema = buildSchema(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8"));

export const MUTATIONS = schema.getMutationType()?.getFields() ?? {};

export interface Request {
  mutation: string;
  token: string;
  input: Record<string, unknown>;
  /** Left off for the mutations that take none. */
  key: string;
  selection?: string;
}

export interface Answer {
  payload: any;
  /** The tries before it that got no verdict, and so may have been stored. */
  unanswered: number;
  /** When the last try was sent. */
  sentAt: number;
}

export class Client {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    /** The servers that are up. */
    private readonly urls: () => string[],
    readonly tally: Tally,
    readonly signal: AbortSignal,
  ) {}

  /** Not seeded: which servers are up depends on timing, and must not change a campaign's moves. */
  anyUrl(): string | undefined {
    const urls = this.urls();
    return urls[Math.floor(Math.random() * urls.length)];
  }

  async mutate({ mutation, token, input, key, selection = "" }: Request): Promise<Answer> {
    const type = assertInputObjectType(getNamedType(MUTATIONS[mutation]?.args[0]?.type));
    const keyed = "idempotencyKey" in type.getFields() ? { ...input, idempotencyKey: key } : input;
    const query = `mutation ($input: ${type.name}!) {
      payload: ${mutation}(input: $input) { problems { code message } ${selection} } }`;
    const { data, ...tries } = await this.ask(token, query, { input: keyed });
    return { payload: data.payload, ...tries };
  }

  async ask(token: string, query: string, variables: object) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let tries = 0, unanswered = 0; Date.now() < deadline; tries++) {
      if (tries > 0) await sleep(RETRY_DELAY_MS);
      this.signal.throwIfAborted();
      const [url, sentAt] = [this.anyUrl(), Date.now()];
      if (!url) continue;
      const { data, errors } = await this.post(url, token, { query, variables });
      if (data && !errors) return { data, unanswered, sentAt };
      unanswered += 1;
      if (!errors) continue;
      if (!isOutage(errors))
        throw new Error(
          `${JSON.stringify(errors)} in answer to ${query} with ${JSON.stringify(variables)}`,
        );
      this.tally.count(`answers of ${errors[0].extensions.reason}`);
    }
    throw new Error(`No answer in ${PATIENCE_MS} ms to ${query}`);
  }

  close() {
    this.agent.destroy();
  }

  /** Empty if the connection is lost. `fetch` would take several times the CPU, which the servers need. */
  private async post(
    url: string,
    token: string,
    body: object,
  ): Promise<{ data?: any; errors?: any[] }> {
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const sent = request(
          url,
          { method: "POST", headers, agent: this.agent, timeout: PATIENCE_MS },
          resolve,
        );
        sent.on("timeout", () => sent.destroy(new Error("A server never answered.")));
        sent.on("error", reject).end(JSON.stringify(body));
      });
      return (await json(response)) as object;
    } catch (error: any) {
      if (/^E(CONN\w+|PIPE)$/.test(error.code)) return {};
      throw error;
    }
  }
}

export function isOutage(errors: readonly any[]): boolean {
  return errors.every(({ extensions }) => extensions?.code === "SERVICE_UNAVAILABLE");
}
