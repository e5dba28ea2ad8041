import type { Tool } from "../characters/tools.js";

export const BASE_KINDS = [
  "POTION",
  "SCROLL",
  "WAND",
  "LEATHER",
  "METAL_ARMOR",
  "WEAPON",
  "CLOTHING",
  "JEWELRY",
  "OTHER",
] as const;
export type BaseKind = (typeof BASE_KINDS)[number];

export const BASE_SOURCES = ["OWNED", "BOUGHT", "CRAFTED"] as const;
export type BaseSource = (typeof BASE_SOURCES)[number];

export interface BaseKindRule {
  /** Any one of these serves. None for OTHER, whose tool is the GM's choice. */
  tools: readonly Tool[];
  /** It does not outlast one use. */
  consumable: boolean;
  /** With a spell in it, it needs attunement. */
  worn: boolean;
}

// prettier-ignore
export const BASE_KIND_TABLE: Record<BaseKind, BaseKindRule> = {
  POTION:      { consumable: true,  worn: false, tools: ["HERBALISM_KIT", "POISONERS_KIT", "ALCHEMISTS_SUPPLIES"] },
  SCROLL:      { consumable: true,  worn: false, tools: ["ARCANA"] },
  WAND:        { consumable: false, worn: false, tools: ["ARCANA"] },
  LEATHER:     { consumable: false, worn: true,  tools: ["LEATHERWORKERS_TOOLS"] },
  METAL_ARMOR: { consumable: false, worn: true,  tools: ["SMITHS_TOOLS"] },
  WEAPON:      { consumable: false, worn: false, tools: ["SMITHS_TOOLS"] },
  CLOTHING:    { consumable: false, worn: true,  tools: ["WEAVERS_TOOLS"] },
  JEWELRY:     { consumable: false, worn: true,  tools: ["JEWELERS_TOOLS"] },
  OTHER:       { consumable: false, worn: false, tools: [] },
};
