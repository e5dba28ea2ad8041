import type { ReactNode } from "react";
import type { EventFragment } from "../generated/graphql.js";

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Chronicle({ events }: { events: EventFragment[] }): ReactNode {
  return (
    <aside className="chronicle stack">
      <h2>Chronicle</h2>
      <ol aria-label="Latest events" aria-live="polite">
        {events.map(({ id, summary, actor, at }) => (
          <li key={id}>
            {summary}
            <small>
              {actor} · <time dateTime={at}>{moment.format(new Date(at))}</time>
            </small>
          </li>
        ))}
      </ol>
    </aside>
  );
}
