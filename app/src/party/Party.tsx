import { FileUp, Search, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { LONG_LIST } from "../forms/options.js";
import { PartyDocument, type PartyMemberFragment } from "../generated/graphql.js";
import { Latest } from "../history/Latest.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Filter } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Page } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { counted, days, mentions } from "../words.js";
import { NewCharacter } from "./SheetForm.js";
import { classesOf } from "./sheet.js";

export function Party(): ReactNode {
  const { campaignId, characters, canManage, canPlay, pathTo } = useTable();
  const [search, setSearch] = useParam("name");
  const playing = usePages(
    PartyDocument,
    { campaignId, archived: false },
    (data) => data.campaign?.characters,
  );
  const retired = usePages(
    PartyDocument,
    { campaignId, archived: true },
    (data) => data.campaign?.characters,
  );
  const actions = canPlay && (
    <>
      <Link className="button" to={pathTo("party/import")}>
        <FileUp /> Import characters
      </Link>
      <NewCharacter />
    </>
  );

  return (
    <Page title="Party" actions={actions}>
      <div className="columns with-aside">
        <div className="stack">
          {(characters.length > LONG_LIST || search) && (
            <Filter label="Find a character" value={search} onChange={setSearch} />
          )}
          {search ? (
            <Matches search={search} />
          ) : (
            <Paged
              pages={playing}
              empty={
                <Empty title="Nobody is here yet" Icon={Users}>
                  {canPlay && (
                    <p>Type a character in, or import files from Foundry or D&D Beyond.</p>
                  )}
                  {canManage && (
                    <p>
                      Or <Link to={pathTo("settings")}>invite the players</Link> to bring their own.
                    </p>
                  )}
                </Empty>
              }
            >
              {(members) => <Members members={members} />}
            </Paged>
          )}
          {Boolean(retired.data?.length) && (
            <details>
              <summary>Retired characters</summary>
              <Paged pages={retired} empty={null}>
                {(members) => <Members members={members} />}
              </Paged>
            </details>
          )}
        </div>
        <Latest />
      </div>
    </Page>
  );
}

function Matches({ search }: { search: string }): ReactNode {
  const { characters, pathTo } = useTable();
  const matches = characters.filter(({ name }) => mentions(name, search));
  if (matches.length === 0) return <Empty title="Nobody has such a name" Icon={Search} />;
  return (
    <ul className="card rows">
      {matches.map(({ id, name, purse }) => (
        <li key={id} className="line">
          <Link to={pathTo(`party/${id}`)}>{name}</Link>
          <span className="gold">{purse.balance.text}</span>
        </li>
      ))}
    </ul>
  );
}

function Members({ members }: { members: PartyMemberFragment[] }): ReactNode {
  return (
    <div className="grid">
      {members.map((member) => (
        <Member key={member.id} {...member} />
      ))}
    </div>
  );
}

function Member(member: PartyMemberFragment): ReactNode {
  const { pathTo, isGm, actsFor } = useTable();
  const { id, name, items, downtimeDays } = member;
  const [project] = member.plan;
  return (
    <article className="card linked stack" aria-label={name}>
      <div className="line">
        <div>
          <h2>
            <Link to={pathTo(`party/${id}`)}>{name}</Link>
          </h2>
          <p className="hint">{classesOf(member)}</p>
        </div>
        <div className="chips">
          {member.hidden && <Badge tone="secret">Hidden</Badge>}
          {!isGm && actsFor(id) && <Badge tone="good">Yours</Badge>}
        </div>
      </div>
      <p className="spread">
        <span className="gold">{member.purse.balance.text}</span>
        <small>
          {counted(items.totalCount, "thing")}
          {downtimeDays > 0 && ` · ${days(downtimeDays)} banked`}
        </small>
      </p>
      {project ? (
        <div>
          <p className="spread">
            {project.name} <small>{days(project.daysRemaining)} to go</small>
          </p>
          <progress value={project.progress} aria-label={project.name} />
        </div>
      ) : (
        <p className="hint">Working on nothing.</p>
      )}
    </article>
  );
}
