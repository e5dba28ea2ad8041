import type { ReactNode } from "react";
import { useApi } from "../api/queries.js";
import { describeEffect } from "../crafting/effects.js";
import { ReferenceDocument, type ReferenceQuery } from "../generated/graphql.js";
import { Loaded } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { Footnotes } from "../quotes/Bill.js";
import { useTable } from "../table.js";
import { capitalised, inWords } from "../words.js";
import { Figures } from "./Figures.js";
import { TRAP_RULESETS } from "./rulesets.js";

/** The tables that no house rule changes, as the API serves them. */
export function Reference(): ReactNode {
  const ruleset = useTable().campaign.houseRules.trapRuleset;
  const query = useApi(ReferenceDocument, { ruleset }, { isFixed: true });
  return (
    <Loaded query={query}>
      {({ trapTables, materials, rulings }) => (
        <div className="halves">
          <div className="stack">
            <Section
              title="Rulings"
              lead="Where a book is unclear, this is how Forgebook reads it. Each quote names those that it rests on."
            >
              <Footnotes title="All the rulings" notes={rulings} />
            </Section>
            <Section title="Materials" lead="What each does in an item.">
              <Footnotes
                title="All the materials"
                notes={materials.map(({ name, effects }) => ({
                  text: `${capitalised(name)}: ${effects.map(describeEffect).join(" ")}`,
                }))}
              />
            </Section>
            <Section title="A mechanical trap's features" lead={`By ${TRAP_RULESETS[ruleset]}.`}>
              <Figures headings={["Feature", "Price"]} rows={featuresOf(trapTables)} />
            </Section>
          </div>
          <Section title="Poisons">
            <Figures
              headings={["Poison", "DC", "CR", "A dose"]}
              rows={trapTables.poisons.map(({ name, delivery, saveDc, challengeRating, price }) => [
                `${name} (${inWords(delivery).toLowerCase()})`,
                saveDc,
                challengeRating,
                price.text,
              ])}
            />
          </Section>
        </div>
      )}
    </Loaded>
  );
}

function featuresOf(tables: ReferenceQuery["trapTables"]): [string, string][] {
  const { baseCost, triggers, resets, bypasses, neverMissCost, costPerStrengthPoint } = tables;
  const scales = {
    "Search DC": tables.searchDc,
    "Disable DC": tables.disableDc,
    "Reflex DC": tables.reflexDc,
    "Attack bonus": tables.attackBonus,
  };
  const features: Feature[] = [
    ["Base cost", baseCost],
    ...triggers.map(({ trigger, cost }): Feature => [
      `Trigger: ${inWords(trigger).toLowerCase()}`,
      cost,
    ]),
    ...resets.map(({ reset, cost }): Feature => [`Reset: ${inWords(reset).toLowerCase()}`, cost]),
    ...bypasses.map(({ kind, cost }): Feature => [`Bypass: ${inWords(kind).toLowerCase()}`, cost]),
    ...Object.entries(scales).map(([name, { standard, costPerPoint }]): Feature => [
      `${name}, each point above ${standard}`,
      costPerPoint,
    ]),
    ["Strength bonus, each point", costPerStrengthPoint],
    ["Never misses", neverMissCost],
    ["Pit, each 10 ft.", tables.pit?.costPerTenFeet],
    ["Pit spikes", tables.pit?.spikesCost],
  ];
  return features.flatMap(([name, cost]) => (cost ? [[name, cost.text]] : []));
}

type Feature = [name: string, cost: { text: string } | null | undefined];
