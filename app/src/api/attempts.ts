// A change's idempotency key is stored before it is sent, and kept until its fate is known. So a
// lost answer is found out after a reload or a closed tab too.
import { nanoid } from "nanoid";
import { SettleRequestDocument } from "../generated/graphql.js";
import { codeOf, NoAnswer, type Problem } from "./problems.js";
import { request } from "./request.js";
import { ownKey } from "./session.js";
import { createStore } from "./store.js";

const RETRY_MS = 2_000;

export interface Attempt {
  /** Null for starting a campaign. With none to ask about it, the request is kept to `repeat`. */
  campaignId: string | null;
  repeat?: { mutation: string; input: object };
  idempotencyKey: string;
  label: string;
  /** The storage key of the draft that it was sent from. */
  draftKey?: string;
}

/** The attempt whose answer was lost, while its fate is being found out. No other starts meanwhile. */
export const inDoubt = createStore<Attempt | null>(null);

export function beginAttempt(details: Omit<Attempt, "idempotencyKey">): Attempt {
  const attempt = { ...details, idempotencyKey: nanoid() };
  store([...stored(), attempt]);
  return attempt;
}

export function forgetAttempt({ idempotencyKey }: Attempt): void {
  store(stored().filter((attempt) => attempt.idempotencyKey !== idempotencyKey));
}

/** Those that an earlier visit left without an answer. */
export function attemptsLeftIn(campaignId: string | null): Attempt[] {
  return stored().filter((attempt) => attempt.campaignId === campaignId);
}

/** Whether it was made. It waits for as long as the server is away. */
export async function findOut(attempt: Attempt): Promise<boolean> {
  inDoubt.set(attempt);
  try {
    return await untilAnswered(() => settle(attempt));
  } finally {
    inDoubt.set(null);
  }
}

async function settle({ campaignId, repeat, idempotencyKey }: Attempt): Promise<boolean> {
  if (repeat) {
    const input = { ...repeat.input, idempotencyKey };
    const answer = await request<Record<string, { problems: Problem[] }>, object>(repeat.mutation, {
      input,
    });
    return Object.values(answer)[0]?.problems.length === 0;
  }
  const input = { campaignId: campaignId ?? "", idempotencyKey };
  return (await request(SettleRequestDocument, { input })).settleRequest.made === true;
}

export async function untilAnswered<Data>(ask: () => Promise<Data>): Promise<Data> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof NoAnswer) && codeOf(error) !== "RATE_LIMITED") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function stored(): Attempt[] {
  return JSON.parse(localStorage.getItem(ownKey("attempts")) ?? "[]") as Attempt[];
}

function store(attempts: Attempt[]): void {
  if (attempts.length === 0) localStorage.removeItem(ownKey("attempts"));
  else localStorage.setItem(ownKey("attempts"), JSON.stringify(attempts));
}
