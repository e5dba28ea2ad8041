import { useApolloClient } from "@apollo/client/react";
import { nanoid } from "nanoid";
import { type SyntheticEvent, useRef, useState } from "react";
import { refresh } from "./client.js";
import { type Problem, problemsOf } from "./problems.js";

export interface Command {
  submit: (event: SyntheticEvent) => void;
  isPending: boolean;
  /** Why the last attempt failed, until its input is edited. */
  problems: Problem[];
}

/**
 * Submits a form. The same input keeps its idempotency key until it succeeds, so neither a double
 * click nor trying again after a lost answer pays twice.
 */
export function useCommand(
  input: unknown,
  send: (idempotencyKey: string) => Promise<{ problems: Problem[] } | undefined>,
  onSuccess?: () => void,
): Command {
  const client = useApolloClient();
  const json = JSON.stringify(input);
  const attempt = useRef<{ json: string; key: string }>(null);
  const [isPending, setPending] = useState(false);
  const [outcome, setOutcome] = useState<{ json: string; problems: Problem[] }>();

  async function run(): Promise<void> {
    if (attempt.current?.json !== json) attempt.current = { json, key: nanoid() };
    setPending(true);
    const payload = send(attempt.current.key);
    const problems = await payload.then((answer) => answer?.problems ?? [], problemsOf);
    if (problems.length === 0) {
      await refresh(client);
      attempt.current = null;
      onSuccess?.();
    }
    setOutcome({ json, problems });
    setPending(false);
  }

  return {
    submit: (event) => {
      event.preventDefault();
      if (!isPending) void run();
    },
    isPending,
    problems: outcome?.json === json ? outcome.problems : [],
  };
}
