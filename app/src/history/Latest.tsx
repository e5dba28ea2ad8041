import type { ReactNode } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { LatestEventsDocument } from "../generated/graphql.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { EventSummary } from "./EventSummary.js";

export function Latest(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const events = useApi(LatestEventsDocument, { campaignId }).data?.campaign?.events.nodes;
  return (
    <Section title="Lately" actions={<Link to={pathTo("history")}>All history</Link>}>
      <ol className="rows">
        {events?.map((event) => (
          <li key={event.id}>
            <EventSummary event={event} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
