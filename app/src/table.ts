import { createContext, use } from "react";
import type { TableQuery, ViewerQuery } from "./generated/graphql.js";

export type Viewer = NonNullable<ViewerQuery["viewer"]>;
export type Campaign = NonNullable<TableQuery["campaign"]>;
export type Member = Campaign["characters"]["nodes"][number];

/** The open campaign, and the viewer's place in it. That only chooses what to offer: the API decides. */
export interface Table {
  campaignId: string;
  campaign: Campaign;
  /** Every character in play that the viewer may see. */
  characters: Member[];
  /** Those that the viewer may act for: a player's own, or everyone for a GM. */
  ownCharacters: Member[];
  /** A GM or the admin. */
  isGm: boolean;
  /** As `isGm`, while the campaign isn't archived. */
  canManage: boolean;
  actsFor: (characterId: string | null | undefined) => boolean;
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

export function isGm(viewer: Viewer): boolean {
  return isAdmin(viewer) || viewer.role === "GM";
}

export function campaignPath(campaignId: string, screen = ""): string {
  return `/table/${encodeURIComponent(campaignId)}/${screen}`;
}

export function tableOf(campaign: Campaign, viewer: Viewer): Table {
  const characters = campaign.characters.nodes;
  const actsFor: Table["actsFor"] = (characterId) =>
    !campaign.archived && (isGm(viewer) || viewer.characters.some(({ id }) => id === characterId));
  return {
    campaignId: campaign.id,
    campaign,
    characters,
    ownCharacters: characters.filter(({ id }) => actsFor(id)),
    isGm: isGm(viewer),
    canManage: isGm(viewer) && !campaign.archived,
    actsFor,
    pathTo: (screen) => campaignPath(campaign.id, screen),
  };
}
