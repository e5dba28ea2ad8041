// What GraphiQL keeps between visits: the user's tabs beside the whole tour, and never a header.
import type { Storage } from "@graphiql/toolkit";
import { getOperationAST, parse } from "graphql";

const TABS = "graphiql:tabState";
/** History and its favourites store each request's headers, whatever the settings say. */
const WITH_HEADERS = [TABS, "graphiql:queries", "graphiql:favorites"];

interface Tab {
  id: string;
  title: string;
  query: string | null;
  operationName: string | null;
  variables: string | null;
  headers: null;
  response: null;
}

interface Tabs {
  activeTabIndex: number;
  tabs: Tab[];
}

export function storageWithTour(tour: readonly string[]): Storage {
  const storage: Storage = {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => {
      localStorage.setItem(key, WITH_HEADERS.includes(key) ? withoutHeaders(value) : value);
    },
    removeItem: (key) => {
      localStorage.removeItem(key);
    },
    clear: () => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith("graphiql:")) localStorage.removeItem(key);
    },
    get length() {
      return localStorage.length;
    },
  };
  restoreTour(storage, tour);
  return storage;
}

function withoutHeaders(json: string): string {
  return JSON.stringify(JSON.parse(json), (key, value: unknown) =>
    key === "headers" ? null : value,
  );
}

/** Puts back each step that was closed or written over. An edited one keeps its name, and stays. */
function restoreTour(storage: Storage, tour: readonly string[]): void {
  const kept = JSON.parse(storage.getItem(TABS) ?? '{"activeTabIndex":0,"tabs":[]}') as Tabs;
  const steps = tour
    .map(tabOf)
    .map((step) => kept.tabs.find(({ title }) => title === step.title) ?? step);
  const tabs = [...steps, ...kept.tabs.filter((tab) => tab.query && !steps.includes(tab))];
  const activeTabIndex = Math.max(
    tabs.findIndex((tab) => tab === kept.tabs[kept.activeTabIndex]),
    0,
  );
  storage.setItem(TABS, JSON.stringify({ activeTabIndex, tabs }));
  // GraphiQL opens one more tab unless these two match one that it has.
  storage.setItem("graphiql:query", tabs[activeTabIndex]?.query ?? "");
  storage.setItem("graphiql:variables", tabs[activeTabIndex]?.variables ?? "");
}

function tabOf(query: string, index: number): Tab {
  const title = getOperationAST(parse(query))?.name?.value ?? "";
  const blank = { variables: null, headers: null, response: null };
  // Not crypto.randomUUID, which a page served over plain HTTP lacks.
  return { ...blank, id: `${Date.now()}-${index}`, title, query, operationName: title };
}
