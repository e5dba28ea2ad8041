import { Tag } from "lucide-react";
import type { ReactNode } from "react";
import type { Control, FieldPath } from "react-hook-form";
import { useApi } from "../api/queries.js";
import { CatalogueField } from "../crafting/CatalogueField.js";
import { NumberField, TextField } from "../forms/fields.js";
import {
  type ItemTablesFragment,
  PricesDocument,
  type PricesQuery,
  SuggestListedItemsDocument,
} from "../generated/graphql.js";
import { Empty } from "../parts/Empty.js";
import { Loaded } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { inWords, signed } from "../words.js";
import { Figures } from "./Figures.js";
import { OwnRow } from "./OwnRow.js";

type Props = PricesQuery & { tables: ItemTablesFragment };

/** The rows in force, any of which the GM can replace with the table's own. */
export function Prices(): ReactNode {
  const { campaignId } = useTable();
  const query = useApi(PricesDocument, { campaignId });
  return (
    <Loaded query={query}>
      {(data) => {
        const tables = data.campaign?.houseRules.itemTables;
        return (
          tables && (
            <div className="halves">
              <div className="stack">
                <Scrolls {...data} tables={tables} />
                <ListedItems {...data} tables={tables} />
              </div>
              <div className="stack">
                <Rarities {...data} tables={tables} />
                <Tiers {...data} tables={tables} />
              </div>
            </div>
          )
        );
      }}
    </Loaded>
  );
}

function priceFields<Values extends { cost: string; days: number }>(
  control: Control<Values>,
  pathOf: (field: string) => string,
): ReactNode {
  return (
    <>
      <TextField
        control={control}
        name={"cost" as FieldPath<Values>}
        path={pathOf("cost")}
        label="Gold"
        required
      />
      <NumberField
        control={control}
        name={"days" as FieldPath<Values>}
        path={pathOf("days")}
        label="Days"
        min={1}
        required
      />
    </>
  );
}

function Scrolls({ scrollCosts, tables }: Props): ReactNode {
  return (
    <Section
      title="One use of a spell"
      lead="What a scroll costs, and where a price by spells starts."
    >
      <Figures
        headings={["Spell", "Gold", "Days", ""]}
        rows={scrollCosts.map(({ level, cost, days }) => {
          const subject = level === 0 ? "Cantrip" : `Level ${level}`;
          const own = tables.scrolls.find((row) => row.level === level);
          return [
            subject,
            cost.text,
            days,
            <OwnRow
              key="own"
              tables={tables}
              table="scrolls"
              subject={subject}
              row={{ level, cost: cost.text, days }}
              own={own}
            >
              {priceFields}
            </OwnRow>,
          ];
        })}
      />
    </Section>
  );
}

function Rarities({ rarityPrices, tables }: Props): ReactNode {
  return (
    <Section
      title="By rarity"
      lead="For an item that its spells don't price. A consumable takes half."
    >
      <Figures
        headings={["Rarity", "Gold", "Days", ""]}
        rows={rarityPrices.map(({ rarity, cost, days }) => {
          const own = tables.rarities.find((row) => row.rarity === rarity);
          return [
            inWords(rarity),
            cost.text,
            days,
            <OwnRow
              key="own"
              tables={tables}
              table="rarities"
              subject={`${inWords(rarity)} items`}
              row={{ rarity, cost: cost.text, days }}
              own={own}
            >
              {priceFields}
            </OwnRow>,
          ];
        })}
      />
    </Section>
  );
}

function Tiers({ tiers, tables }: Props): ReactNode {
  return (
    <Section
      title="Skill needed"
      lead="The crafting bonus that each rarity asks for, and the spell levels that it holds."
    >
      <Figures
        headings={["Rarity", "Bonus", "Levels", ""]}
        rows={tiers.map(({ rarity, minimumBonus, maxSpellLevels }) => {
          const own = tables.tiers.find((row) => row.rarity === rarity);
          return [
            inWords(rarity),
            minimumBonus > 0 ? signed.format(minimumBonus) : "Any",
            maxSpellLevels ?? "Any",
            <OwnRow
              key="own"
              tables={tables}
              table="tiers"
              subject={`${inWords(rarity)} tier`}
              row={{ rarity, minimumBonus }}
              own={own}
            >
              {(control, pathOf) => (
                <NumberField
                  control={control}
                  name="minimumBonus"
                  path={pathOf("minimumBonus")}
                  label="Lowest crafting bonus"
                  min={0}
                  required
                />
              )}
            </OwnRow>,
          ];
        })}
      />
    </Section>
  );
}

function ListedItems({ tables }: Props): ReactNode {
  const add = (
    <OwnRow
      tables={tables}
      table="listedItems"
      subject="A listed item's price"
      label="Add a price"
      row={{ name: "", cost: "", days: 1 }}
      own={undefined}
    >
      {(control, pathOf) => (
        <>
          <CatalogueField
            control={control}
            name="name"
            path={pathOf("name")}
            label="Listed item"
            required
            search={SuggestListedItemsDocument}
          />
          {priceFields(control, pathOf)}
        </>
      )}
    </OwnRow>
  );
  return (
    <Section title="Listed items" actions={add}>
      {tables.listedItems.length === 0 ? (
        <Empty title="None has a price of its own" Icon={Tag}>
          <p>The GM can set one for an item that the rules make too cheap or too dear.</p>
        </Empty>
      ) : (
        <Figures
          headings={["Item", "Gold", "Days", ""]}
          rows={tables.listedItems.map((own) => [
            own.name,
            own.cost,
            own.days,
            <OwnRow
              key="own"
              tables={tables}
              table="listedItems"
              subject={own.name}
              row={own}
              own={own}
            >
              {priceFields}
            </OwnRow>,
          ])}
        />
      )}
    </Section>
  );
}
