import { useApolloClient } from "@apollo/client/react";
import type { ReactNode } from "react";
import { refresh } from "../api/client.js";
import { problemsOf } from "../api/problems.js";

interface Props<Data> {
  query: { data?: Data; previousData?: Data; error?: unknown };
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. What has loaded stays on screen when a refresh fails. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const client = useApolloClient();
  const data = query.data ?? query.previousData;
  const [problem] = problemsOf(query.error);
  if (data) return children(data);
  if (!problem) {
    return (
      <p className="empty" role="status">
        Loading…
      </p>
    );
  }
  return (
    <p className="empty" role="alert">
      {problem.message} <button onClick={() => void refresh(client)}>Try again</button>
    </p>
  );
}
