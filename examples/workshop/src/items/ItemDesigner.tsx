import { useApolloClient, useQuery } from "@apollo/client/react";
import { type ReactNode, useMemo, useState } from "react";
import { useCommand } from "../api/useCommand.js";
import {
  type ItemDesignInput,
  ItemTablesDocument,
  QuoteItemDocument,
  StartItemProjectDocument,
} from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { RarityBadge } from "../parts/RarityBadge.js";
import { Bill } from "../quotes/Bill.js";
import { useCrafterChoice } from "../quotes/Crafters.js";
import { Designer } from "../quotes/Designer.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import { signed } from "../words.js";
import { ItemCard } from "./ItemCard.js";
import { ItemForm } from "./ItemForm.js";

const FIRST_DRAFT: ItemDesignInput = {
  name: "Hat of Many Faces",
  quantity: 1,
  base: { name: "Hat", kind: "CLOTHING", source: "OWNED" },
  spells: [{ name: "Disguise Self", usage: "AT_WILL", copy: "KNOWN" }],
  chargePool: "THREE",
  materials: [{ material: "GOLD", origin: "ORDINARY" }],
};

export function ItemDesigner(): ReactNode {
  const client = useApolloClient();
  const { campaignId } = useTable();
  const tables = useQuery(ItemTablesDocument);
  const [design, setDesign] = useState(FIRST_DRAFT);
  const variables = useMemo(() => ({ campaignId, design }), [campaignId, design]);
  const { quote, ...status } = useQuote(QuoteItemDocument, variables);
  const choice = useCrafterChoice(quote?.crafters.nodes);

  // With maxCost, nobody pays more than they were shown, even if the house rules have just changed.
  const input = {
    design,
    characterId: choice.chosen?.character.id ?? "",
    maxCost: quote?.cost.text,
  };
  const start = useCommand(
    input,
    async (idempotencyKey) => {
      const { data } = await client.mutate({
        mutation: StartItemProjectDocument,
        variables: { input: { ...input, idempotencyKey } },
      });
      return data?.startItemProject;
    },
    () => (location.hash = "projects"),
  );

  const form = (
    <Loaded query={tables}>
      {(data) => <ItemForm tables={data} path="design" value={design} onChange={setDesign} />}
    </Loaded>
  );
  return (
    <Designer
      title="Design an item"
      form={form}
      terms={quote}
      choice={choice}
      start={start}
      {...status}
    >
      {quote && (
        <>
          <ItemCard card={quote.card} />
          <p>
            <RarityBadge rarity={quote.tier.rarity} /> needs a crafting bonus of{" "}
            {signed.format(quote.tier.minimumBonus)}
          </p>
          <Bill quote={quote} />
        </>
      )}
    </Designer>
  );
}
