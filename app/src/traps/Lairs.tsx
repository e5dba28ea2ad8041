import { DoorOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { LairsDocument, type LairSummaryFragment } from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { StatusBadge } from "./StatusBadge.js";

/** The screen that shows the traps of a place, or those of none. */
export function lairPath(location: string | null): string {
  return location?.trim()
    ? `traps/lair?${new URLSearchParams({ place: location }).toString()}`
    : "traps/all";
}

export function Lairs(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const pages = usePages(LairsDocument, { campaignId }, (data) => data.campaign?.lairs);
  return (
    <Paged
      pages={pages}
      empty={
        <Empty title="No lair that you know of" Icon={DoorOpen}>
          <p>
            A lair is the traps of one place. Take one from{" "}
            <Link to={pathTo("traps/library")}>the library</Link> or{" "}
            <Link to={pathTo("traps/design")}>design your own</Link>, and say where it is.
          </p>
        </Empty>
      }
    >
      {(lairs) => (
        <div className="grid">
          {lairs.map((lair) => (
            <LairCard key={lair.location} {...lair} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function LairCard({ location, traps, ...totals }: LairSummaryFragment): ReactNode {
  const { pathTo } = useTable();
  const more = traps.totalCount - traps.nodes.length;
  return (
    <article className="card linked stack" aria-label={location}>
      <h2>
        <Link to={pathTo(lairPath(location))}>{location}</Link>
      </h2>
      <ul className="rows">
        {traps.nodes.map(({ id, name, status }) => (
          <li key={id} className="spread">
            {name} <StatusBadge status={status} />
          </li>
        ))}
        {more > 0 && <li className="hint">And {more} more</li>}
      </ul>
      {totals.days > 0 && (
        <p className="hint">
          In all {totals.cost.text} and {days(totals.days)} of work.
        </p>
      )}
    </article>
  );
}
