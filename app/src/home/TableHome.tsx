import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { LastBackupDocument } from "../generated/graphql.js";
import { Latest } from "../history/Latest.js";
import { useWaiting } from "../inbox/waiting.js";
import { Page, Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { moment } from "../words.js";
import { Timeline } from "./Timeline.js";
import { Wealth } from "./Wealth.js";

const REQUESTS_SHOWN = 4;

/** The campaign at a glance: the GM's home, and that of anyone who plays no character. */
export default function TableHome(): ReactNode {
  const { campaign, isGm, canManage, pathTo } = useTable();
  const day = `Day ${campaign.day.toLocaleString("en")}`;
  return (
    <Page
      title={campaign.date ?? day}
      lead={campaign.date ? `${day} of ${campaign.name}` : campaign.name}
      actions={
        canManage && (
          <Link className="button primary" to={pathTo("time")}>
            <Hourglass /> Let days pass
          </Link>
        )
      }
    >
      <div className="columns with-aside">
        <div className="page">
          {isGm && <Waiting />}
          <Timeline />
          <Wealth />
        </div>
        <div className="page">
          {isGm && <LastBackup />}
          <Latest />
        </div>
      </div>
    </Page>
  );
}

function Waiting(): ReactNode {
  const { pathTo } = useTable();
  const { count, requests = [] } = useWaiting() ?? {};
  const answer = count ? (
    <Link className="button small" to={pathTo("inbox")}>
      {count === 1 ? "Answer it" : `Answer all ${count}`}
    </Link>
  ) : null;
  return (
    <Section title="Waiting for you" actions={answer}>
      {count === 0 ? (
        <p className="hint">Nobody is waiting for an answer.</p>
      ) : (
        <ul className="rows">
          {requests.slice(0, REQUESTS_SHOWN).map(({ id, heading, about }) => (
            <li key={id}>
              <strong>{heading}</strong>
              <p className="hint gist">{about}</p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

/** Only the admin is told of backups, and only by a server that makes its own. */
function LastBackup(): ReactNode {
  const backups = useApi(LastBackupDocument, {}).data?.server.backups;
  if (!backups) return null;
  const { folder, lastMadeAt, failedAt, failure } = backups;
  return (
    <Section title="Last backup">
      {failedAt && (
        <p className="notice bad" role="alert">
          The backup of {moment(failedAt)} failed. {failure}
        </p>
      )}
      <div>
        <p>{lastMadeAt ? moment(lastMadeAt) : "None has been made yet."}</p>
        <p className="hint">They are kept on the server, in {folder}</p>
      </div>
    </Section>
  );
}
