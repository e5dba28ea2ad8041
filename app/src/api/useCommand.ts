import { use, useCallback, useRef, useState } from "react";
import { toast } from "sonner";
import type { ChangeInput, MadeFragment } from "../generated/graphql.js";
import { TableContext } from "../table.js";
import {
  type Attempt,
  beginAttempt,
  findOut,
  forgetAttempt,
  inDoubt,
  untilAnswered,
} from "./attempts.js";
import { changesOf } from "./changes.js";
import { isLive, revision } from "./live.js";
import { NoAnswer, type Problem, problemsOf } from "./problems.js";
import { refresh } from "./queries.js";
import { type Operation, request } from "./request.js";
import { useStore } from "./store.js";

/** Refusals that take an edit, or asking the GM. Any other may be mended by someone else's change. */
const LASTING_CODES = new Set([
  ...["INVALID_INPUT", "UNKNOWN_NAME", "ILLEGAL_DESIGN", "BAD_USER_INPUT"],
  ...["STALE", "LIMIT_EXCEEDED", "NO_ANSWER", "FORBIDDEN", "NEEDS_GM"],
]);

const noAnswer = (message: string): Problem[] => [{ code: "NO_ANSWER", message, path: [] }];
const FINDING_OUT = noAnswer("No answer came. Finding out whether this went through…");
const NOT_MADE = noAnswer("This didn't go through, and nothing has changed. You can try again.");
const MUST_WAIT = noAnswer("Not sent, as an earlier change still has no answer. Try again soon.");

export interface Payload {
  problems: Problem[];
  event?: MadeFragment | null;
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
  /** For deleting the campaign, which leaves nothing to hold an idempotency key. */
  isDeletion?: boolean;
  timeoutMs?: number;
}

export interface Command<Input> {
  label: string;
  /** Resolves to whether it was accepted. The draft is dropped if a reload finds that it was. */
  run: (input: Input, draftKey?: string) => Promise<boolean>;
  /** The same as changes, to preview or to propose. */
  changesOf: (input: Input) => ChangeInput[];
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
  const { label, isDeletion, timeoutMs } = options;
  const campaignId = use(TableContext)?.campaignId ?? null;
  const isRunning = useRef(false);
  const [isPending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<{ problems: Problem[]; revision: number }>();
  const isCurrent = useStore(revision) === refusal?.revision;
  const clear = useCallback(() => {
    setRefusal(undefined);
  }, []);

  function show(problems: Problem[]): void {
    setRefusal({ problems, revision: revision.get() });
  }

  /** Null if its answer was lost, and it proves not to have been made. */
  async function send(input: Input, attempt: Attempt | null): Promise<Result | null> {
    const keyed = { input: { ...input, idempotencyKey: attempt?.idempotencyKey } };
    const ask = async (): Promise<Result> =>
      Object.values(await request(mutation, keyed, { timeoutMs }))[0] as Result;
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      show(FINDING_OUT);
      if (attempt && !(await findOut(attempt))) return null;
      // A repeat of a change that was made does nothing, and brings the answer that was lost.
      const answer = await untilAnswered(ask);
      const isGone = isDeletion && answer.problems[0]?.code === "NOT_FOUND";
      return isGone ? { ...answer, problems: [] } : answer;
    }
  }

  async function run(input: Input, draftKey?: string): Promise<boolean> {
    if (isRunning.current) return false;
    if (inDoubt.get()) {
      show(MUST_WAIT);
      return false;
    }
    isRunning.current = true;
    setPending(true);
    clear();

    const repeat = campaignId === null ? { mutation: mutation.toString(), input } : undefined;
    const attempt = isDeletion ? null : beginAttempt({ campaignId, repeat, label, draftKey });
    const answer = (await send(input, attempt).catch(problemsOf)) ?? NOT_MADE;
    const isAccepted = !Array.isArray(answer) && answer.problems.length === 0;
    if (isAccepted) {
      clear();
      if (answer.event) toast(answer.event.summary);
      // The live feed brings the rest of a batch. Without it, anything may have changed.
      await refresh(isLive.get() ? answer.event?.changed : undefined);
      options.onDone?.(answer);
      requestAnimationFrame(rescueFocus);
    } else {
      show(Array.isArray(answer) ? answer : answer.problems);
      void refresh();
    }
    if (attempt) forgetAttempt(attempt);
    isRunning.current = false;
    setPending(false);
    return isAccepted;
  }

  const problems = (refusal?.problems ?? []).filter(
    ({ code = "" }) => isCurrent || LASTING_CODES.has(code),
  );
  return {
    label,
    run,
    changesOf: (input) => changesOf(mutation, input),
    isPending,
    problems,
    clear,
  };
}

/** The control that was used may have gone with the change, and a keyboard would start over. */
function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector("main")?.focus({ preventScroll: true });
}
