// Timing. A shared machine's speed drifts, so contenders take turns and each gets its median round.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const ROUNDS = 5;
/** Prisma takes thousands of calls to reach its speed. */
const WARM_UP_ROUNDS = 4;
const ROUND_MS = 1_500;

/** One call, which checks its own answer. It is given the number of its client. */
export type Work = (client: number) => Promise<unknown>;

export interface Finding {
  work: string;
  figures: string;
  result: number;
  bar: { atLeast: number } | { atMost: number };
}

/** Calls a second for each piece of work, once it is warm. */
export async function rates<Name extends string>(
  clients: number | Record<Name, number>,
  contenders: Record<Name, Work>,
  roundMs = ROUND_MS,
): Promise<Record<Name, number>> {
  const rounds = new Map<string, number[]>(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, work] of Object.entries<Work>(contenders)) {
      const rate = await rateOf(
        work,
        typeof clients === "number" ? clients : clients[name as Name],
        roundMs,
      );
      if (round >= 0) rounds.get(name)?.push(rate);
    }
  }
  const median = (values: number[]): number =>
    values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
  return Object.fromEntries([...rounds].map(([name, values]) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

async function rateOf(work: Work, clients: number, roundMs: number): Promise<number> {
  const start = performance.now();
  let calls = 0;
  await Promise.all(
    Array.from({ length: clients }, async (_, client) => {
      for (; performance.now() - start < roundMs; calls++) await work(client);
    }),
  );
  return (calls * 1_000) / (performance.now() - start);
}

export const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString("en-US")}/s`;
export const milliseconds = (rate: number): string => `${(1_000 / rate).toFixed(2)} ms`;

/** From Linux, which also keeps the most that a process has had. */
export function residentMb(pid: number): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const mb = (field: string): number =>
    Number(new RegExp(`^${field}:\\s*(\\d+) kB`, "m").exec(status)?.[1]) / 1_024;
  return { now: mb("VmRSS"), peak: mb("VmHWM") };
}

const agent = new Agent({ keepAlive: true });

export type Ask = <Data>(query: string, variables?: object) => Promise<Data>;

/** Uses node:http, since `fetch` would cost the client more than a quote costs the server. */
export function clientOf(url: string, token?: string): Ask {
  const headers = {
    "content-type": "application/json",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return async <Data>(query: string, variables?: object) => {
    const body = await new Promise<string>((resolve, reject) => {
      request(url, { method: "POST", agent, headers }, (response) => {
        resolve(text(response));
      })
        .on("error", reject)
        .end(JSON.stringify({ query, variables }));
    });
    const { data, errors } = JSON.parse(body) as { data: Data; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  };
}
