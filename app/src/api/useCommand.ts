import { useCallback, useRef, useState } from "react";
import { toast } from "sonner";
import { beginAttempt, forgetAttempt, markUnanswered } from "./attempts.js";
import { revision } from "./live.js";
import { NoAnswer, type Problem, problemsOf } from "./problems.js";
import { refresh } from "./queries.js";
import { type Operation, request } from "./request.js";
import { createStore, useStore } from "./store.js";

const DOUBLE_TAP_MS = 600;

/** Refusals that only an edit can mend. Any other may be mended by someone else's change. */
const LASTING_CODES = new Set([
  ...["INVALID_INPUT", "UNKNOWN_NAME", "ILLEGAL_DESIGN", "BAD_USER_INPUT"],
  ...["STALE", "LIMIT_EXCEEDED", "NO_ANSWER"],
]);

const MAY_HAVE_GONE_THROUGH: Problem = {
  code: "NO_ANSWER",
  message: "No answer came, so this may have gone through. Sending it again won't do it twice.",
  path: [],
};

/** True just after any command starts: a second tap may land on whatever has moved under the finger. */
export const isSettling = createStore(false);

export interface Payload {
  problems: Problem[];
  event?: { summary: string } | null;
}

/** A mutation of one field, with one variable, `$input`. */
export type Mutation<Input, Result extends Payload> = Operation<
  Record<string, Result>,
  { input: Input }
>;

export interface CommandOptions<Result> {
  /** Names it to the user if its answer is lost: "Pay 325 gp for the Hat". */
  label: string;
  /** Called once it is accepted, and the screen shows it. */
  onDone?: (payload: Result) => void;
  /** For the few mutations that take no idempotency key. */
  hasNoKey?: boolean;
  timeoutMs?: number;
}

export interface Command<Input> {
  /** Resolves to whether it was accepted. */
  run: (input: Input) => Promise<boolean>;
  isPending: boolean;
  /** Why the last attempt failed, for as long as that may still be so. */
  problems: Problem[];
  clear: () => void;
}

/** The one way to change anything. It makes the change once, refreshes the screen, and says so. */
export function useCommand<Input extends object, Result extends Payload>(
  mutation: Mutation<Input, Result>,
  options: CommandOptions<Result>,
): Command<Input> {
  const isRunning = useRef(false);
  const [isPending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<{ problems: Problem[]; revision: number }>();
  const isCurrent = useStore(revision) === refusal?.revision;
  const clear = useCallback(() => {
    setRefusal(undefined);
  }, []);

  async function run(input: Input): Promise<boolean> {
    if (isRunning.current || isSettling.get()) return false;
    isSettling.set(true);
    setTimeout(isSettling.set, DOUBLE_TAP_MS, false);
    isRunning.current = true;
    setPending(true);
    clear();

    const { payload, problems } = await send(mutation, input, options);
    if (payload) {
      await refresh();
      options.onDone?.(payload);
      requestAnimationFrame(rescueFocus);
    } else {
      setRefusal({ problems, revision: revision.get() });
      void refresh();
    }
    isRunning.current = false;
    setPending(false);
    return Boolean(payload);
  }

  const problems = (refusal?.problems ?? []).filter(
    ({ code = "" }) => isCurrent || LASTING_CODES.has(code),
  );
  return { run, isPending, problems, clear };
}

/** `payload` is there only if the change was accepted. */
async function send<Input extends object, Result extends Payload>(
  mutation: Mutation<Input, Result>,
  input: Input,
  { label, hasNoKey, timeoutMs }: CommandOptions<Result>,
): Promise<{ payload?: Result; problems: Problem[] }> {
  const attempt = hasNoKey ? null : beginAttempt([mutation.toString(), input], label);
  try {
    const keyed = { ...input, idempotencyKey: attempt?.idempotencyKey };
    const [payload] = Object.values(await request(mutation, { input: keyed }, { timeoutMs }));
    if (attempt) forgetAttempt(attempt);
    if (!payload || payload.problems.length > 0) return { problems: payload?.problems ?? [] };
    const description = attempt?.isRepeat ? "It was sent twice, and done once." : undefined;
    if (payload.event) toast(payload.event.summary, { description });
    return { payload, problems: [] };
  } catch (error) {
    if (attempt && error instanceof NoAnswer) {
      markUnanswered(attempt);
      return { problems: [MAY_HAVE_GONE_THROUGH] };
    }
    // An error, such as a rate limit, says nothing of an earlier attempt, whose key must stay.
    if (attempt && !attempt.isRepeat) forgetAttempt(attempt);
    return { problems: problemsOf(error) };
  }
}

/** The control that was used may have gone with the change, and a keyboard would start over. */
function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector("main")?.focus({ preventScroll: true });
}
