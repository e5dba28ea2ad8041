// Sends mutations as the manual tells a client to: again, with the same key, until one is answered.
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { assertObjectType, getNamedType } from "graphql";
import { inputOf, MUTATIONS } from "../support/any-input.js";
import type { Tally } from "./tally.js";

const RETRY_DELAY_MS = 50;
export const PATIENCE_MS = 120_000;

/** The errors by which a server turns away a caller or an input. Any other is a finding. */
const REFUSALS = ["FORBIDDEN", "BAD_USER_INPUT"];

/** What is asked of each payload that has it. */
const SELECTIONS = {
  problems: "problems { reason }",
  event: "event { id }",
  campaign: "campaign { id }",
  character: "character { id }",
  token: "token",
  code: "code",
  made: "made",
};

export interface Request {
  mutation: string;
  token: string;
  input: Record<string, unknown>;
}

export interface Answer {
  payload: any;
  /** The reason, if it was refused. */
  refusal?: string;
  /** The tries before it that got no verdict, and so may have been stored. */
  unanswered: number;
  /** When the last try was sent. */
  sentAt: number;
}

const DOCUMENTS = new Map(
  Object.values(MUTATIONS).map(({ name, type }) => {
    const fields = assertObjectType(getNamedType(type)).getFields();
    const selections = Object.entries(SELECTIONS).flatMap(([field, text]) =>
      field in fields ? text : [],
    );
    const call = `payload: ${name}(input: $input) { ${selections.join(" ")} }`;
    return [name, `mutation ($input: ${inputOf(name).name}!) { ${call} }`];
  }),
);

export class Client {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    /** The servers that are up. */
    private readonly urls: () => string[],
    readonly tally: Tally,
    readonly signal: AbortSignal,
  ) {}

  anyUrl(): string | undefined {
    const urls = this.urls();
    return urls[Math.floor(Math.random() * urls.length)];
  }

  async mutate({ mutation, token, input }: Request): Promise<Answer> {
    const query = String(DOCUMENTS.get(mutation));
    const { data, refusal, ...tries } = await this.ask(token, query, { input }, REFUSALS);
    const payload = data?.payload;
    return { payload, refusal: refusal ?? payload.problems[0]?.reason, ...tries };
  }

  async ask(token: string, query: string, variables: object, refusals: string[] = []) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let tries = 0, unanswered = 0; Date.now() < deadline; tries++) {
      if (tries > 0) await sleep(RETRY_DELAY_MS);
      this.signal.throwIfAborted();
      const [url, sentAt] = [this.anyUrl(), Date.now()];
      if (!url) continue;
      const { data, errors } = await this.post(url, token, { query, variables });
      const refusal = refusals.find((code) => code === errors?.[0].extensions?.code);
      if (refusal || (data && !errors)) return { data, refusal, unanswered, sentAt };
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
