import { BookOpen, Snowflake } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Navigate } from "react-router";
import { usePages } from "../api/queries.js";
import { CampaignListDocument } from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Page, Section } from "../parts/Page.js";
import { Account } from "../shell/Account.js";
import { useLostAnswers } from "../shell/lost-answers.js";
import { Notices } from "../shell/Notices.js";
import { campaignPath, useViewer } from "../table.js";
import { counted } from "../words.js";
import { NewCampaign } from "./NewCampaign.js";
import { RestoreArchive } from "./RestoreArchive.js";

/** The admin's choice of campaign. Any other seat belongs to one, and goes straight there. */
export default function Campaigns(): ReactNode {
  const { campaign } = useViewer();
  return campaign ? <Navigate replace to={campaignPath(campaign.id)} /> : <Lobby />;
}

function Lobby(): ReactNode {
  const fates = useLostAnswers(null);
  return (
    <>
      <header className="rail masthead">
        <span className="brand">Forgebook</span>
        <Account />
      </header>
      <main className="lobby" tabIndex={-1}>
        <Notices fates={fates} />
        <Page title="Campaigns" actions={fates && <NewCampaign />}>
          <CampaignCards
            archived={false}
            empty={
              <Empty title="No campaign yet" Icon={BookOpen}>
                <p>Start one, add its characters, and give each player a link.</p>
              </Empty>
            }
          />
          <details>
            <summary>Frozen campaigns</summary>
            <CampaignCards archived empty={<Empty title="None is frozen" Icon={Snowflake} />} />
          </details>
          <Section
            title="Restore a campaign"
            lead="An archive becomes a new campaign. It holds no seats, so invite the players again afterwards."
          >
            <RestoreArchive />
          </Section>
        </Page>
      </main>
    </>
  );
}

function CampaignCards({ archived, empty }: { archived: boolean; empty: ReactNode }): ReactNode {
  const pages = usePages(CampaignListDocument, { archived }, (data) => data.campaigns);
  return (
    <Paged pages={pages} empty={empty}>
      {(campaigns) => (
        <ul className="grid">
          {campaigns.map(({ id, name, day, date, sample, characters }) => (
            <li key={id} className="card linked stack">
              <h2>
                <Link to={campaignPath(id)}>{name}</Link>
              </h2>
              <p className="spread hint">
                {counted(characters.totalCount, "character")} · {date ?? `Day ${day}`}
                {sample && <Badge tone="info">Look around</Badge>}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
