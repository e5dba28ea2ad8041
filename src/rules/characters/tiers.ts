export const RARITIES = [
  "MUNDANE",
  "COMMON",
  "UNCOMMON",
  "RARE",
  "VERY_RARE",
  "LEGENDARY",
  "ARTIFACT",
] as const;
export type Rarity = (typeof RARITIES)[number];

export interface Tier {
  rarity: Rarity;
  minimumBonus: number;
  /** Null for artifacts, which have no limit. */
  maxSpellLevels: number | null;
}

export const TIER_OF: Record<Rarity, Tier> = {
  MUNDANE: { rarity: "MUNDANE", minimumBonus: 3, maxSpellLevels: 0 },
  COMMON: { rarity: "COMMON", minimumBonus: 5, maxSpellLevels: 1 },
  UNCOMMON: { rarity: "UNCOMMON", minimumBonus: 9, maxSpellLevels: 4 },
  RARE: { rarity: "RARE", minimumBonus: 11, maxSpellLevels: 9 },
  VERY_RARE: { rarity: "VERY_RARE", minimumBonus: 15, maxSpellLevels: 15 },
  LEGENDARY: { rarity: "LEGENDARY", minimumBonus: 17, maxSpellLevels: 21 },
  ARTIFACT: { rarity: "ARTIFACT", minimumBonus: 19, maxSpellLevels: null },
};

/** Lowest first. */
export const TIERS: readonly Tier[] = Object.values(TIER_OF);

/** The highest tier that a crafting bonus reaches. */
export function tierFor(bonus: number): Tier | null {
  return TIERS.findLast((tier) => bonus >= tier.minimumBonus) ?? null;
}

export function nextTierAbove(bonus: number): Tier | null {
  return TIERS.find((tier) => bonus < tier.minimumBonus) ?? null;
}
