import { ChevronRight, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePages } from "../api/queries.js";
import { named, optionsOf } from "../forms/options.js";
import { useSettled } from "../forms/useSettled.js";
import { CraftableItemsDocument, Rarity, type SuggestionFragment } from "../generated/graphql.js";
import { Badge, RarityBadge } from "../parts/Badge.js";
import { Button } from "../parts/Button.js";
import { Empty } from "../parts/Empty.js";
import { Choice, Filter } from "../parts/filters.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { type Member, useTable } from "../table.js";
import { days } from "../words.js";
import "./crafting.css";
import { useOpenInDesigner } from "./draft.js";

const ORDERS = {
  dearest: { label: "Dearest first", sortBy: "COST", descending: true },
  cheapest: { label: "Cheapest first", sortBy: "COST", descending: false },
  quickest: { label: "Quickest first", sortBy: "DAYS", descending: false },
} as const;

export function Suggestions(): ReactNode {
  const { characters, ownCharacters, pathTo } = useTable();
  const [chosenId] = useParam("maker");
  const maker = characters.find(({ id }) => id === chosenId) ?? ownCharacters[0] ?? characters[0];
  if (maker) return <SuggestionsFor maker={maker} />;
  return (
    <Empty title="Nobody here can craft yet" Icon={Lightbulb}>
      <p>
        Ideas come from a character's tools, spells and purse. Add one to{" "}
        <Link to={pathTo("party")}>the party</Link>, or{" "}
        <Link to={pathTo("crafting/design")}>price a design</Link>.
      </p>
    </Empty>
  );
}

function SuggestionsFor({ maker }: { maker: Member }): ReactNode {
  const { characters, pathTo } = useTable();
  const [, setMaker] = useParam("maker");
  const [budget, setBudget] = useParam("gold");
  const [time, setTime] = useParam("days");
  const [rarity, setRarity] = useParam("rarity");
  const [stock, setStock] = useParam("using");
  const [order, setOrder] = useParam("order", "dearest");
  const { sortBy, descending } =
    Object.entries(ORDERS).find(([name]) => name === order)?.[1] ?? ORDERS.dearest;
  const [limits] = useSettled({
    maxCost: budget.trim() || null,
    maxDays: time ? Number(time) : null,
  });
  const pages = usePages(
    CraftableItemsDocument,
    {
      ...limits,
      characterId: maker.id,
      rarity: Object.values(Rarity).find((each) => each === rarity),
      fromHeld: stock === "held",
      sortBy,
      descending,
    },
    (data) => data.character?.craftableItems,
  );

  return (
    <Section
      title={`What ${maker.name} can make`}
      actions={
        pages.totalCount !== undefined && <span className="hint">{pages.totalCount} in all</span>
      }
    >
      <div className="fields ideas-filters">
        <Choice label="Maker" value={maker.id} onChange={setMaker} options={named(characters)} />
        <Filter
          label="Gold to spend"
          hint={maker.purse.balance.text}
          value={budget}
          onChange={setBudget}
        />
        <Filter label="Days to spend" hint="Any" type="number" value={time} onChange={setTime} />
        <Choice
          label="Rarity"
          value={rarity}
          onChange={setRarity}
          options={[{ value: "", label: "Any" }, ...optionsOf(Object.values(Rarity))]}
        />
        <Choice
          label="Supplies"
          value={stock}
          onChange={setStock}
          options={[
            { value: "", label: "Not counted" },
            { value: "held", label: "Use ours" },
          ]}
        />
        <Choice
          label="Order"
          value={order}
          onChange={setOrder}
          options={Object.entries(ORDERS).map(([value, { label }]) => ({ value, label }))}
        />
      </div>
      <Paged
        pages={pages}
        empty={
          <Empty title="Nothing within these limits" Icon={Lightbulb}>
            <p>
              Allow more gold or days, or{" "}
              <Link to={pathTo("crafting/design")}>design something</Link> and see what it would
              take.
            </p>
            <p>
              Ideas also depend on the tools and spells on{" "}
              <Link to={pathTo(`party/${maker.id}/sheet`)}>{maker.name}'s sheet</Link>.
            </p>
          </Empty>
        }
      >
        {(suggestions) => (
          <ul className="ideas">
            {suggestions.map((suggestion, index) => (
              <Suggestion key={index} suggestion={suggestion} characterId={maker.id} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Suggestion(props: { suggestion: SuggestionFragment; characterId: string }): ReactNode {
  const { quote, designJson, supplies, recipe, needsGm } = props.suggestion;
  const { makesGmCalls, actsFor } = useTable();
  const open = useOpenInDesigner();
  const characterId = actsFor(props.characterId) ? props.characterId : undefined;
  return (
    <li>
      <Button
        className="idea"
        onClick={() => {
          open({ designJson, supplies, recipeId: recipe?.id ?? null, characterId });
        }}
      >
        <span className="chips">
          <strong>{quote.design.name}</strong>
          <RarityBadge rarity={quote.tier.rarity} />
          {recipe && <Badge>Recipe</Badge>}
          {supplies.length > 0 && <Badge tone="good">Uses what we hold</Badge>}
          {needsGm && !makesGmCalls && <Badge tone="secret">Ask the GM</Badge>}
        </span>
        <span className="number">
          <span className="gold">{quote.cost.text}</span> <small>{days(quote.days)}</small>
        </span>
        <ChevronRight />
      </Button>
    </li>
  );
}
