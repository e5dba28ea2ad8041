import { CombinedGraphQLErrors, ServerError } from "@apollo/client";
import type { ProblemFragment } from "../generated/graphql.js";
import { API_URL } from "./client.js";

export type Problem = ProblemFragment;

/** How GraphQL words a variable that it can't read, such as "2d" for dice. */
const UNREADABLE = /^Variable "\$\w+" got invalid value .* at "(?:input\.)?([^"]+)"; (.*)$/s;
/** How the API words a field's argument that is out of range: "target.hitPoints must be…". */
const OUT_OF_RANGE = /^\w+(\.\w+)+/;

/** Refusals come as `problems`. This gives errors the same shape, so that forms show both alike. */
export function problemsOf(error: unknown): Problem[] {
  if (!error) return [];
  if (!CombinedGraphQLErrors.is(error)) {
    const answer = ServerError.is(error)
      ? `answered with status ${error.statusCode}`
      : "isn't answering";
    return [{ message: `Forgebook at ${API_URL} ${answer}.`, path: [] }];
  }
  return error.errors.map(({ message }) => {
    const [, path, cause] = UNREADABLE.exec(message) ?? [];
    if (!path || !cause) return { message, path: OUT_OF_RANGE.exec(message)?.[0].split(".") ?? [] };
    const dotted = path.replace(/\[(\d+)]/g, ".$1");
    const isBlank = cause.startsWith("Expected non-nullable");
    return { message: isBlank ? `${dotted} is needed.` : cause, path: dotted.split(".") };
  });
}
