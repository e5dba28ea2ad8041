import { CombinedGraphQLErrors, ServerError } from "@apollo/client";
import type { ProblemFragment } from "../generated/graphql.js";
import { API_URL } from "./client.js";

export type Problem = ProblemFragment;

/** Refusals come as `problems`. This gives errors the same shape, so that forms show both alike. */
export function problemsOf(error: unknown): Problem[] {
  if (!error) return [];
  if (!CombinedGraphQLErrors.is(error)) {
    const answer = ServerError.is(error)
      ? `answered with status ${error.statusCode}`
      : "isn't answering";
    return [{ message: `Forgebook at ${API_URL} ${answer}.`, path: [] }];
  }
  return error.errors.map(({ message, extensions }) => {
    const inputPath = (extensions?.inputPath ?? []) as string[];
    // A mutation's problems give their paths from inside its `input`.
    const path = inputPath[0] === "input" ? inputPath.slice(1) : inputPath;
    return { message: message.replace(/^input\./, ""), path };
  });
}
