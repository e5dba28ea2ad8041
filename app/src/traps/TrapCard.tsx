import type { ReactNode } from "react";
import { Link } from "react-router";
import { Action, QuickAction } from "../forms/Action.js";
import {
  ArchiveTrapDocument,
  MoveTrapDocument,
  RevealTrapDocument,
  type TrapCardFragment,
} from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { ApprovalBadge } from "../quotes/approval.js";
import { Footnotes } from "../quotes/Bill.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { useOpenInDesigner } from "./draft.js";
import { StatBlock, useFifthEdition } from "./edition.js";
import { lairPath } from "./Lairs.js";
import { NextSteps } from "./NextSteps.js";
import { PlaceField } from "./PlaceField.js";
import { SecrecyBadge, WhoKnows } from "./Secrecy.js";
import { StatusBadge } from "./StatusBadge.js";

export function TrapCards({
  traps,
  showsPlace,
}: {
  traps: TrapCardFragment[];
  showsPlace?: boolean;
}): ReactNode {
  return (
    <div className="grid traps">
      {traps.map((trap) => (
        <TrapCard key={trap.id} trap={trap} showsPlace={showsPlace} />
      ))}
    </div>
  );
}

function TrapCard({
  trap,
  showsPlace,
}: {
  trap: TrapCardFragment;
  showsPlace?: boolean;
}): ReactNode {
  const { name, status, location, quote, project, designer, group, reviewNote } = trap;
  const { pathTo } = useTable();
  const isFifth = useFifthEdition();
  const facts = [
    designer && `Designed by ${designer.name}.`,
    group && `Part of ${group.name}.`,
  ].filter(Boolean);
  return (
    <article className="card stack trap" aria-label={name}>
      <div className="spread">
        <h2>{name}</h2>
        <div className="chips">
          <StatusBadge status={status} />
          <SecrecyBadge {...trap} />
          {trap.approval !== "APPROVED" && <ApprovalBadge approval={trap.approval} />}
        </div>
      </div>
      {showsPlace && location && <Link to={pathTo(lairPath(location))}>{location}</Link>}
      {quote ? (
        <StatBlock quote={quote} />
      ) : (
        <p className="hint">You know that it is there, but not how it works.</p>
      )}
      {quote && !isFifth && (
        <Footnotes title="Other ways to beat it" notes={quote.countermeasures} />
      )}
      {facts.length > 0 && <p className="hint">{facts.join(" ")}</p>}
      <WhoKnows {...trap} />
      {reviewNote && (
        <p className="notice">
          The GM: <q>{reviewNote}</q>
        </p>
      )}
      {project && (
        <div>
          <progress aria-label="Progress" value={project.daysDone} max={project.daysRequired} />
          <Link to={pathTo("projects")}>
            {project.daysDone} of {days(project.daysRequired)}, by {project.crafter.name}
          </Link>
        </div>
      )}
      <div className="spread">
        <NextSteps trap={trap} />
        {quote && <Housekeeping trap={trap} />}
      </div>
    </article>
  );
}

function Housekeeping({ trap }: { trap: TrapCardFragment }): ReactNode {
  const { id: trapId, name, status, location, designJson, designer, revealed, archived } = trap;
  const { canManage, actsFor } = useTable();
  const open = useOpenInDesigner();
  const isOwn = actsFor(designer?.id);
  const isEditable = isOwn && status === "DESIGNED" && !archived;
  return (
    <div className="chips">
      <Button
        className="quiet small"
        onClick={() => {
          open({ designJson, location, trapId: isEditable ? trapId : null });
        }}
      >
        {isEditable ? "Edit" : "Copy"}
      </Button>
      {isOwn && !archived && (
        <Action
          id={`move-${trapId}`}
          className="quiet small"
          label="Move"
          title={`Move ${name}`}
          mutation={MoveTrapDocument}
          defaults={{ location }}
          toInput={(values) => ({ ...values, trapId })}
        >
          {(control) => <PlaceField control={control} name="location" />}
        </Action>
      )}
      {canManage && !archived && (
        <QuickAction
          className="quiet small"
          label={revealed ? "Conceal" : "Reveal"}
          mutation={RevealTrapDocument}
          input={{ trapId, revealed: !revealed }}
        />
      )}
      {isOwn && status !== "UNDER_CONSTRUCTION" && (
        <QuickAction
          className="quiet small"
          label={archived ? "Bring back" : "Archive"}
          mutation={ArchiveTrapDocument}
          input={{ trapId, archived: !archived }}
        />
      )}
    </div>
  );
}
