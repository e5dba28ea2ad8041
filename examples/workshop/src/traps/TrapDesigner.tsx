import type { ApolloClient } from "@apollo/client";
import { useApolloClient, useQuery } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import type { Problem } from "../api/problems.js";
import { useCommand } from "../api/useCommand.js";
import { fieldsOf } from "../forms/binding.js";
import {
  CreateTrapDocument,
  QuoteTrapDocument,
  type QuoteTrapQuery,
  type QuoteTrapQueryVariables,
  StartTrapProjectDocument,
  type TrapDesignInput,
  TrapTablesDocument,
} from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Bill } from "../quotes/Bill.js";
import { useCrafterChoice } from "../quotes/Crafters.js";
import { Designer } from "../quotes/Designer.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import { signed } from "../words.js";
import { DamageChart } from "./DamageChart.js";
import { TargetFields, TrapForm } from "./TrapForm.js";

const FIRST_DRAFT = {
  design: {
    name: "Spiked pit",
    kind: "MECHANICAL",
    trigger: "LOCATION",
    reflexDc: 20,
    pit: { depthFeet: 40, spikes: true },
  },
  target: { armorClass: 16, reflexBonus: 7, hitPoints: 24 },
} as const;

interface Order {
  campaignId: string;
  design: TrapDesignInput;
  characterId: string;
  maxCost?: string;
}

export function TrapDesigner(): ReactNode {
  const client = useApolloClient();
  const { campaignId, trapRuleset } = useTable();
  const tables = useQuery(TrapTablesDocument, { variables: { ruleset: trapRuleset } });
  const [draft, setDraft] = useState<QuoteTrapQueryVariables>({ campaignId, ...FIRST_DRAFT });
  const { quote, ...status } = useQuote(QuoteTrapDocument, draft);
  const choice = useCrafterChoice(quote?.crafters.nodes);

  const characterId = choice.chosen?.character.id ?? "";
  const order = { campaignId, design: draft.design, characterId, maxCost: quote?.upfrontCost.text };
  const start = useCommand(
    order,
    (key) => saveAndBuild(client, order, key),
    () => (location.hash = "projects"),
  );

  const field = fieldsOf({ path: "", value: draft, onChange: setDraft });
  const form = (
    <Loaded query={tables}>
      {({ trapTables }) => (
        <>
          <TrapForm tables={trapTables} {...field("design")} />
          <TargetFields {...field("target")} />
        </>
      )}
    </Loaded>
  );
  const terms = quote && { cost: quote.upfrontCost, days: quote.days };
  return (
    <Designer
      title="Design a trap"
      form={form}
      terms={terms}
      choice={choice}
      start={start}
      {...status}
    >
      {quote && (
        <>
          <Rating {...quote} />
          {quote.odds && <DamageChart odds={quote.odds} hitPoints={draft.target.hitPoints} />}
          <Bill quote={quote} />
        </>
      )}
    </Designer>
  );
}

function Rating(quote: NonNullable<QuoteTrapQuery["result"]["quote"]>): ReactNode {
  return (
    <>
      <div className="rating">
        <h3>CR {quote.challengeRating}</h3>
        <ul>
          {quote.challengeLines.map(({ label, change }, index) => (
            <li key={index}>
              <strong>{signed.format(change)}</strong> {label}
            </li>
          ))}
        </ul>
      </div>
      <p className="handout">{quote.statBlock}</p>
    </>
  );
}

/** Each step has its own key, so trying again after a refusal doesn't save a second trap. */
async function saveAndBuild(
  client: ApolloClient,
  { campaignId, design, characterId, maxCost }: Order,
  key: string,
): Promise<{ problems: Problem[] } | undefined> {
  const saved = await client.mutate({
    mutation: CreateTrapDocument,
    variables: {
      input: { campaignId, design, designerId: characterId, idempotencyKey: `${key}:save` },
    },
  });
  const trapId = saved.data?.createTrap.trap?.id;
  if (!trapId) return saved.data?.createTrap;
  const started = await client.mutate({
    mutation: StartTrapProjectDocument,
    variables: { input: { trapId, characterId, maxCost, idempotencyKey: `${key}:build` } },
  });
  return started.data?.startTrapProject;
}
