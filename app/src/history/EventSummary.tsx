import type { ReactNode } from "react";
import type { EventSummaryFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { gameDay, moment } from "../words.js";

export function EventSummary({ event }: { event: EventSummaryFragment }): ReactNode {
  const { summary, memo, actor, at, undoneBy } = event;
  return (
    <div>
      <p>
        {undoneBy ? <s>{summary}</s> : summary} {undoneBy && <Badge>Undone</Badge>}
      </p>
      {memo && <p className="memo">{memo}</p>}
      <small>
        {[gameDay(event), actor].filter(Boolean).join(" · ")} ·{" "}
        <time dateTime={at}>{moment(at)}</time>
      </small>
    </div>
  );
}
