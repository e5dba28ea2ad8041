// What the campaign hands to the layers above: rows with their copper and documents unpacked.
import type * as rows from "../db/models.js";
import type { Sheet } from "../rules/characters/sheet.js";
import type { HouseRules } from "../rules/house-rules.js";
import type { ItemDesign } from "../rules/items/design.js";
import { type Copper, copper } from "../rules/money.js";
import { stored } from "./documents/stored.js";

export type Campaign = Omit<rows.Campaign, "houseRules"> & { houseRules: HouseRules };

export function toCampaign(row: rows.Campaign): Campaign {
  return { ...row, houseRules: stored.houseRules.unpack(row.houseRules) };
}

export type Character = Omit<rows.Character, "sheet"> & Sheet;

export function toCharacter({ sheet, ...row }: rows.Character): Character {
  return { ...row, ...stored.sheet.unpack(sheet) };
}

export type Purse = Omit<rows.Purse, "balanceCp"> & { id: string; balance: Copper };

export function toPurse({ balanceCp, ...row }: rows.Purse): Purse {
  return { ...row, id: `${row.ownerId}.purse`, balance: toCopper(balanceCp) };
}

export const EVENT_OMISSIONS = { requestKey: true, requestHash: true, resultIds: true } as const;
export type Event = Omit<rows.Event, keyof typeof EVENT_OMISSIONS>;

export interface LedgerEntry {
  id: string;
  ownerId: string;
  position: number;
  amount: Copper;
  balanceAfter: Copper;
  /** Both are null for a caller from whom the event is secret. */
  kind: rows.EntryKind | null;
  event: Event | null;
}

/** The quote is the bulk of a project's row, so it is read only when it is asked for. */
export const PROJECT_OMISSIONS = { itemQuote: true } as const;
export type Project = Omit<rows.Project, "paidCp" | "itemQuote"> & { paid: Copper };

export function toProject({ paidCp, ...row }: Omit<rows.Project, "itemQuote">): Project {
  return { ...row, paid: toCopper(paidCp) };
}

export type DowntimeLog = Omit<rows.DowntimeLog, "goldSpentCp"> & {
  goldSpent: Copper;
  undone: boolean;
};

export type Item = rows.Item;

export type Recipe = Omit<rows.Recipe, "design"> & { name: string; design: ItemDesign };

export function toRecipe(row: rows.Recipe): Recipe {
  const design = stored.itemDesign.unpack(row.design);
  return { ...row, name: design.name, design };
}

/** All that an onlooker may know of a revealed trap. The rest is in its `TrapDossier`. */
export const TRAP_OUTLINE = {
  id: true,
  sequence: true,
  campaignId: true,
  name: true,
  location: true,
  status: true,
  revealed: true,
  archived: true,
} as const;
export type Trap = Pick<rows.Trap, keyof typeof TRAP_OUTLINE>;

export type TrapGroup = rows.TrapGroup;

export type AccessToken = Omit<rows.AccessToken, "hash" | "characterIds"> & {
  characterIds: string[];
};

export function toAccessToken(row: Omit<rows.AccessToken, "hash">): AccessToken {
  return { ...row, characterIds: row.characterIds as string[] };
}

export function toCopper(column: bigint): Copper {
  return copper(Number(column));
}
