import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import {
  type ProjectFragment,
  ProjectsDocument,
  type ProjectStatus,
} from "../generated/graphql.js";
import { ItemCard } from "../items/ItemCard.js";
import { Loaded } from "../parts/Loaded.js";
import { useTable } from "../table.js";
import { days, inWords } from "../words.js";
import { LogDays } from "./LogDays.js";

export function Projects(): ReactNode {
  return (
    <div className="shelves">
      <Shelf title="On the bench" status="IN_PROGRESS">
        The bench is clear. <a href="#items">Design an item</a> or <a href="#traps">a trap</a>.
      </Shelf>
      <Shelf title="Finished" status="COMPLETED">
        Nothing is finished yet.
      </Shelf>
    </div>
  );
}

interface ShelfProps {
  title: string;
  status: ProjectStatus;
  /** What to say when it is empty. */
  children: ReactNode;
}

function Shelf({ title, status, children }: ShelfProps): ReactNode {
  const { campaignId } = useTable();
  const query = useQuery(ProjectsDocument, { variables: { campaignId, status } });
  return (
    <section className="stack" aria-label={title}>
      <h2>{title}</h2>
      <Loaded query={query}>
        {({ campaign }) => {
          if (!campaign?.projects.edges.length) return <p className="empty">{children}</p>;
          const { edges, pageInfo } = campaign.projects;
          const variables = { after: pageInfo.endCursor };
          return (
            <>
              {edges.map(({ node }) => (
                <Project key={node.id} project={node} />
              ))}
              {pageInfo.hasNextPage && (
                <button className="quiet" onClick={() => void query.fetchMore({ variables })}>
                  Show older projects
                </button>
              )}
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function Project({ project }: { project: ProjectFragment }): ReactNode {
  const { name, kind, crafter, paid, daysDone, daysRequired, nextActions, items } = project;
  return (
    <article className="card stack" aria-label={name}>
      <header className="spread">
        <div>
          <h3>{name}</h3>
          <small>
            {inWords(kind)} · {crafter.name} · {paid.text} paid
          </small>
        </div>
        <strong>
          {daysDone} of {days(daysRequired)}
        </strong>
      </header>
      <progress aria-label="Days done" value={daysDone} max={daysRequired} />
      {nextActions.includes("LOG") && <LogDays project={project} />}
      {items[0] && (
        <details>
          <summary>The item's card</summary>
          <ItemCard card={items[0].card} />
        </details>
      )}
    </article>
  );
}
