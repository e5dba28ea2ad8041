import { Store } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useApi } from "../api/queries.js";
import { named } from "../forms/options.js";
import { CharacterDocument, OpenShopsDocument } from "../generated/graphql.js";
import { ProposalCards, useWaitingProposals } from "../inbox/ProposalCard.js";
import { Trade } from "../inbox/Trade.js";
import { isForViewer } from "../inbox/waiting.js";
import { Choice } from "../parts/filters.js";
import { Loaded } from "../parts/Loaded.js";
import { Page } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { Belongings } from "../party/Character.js";
import { classesOf } from "../party/sheet.js";
import { useTable } from "../table.js";
import { counted } from "../words.js";

export default function PlayerHome(): ReactNode {
  const { ownCharacters, pathTo } = useTable();
  const [chosenId, choose] = useParam("who");
  const own = ownCharacters.find(({ id }) => id === chosenId) ?? ownCharacters[0];
  const query = useApi(CharacterDocument, own ? { id: own.id } : null);
  return (
    <Loaded query={query}>
      {({ character }) =>
        character && (
          <Page
            title={character.name}
            lead={classesOf(character)}
            actions={
              <>
                <Trade characterId={character.id} />
                <Link className="button quiet" to={pathTo(`party/${character.id}/ledger`)}>
                  Ledger
                </Link>
                <Link className="button quiet" to={pathTo(`party/${character.id}/sheet`)}>
                  Sheet
                </Link>
              </>
            }
          >
            {ownCharacters.length > 1 && (
              <div className="actions">
                <Choice
                  label="Playing"
                  value={character.id}
                  onChange={choose}
                  options={named(ownCharacters)}
                />
              </div>
            )}
            <Offers />
            <OpenShops characterId={character.id} />
            <Belongings character={character} />
          </Page>
        )
      }
    </Loaded>
  );
}

function Offers(): ReactNode {
  const { pathTo } = useTable();
  const { data: waiting = [], hasMore } = useWaitingProposals();
  const offers = waiting.filter((proposal) => isForViewer(proposal, false));
  const asked = waiting.filter(({ mine }) => mine).length;
  return (
    <>
      {offers.length > 0 && (
        <section className="stack" aria-label="Offered to you">
          <h2>Offered to you</h2>
          <ProposalCards proposals={offers} />
        </section>
      )}
      {(asked > 0 || hasMore) && (
        <p className="notice info">
          {hasMore ? "More is waiting." : `You are waiting for ${counted(asked, "answer")}.`}{" "}
          <Link to={pathTo("inbox")}>Open the inbox</Link>
        </p>
      )}
    </>
  );
}

function OpenShops({ characterId }: { characterId: string }): ReactNode {
  const { campaignId, pathTo } = useTable();
  const shops = useApi(OpenShopsDocument, { campaignId }).data?.campaign?.shops.nodes ?? [];
  if (shops.length === 0) return null;
  return (
    <nav className="open-shops" aria-label="Open shops">
      {shops.map(({ id, name }) => (
        <Link key={id} className="button" to={pathTo(`shops/${id}?for=${characterId}`)}>
          <Store /> {name}
        </Link>
      ))}
    </nav>
  );
}
