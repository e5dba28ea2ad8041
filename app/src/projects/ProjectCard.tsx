import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ProjectFragment } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";
import { days, inWords } from "../words.js";
import { Forecast } from "./Forecast.js";
import { LogDays } from "./LogDays.js";
import { ProjectActions } from "./ProjectActions.js";

export function ProjectCard({ project }: { project: ProjectFragment }): ReactNode {
  const { pathTo } = useTable();
  const { nameOf } = useTools();
  const { id, name, paid, costPerDay, incomePerDay, trains } = project;
  const isOpen = project.status === "IN_PROGRESS";
  const facts = [
    [project.crafter, ...project.assistants].map((worker) => worker.name).join(" with "),
    paid.cp > 0 && `${paid.text} paid`,
    costPerDay.cp > 0 && `costs ${costPerDay.text} a day`,
    incomePerDay.cp > 0 && `earns ${incomePerDay.text} a day`,
    trains && `trains ${nameOf(trains)}`,
  ];

  return (
    <article className="card stack" aria-label={name}>
      <div className="line">
        <div>
          <h2>{name}</h2>
          <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <Badge>{inWords(project.kind)}</Badge>
      </div>
      <div>
        <strong>
          {project.daysDone.toLocaleString("en")} of {days(project.daysRequired)}
        </strong>
        <progress value={project.progress} aria-label="Progress" />
        {isOpen && <Forecast {...project} />}
      </div>
      {project.nextActions.includes("LOG") && <LogDays project={project} />}
      <div className="actions footer">
        {isOpen && <ProjectActions project={project} />}
        <Link className="button small quiet" to={pathTo(`history?project=${id}`)}>
          Its history
        </Link>
      </div>
    </article>
  );
}
