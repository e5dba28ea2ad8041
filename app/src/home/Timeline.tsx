import type { ReactNode } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { TimelineDocument } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { dayName } from "../time/dates.js";
import { capitalised, days } from "../words.js";

const SHOWN = 10;

/** Each project as a bar from today to its last day, all to one scale. */
export function Timeline(): ReactNode {
  const { campaignId, campaign, pathTo } = useTable();
  const query = useApi(TimelineDocument, { campaignId });
  return (
    <Section title="Who finishes what">
      <Loaded query={query}>
        {(data) => {
          const { nodes = [], totalCount = 0 } = data.campaign?.projects ?? {};
          const projects = nodes
            .toSorted(
              (a, b) => (a.finishesOn ?? Number.MAX_VALUE) - (b.finishesOn ?? Number.MAX_VALUE),
            )
            .slice(0, SHOWN);
          if (projects.length === 0) return <p className="hint">Nobody is working on anything.</p>;
          const wait = (day: number | null): number => (day ?? campaign.day) - campaign.day;
          const span = Math.max(1, ...projects.map(({ finishesOn }) => wait(finishesOn)));
          return (
            <>
              <ol className="timeline">
                <li aria-hidden>
                  <span className="axis spread hint">
                    <span>Today</span>
                    <span>In {days(span)}</span>
                  </span>
                </li>
                {projects.map(({ id, name, crafter, daysRemaining, finishesOn, finishDate }) => (
                  <li key={id} aria-label={name}>
                    <div>
                      <Link to={pathTo(`projects?who=${crafter.id}`)}>{name}</Link>
                      <p className="hint">{crafter.name}</p>
                    </div>
                    <div className="track">
                      {finishesOn !== null && (
                        <span style={{ width: `${(100 * wait(finishesOn)) / span}%` }} />
                      )}
                    </div>
                    <div className="finish">
                      <strong>
                        {finishesOn === null
                          ? "No date"
                          : capitalised(dayName(finishesOn, finishDate))}
                      </strong>
                      <p className="hint">
                        {finishesOn === null
                          ? `${days(daysRemaining)} of work left`
                          : `in ${days(wait(finishesOn))}`}
                      </p>
                    </div>
                  </li>
                ))}
              </ol>
              {totalCount > SHOWN && (
                <Link to={pathTo("projects")}>
                  See all {totalCount.toLocaleString("en")} projects
                </Link>
              )}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
