import type { ReactNode } from "react";
import { NoAnswer, problemsOf } from "../api/problems.js";
import { type Pages, refresh } from "../api/queries.js";
import { Problems } from "../forms/Problems.js";
import { Button } from "./Button.js";

interface Props<Data> {
  query: { data: Data | undefined; error: unknown };
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. What has loaded stays on screen when a refresh fails. */
export function Loaded<Data>({ query: { data, error }, children }: Props<Data>): ReactNode {
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <div className="empty" role="alert">
      <Problems problems={problemsOf(error)} />
      {error instanceof NoAnswer ? (
        <p>Trying again…</p>
      ) : (
        <Button onClick={() => void refresh()}>Try again</Button>
      )}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

interface PagedProps<Node> {
  pages: Pages<Node>;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** A list from `usePages`, with its way to the next page. */
export function Paged<Node>({ pages, empty, children }: PagedProps<Node>): ReactNode {
  return (
    <Loaded query={pages}>
      {(nodes) => (
        <>
          {nodes.length === 0 ? empty : children(nodes)}
          {pages.hasMore && (
            <Button className="show-more" onClick={pages.showMore}>
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
