import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { named } from "../forms/options.js";
import { type EventFilter, EventKind, type HistoryOrder } from "../generated/graphql.js";
import { Choice, Filter } from "../parts/filters.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";

const kindsLike = (pattern: RegExp): EventFilter => ({
  kinds: Object.values(EventKind).filter((kind) => pattern.test(kind)),
});

/** The API's topics go by what an event touched, so a purchase is about gold and about things. */
const TOPICS: { value: string; label: string; filter: EventFilter }[] = [
  { value: "gold", label: "Gold", filter: { topic: "GOLD" } },
  { value: "things", label: "Things", filter: { topic: "ITEMS" } },
  { value: "work", label: "Projects", filter: { topic: "PROJECTS" } },
  { value: "traps", label: "Traps", filter: { topic: "TRAPS" } },
  { value: "time", label: "Time", filter: kindsLike(/^TIME|CALENDAR/) },
  { value: "designs", label: "Designs", filter: kindsLike(/RECIPE|DESIGN/) },
  { value: "characters", label: "Characters", filter: kindsLike(/CHARACTER/) },
  { value: "proposals", label: "Proposals", filter: kindsLike(/PROPOSAL/) },
  { value: "table", label: "Rules and seats", filter: kindsLike(/CAMPAIGN|SPELL|SHOP|TOKEN|HOOK/) },
  { value: "corrections", label: "Corrections", filter: kindsLike(/UNDO|AMENDED/) },
];

const ORDERS = [
  { value: "", label: "Newest first" },
  { value: "oldest", label: "Oldest first" },
];

/** The API's arguments, from the URL. */
export function useHistoryFilter(): { filter: EventFilter; order: HistoryOrder } {
  const [params] = useSearchParams();
  const topic = TOPICS.find(({ value }) => value === params.get("topic"));
  const day = (name: string): number | null =>
    /^\d{1,9}$/.test(params.get(name) ?? "") ? Number(params.get(name)) : null;
  return {
    order: params.get("order") === "oldest" ? "OLDEST_FIRST" : "NEWEST_FIRST",
    filter: {
      search: params.get("search")?.trim() || null,
      ...topic?.filter,
      characterId: params.get("who"),
      projectId: params.get("project"),
      itemId: params.get("item"),
      trapId: params.get("trap"),
      fromDay: day("from"),
      toDay: day("to"),
    },
  };
}

export function Filters(): ReactNode {
  const { characters, pathTo } = useTable();
  const [params] = useSearchParams();
  const subject = ["project", "item", "trap"].find((name) => params.has(name));
  return (
    <div className="stack" role="search">
      <div className="fields">
        <Filter label="Search" {...useBinding("search")} />
        <Choice
          label="Who"
          {...useBinding("who")}
          options={[{ value: "", label: "Anyone" }, ...named(characters)]}
        />
        <Choice
          label="About"
          {...useBinding("topic")}
          options={[{ value: "", label: "Anything" }, ...TOPICS]}
        />
        <Choice label="Order" {...useBinding("order")} options={ORDERS} />
        <Filter label="From day" type="number" {...useBinding("from")} />
        <Filter label="To day" type="number" {...useBinding("to")} />
      </div>
      {subject && (
        <p className="notice info">
          Only one {subject}'s events. <Link to={pathTo("history")}>Show all</Link>
        </p>
      )}
    </div>
  );
}

function useBinding(name: string): { value: string; onChange: (value: string) => void } {
  const [value, onChange] = useParam(name);
  return { value, onChange };
}
