import { Hammer } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Pages, usePages } from "../api/queries.js";
import { LONG_LIST, named } from "../forms/options.js";
import {
  OwnProjectsDocument,
  PartyProjectsDocument,
  type ProjectFragment,
  type ProjectStatus,
} from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Choice } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Page, Section } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { MonthView } from "../time/MonthView.js";
import { ProjectCard } from "./ProjectCard.js";
import { StartActivity } from "./StartActivity.js";

const SHELVES = [
  { value: "IN_PROGRESS", label: "Under way" },
  { value: "COMPLETED", label: "Finished" },
  { value: "CANCELLED", label: "Cancelled" },
] as const;

const LAST_PAGE = { hasNextPage: false, endCursor: null };

export default function Projects(): ReactNode {
  const { campaign, characters, ownCharacters, isGm } = useTable();
  const [shelf, setShelf] = useParam("show", "IN_PROGRESS");
  // In a large party, a player's own work would be pages down.
  const own = !isGm && characters.length > LONG_LIST ? ownCharacters[0] : undefined;
  const [who, setWho] = useParam("who", own?.id);
  const { value: status } = SHELVES.find(({ value }) => value === shelf) ?? SHELVES[0];
  const starter = ownCharacters.find(({ id }) => id === who) ?? ownCharacters[0];
  return (
    <Page title="Projects" actions={starter && <StartActivity characterId={starter.id} />}>
      <div className="fields filters">
        <Choice label="Show" value={status} onChange={setShelf} options={[...SHELVES]} />
        <Choice
          label="Whose"
          value={who}
          onChange={setWho}
          options={[{ value: "", label: "Everyone's" }, ...named(characters)]}
        />
      </div>
      {who ? <OwnProjects characterId={who} status={status} /> : <PartyProjects status={status} />}
      {campaign.date !== null && status === "IN_PROGRESS" && (
        <div className="grid roomy">
          <Section title="Calendar">
            <MonthView />
          </Section>
        </div>
      )}
    </Page>
  );
}

function PartyProjects({ status }: { status: ProjectStatus }): ReactNode {
  const { campaignId } = useTable();
  const pages = usePages(
    PartyProjectsDocument,
    { campaignId, status },
    (data) => data.campaign?.projects,
  );
  return <Cards pages={pages} status={status} />;
}

/** The open ones come from the plan, which also has those that the character assists with. */
function OwnProjects({
  characterId,
  status,
}: {
  characterId: string;
  status: ProjectStatus;
}): ReactNode {
  const pages = usePages(
    OwnProjectsDocument,
    { characterId, status, isOpen: status === "IN_PROGRESS" },
    ({ character }) => character?.projects ?? { nodes: character?.plan ?? [], pageInfo: LAST_PAGE },
  );
  return <Cards pages={pages} status={status} />;
}

function Cards({
  pages,
  status,
}: {
  pages: Pages<ProjectFragment>;
  status: ProjectStatus;
}): ReactNode {
  const { pathTo } = useTable();
  const empty =
    status === "IN_PROGRESS" ? (
      <Empty title="Nothing is under way" Icon={Hammer}>
        <p>
          <Link to={pathTo("crafting")}>Craft something</Link>, or start an activity such as
          research, a job or training.
        </p>
      </Empty>
    ) : (
      <Empty title="None so far" Icon={Hammer} />
    );
  return (
    <Paged pages={pages} empty={empty}>
      {(projects) => (
        <div className="grid roomy">
          {projects.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </div>
      )}
    </Paged>
  );
}
