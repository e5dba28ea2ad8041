import { ApolloProvider, useQuery, useReactiveVar } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { createClient } from "./api/client.js";
import { session, signOut } from "./api/session.js";
import { Campaign } from "./Campaign.js";
import { SelectField } from "./forms/fields.js";
import { ViewerDocument, type ViewerQuery } from "./generated/graphql.js";
import { Loaded } from "./parts/Loaded.js";
import { SignIn } from "./SignIn.js";
import { TableContext } from "./table.js";

export function App(): ReactNode {
  const current = useReactiveVar(session);
  if (current.token === null) return <SignIn reason={current.reason} />;
  return <SignedIn key={current.token} token={current.token} />;
}

/** Each token gets a client of its own, so a GM's secrets never stay in a player's cache. */
function SignedIn({ token }: { token: string }): ReactNode {
  const [client] = useState(() => createClient(token));
  const query = useQuery(ViewerDocument, { client });
  return (
    <ApolloProvider client={client}>
      <header className="masthead">
        <h1>Forgebook</h1>
        <span>{query.data?.viewer?.label}</span>
        <button
          className="quiet"
          onClick={() => {
            signOut();
          }}
        >
          Sign out
        </button>
      </header>
      <Loaded query={query}>{(data) => <Campaigns {...data} />}</Loaded>
    </ApolloProvider>
  );
}

function Campaigns({ viewer, campaigns }: ViewerQuery): ReactNode {
  const [chosenId, setChosenId] = useState<string>();
  const campaign = campaigns.nodes.find(({ id }) => id === chosenId) ?? campaigns.nodes[0];
  if (!viewer || !campaign) {
    return <p className="empty">There is no campaign yet. Create one in GraphiQL.</p>;
  }

  const table = {
    campaignId: campaign.id,
    trapRuleset: campaign.houseRules.trapRuleset,
    actsFor: (characterId: string) =>
      viewer.role !== "PLAYER" || viewer.characters.some(({ id }) => id === characterId),
  };
  return (
    <TableContext value={table}>
      <div className="campaign-name">
        {campaigns.nodes.length === 1 ? (
          campaign.name
        ) : (
          <SelectField
            label="Campaign"
            options={campaigns.nodes.map(({ id, name }) => ({ value: id, label: name }))}
            path="campaignId"
            value={campaign.id}
            onChange={setChosenId}
          />
        )}
      </div>
      <Campaign key={campaign.id} />
    </TableContext>
  );
}
