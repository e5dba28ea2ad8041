// A change's idempotency key is stored before it is sent, and kept until its answer comes. So the
// same change has the same key after a lost answer, a reload or a closed tab.
import { nanoid } from "nanoid";
import { fingerprint, ownKey, session } from "./session.js";
import { createStore } from "./store.js";

export interface Attempt {
  /** Of the request, which isn't stored, as it may hold a secret. */
  fingerprint: string;
  idempotencyKey: string;
  label: string;
}

/** The attempts that got no answer, and so may have gone through. */
export const unanswered = createStore(stored());
session.subscribe(() => {
  unanswered.set(stored());
});

export function beginAttempt(request: unknown, label: string): Attempt & { isRepeat: boolean } {
  const attempt = { fingerprint: fingerprint(request), idempotencyKey: nanoid(), label };
  const earlier = stored().find((other) => other.fingerprint === attempt.fingerprint);
  if (earlier) return { ...earlier, isRepeat: true };
  store([...stored(), attempt]);
  return { ...attempt, isRepeat: false };
}

export function markUnanswered(attempt: Attempt): void {
  unanswered.set([...without(unanswered.get(), attempt), attempt]);
}

export function forgetAttempt(attempt: Attempt): void {
  store(without(stored(), attempt));
  unanswered.set(without(unanswered.get(), attempt));
}

function without(attempts: Attempt[], { idempotencyKey }: Attempt): Attempt[] {
  return attempts.filter((attempt) => attempt.idempotencyKey !== idempotencyKey);
}

function stored(): Attempt[] {
  return JSON.parse(localStorage.getItem(ownKey("attempts")) ?? "[]") as Attempt[];
}

function store(attempts: Attempt[]): void {
  if (attempts.length === 0) localStorage.removeItem(ownKey("attempts"));
  else localStorage.setItem(ownKey("attempts"), JSON.stringify(attempts));
}
