import { createContext, use } from "react";
import type { TrapRuleset } from "./generated/graphql.js";

/** The open campaign, and the viewer's place in it. */
export interface Table {
  campaignId: string;
  trapRuleset: TrapRuleset;
  /** Only to choose what to offer. The API decides what is allowed. */
  actsFor: (characterId: string) => boolean;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableContext above it.");
  return table;
}
