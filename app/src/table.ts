import { createContext, use } from "react";
import type { TableQuery, ViewerQuery } from "./generated/graphql.js";

export type Viewer = NonNullable<ViewerQuery["viewer"]>;
export type Campaign = NonNullable<TableQuery["campaign"]>;
export type Member = Campaign["characters"]["nodes"][number];

/** Whoever can hold gold and things: a character, or the party by its campaign's id. */
export type Owner = Pick<Member, "id" | "name" | "purse">;

/** The open campaign, and the viewer's place in it, as the API gives it. */
export interface Table {
  campaignId: string;
  campaign: Campaign;
  /** Every character in play that the viewer may see. */
  characters: Member[];
  /** Those that the viewer may act for: a player's own, or everyone for a GM. */
  ownCharacters: Member[];
  /** A GM or the admin. */
  isGm: boolean;
  /** As `isGm`, while the campaign isn't frozen. */
  canManage: boolean;
  /** Anyone but an observer, while the campaign isn't frozen. */
  canPlay: boolean;
  /** What the rules leave to the GM needs no approval. */
  makesGmCalls: boolean;
  actsFor: (characterId: string | null | undefined) => boolean;
  party: Owner;
  /** The characters, then the party. */
  owners: Owner[];
  /** Whether the viewer may take from an owner's gold and things. */
  handles: (ownerId: string | null) => boolean;
  /** The address of one of the campaign's screens: `pathTo("projects")`. */
  pathTo: (screen: string) => string;
}

export const ViewerContext = createContext<Viewer | null>(null);
export const TableContext = createContext<Table | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("useViewer needs a ViewerContext above it.");
  return viewer;
}

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableContext above it.");
  return table;
}

/** The admin belongs to no campaign, and so has no role in one. */
export function isAdmin({ role }: Viewer): boolean {
  return role === null;
}

export function campaignPath(campaignId: string, screen = ""): string {
  return `/table/${encodeURIComponent(campaignId)}/${screen}`;
}

export function tableOf(campaign: Campaign): Table {
  const characters = campaign.characters.nodes;
  const { rights } = campaign;
  const actsFor: Table["actsFor"] = (characterId) =>
    rights.manages || rights.characterIds.includes(characterId ?? "");
  const party = { id: campaign.id, name: "The party", purse: campaign.treasury };
  return {
    campaignId: campaign.id,
    campaign,
    characters,
    ownCharacters: characters.filter(({ id }) => actsFor(id)),
    isGm: rights.seesSecrets,
    canManage: rights.manages,
    canPlay: rights.plays,
    makesGmCalls: rights.makesGmCalls,
    actsFor,
    party,
    owners: [...characters, party],
    handles: (ownerId) => (ownerId === party.id ? rights.usesPartyGoods : actsFor(ownerId)),
    pathTo: (screen) => campaignPath(campaign.id, screen),
  };
}
