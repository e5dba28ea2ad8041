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

/** As a `minimumBonus`: proficiency is enough, even with a bonus below zero. */
export const NO_MINIMUM = 0;

/** Lowest first. */
export type TierTable = Record<Rarity, Tier>;

/** The tiers of "Let's Get Crafty". */
export const TIER_OF: TierTable = {
  MUNDANE: { rarity: "MUNDANE", minimumBonus: 3, maxSpellLevels: 0 },
  COMMON: { rarity: "COMMON", minimumBonus: 5, maxSpellLevels: 1 },
  UNCOMMON: { rarity: "UNCOMMON", minimumBonus: 9, maxSpellLevels: 4 },
  RARE: { rarity: "RARE", minimumBonus: 11, maxSpellLevels: 9 },
  VERY_RARE: { rarity: "VERY_RARE", minimumBonus: 15, maxSpellLevels: 15 },
  LEGENDARY: { rarity: "LEGENDARY", minimumBonus: 17, maxSpellLevels: 21 },
  ARTIFACT: { rarity: "ARTIFACT", minimumBonus: 19, maxSpellLevels: null },
};

export function tiersWith(minimumBonusOf: (rarity: Rarity) => number): TierTable {
  const tiers = { ...TIER_OF };
  for (const rarity of RARITIES) {
    tiers[rarity] = { ...tiers[rarity], minimumBonus: minimumBonusOf(rarity) };
  }
  return tiers;
}

export function isRarer(rarity: Rarity, than: Rarity): boolean {
  return RARITIES.indexOf(rarity) > RARITIES.indexOf(than);
}

export function reaches(bonus: number, minimumBonus: number): boolean {
  return minimumBonus === NO_MINIMUM || bonus >= minimumBonus;
}

/** The highest tier that a crafting bonus reaches. */
export function tierFor(bonus: number, tiers = TIER_OF): Tier | null {
  return Object.values(tiers).findLast((tier) => reaches(bonus, tier.minimumBonus)) ?? null;
}

export function nextTierAbove(bonus: number, tiers = TIER_OF): Tier | null {
  return Object.values(tiers).find((tier) => !reaches(bonus, tier.minimumBonus)) ?? null;
}

/** The same in every ruleset. A cantrip counts 0, and is still magic. */
export function rarityOfSpellLevels(total: number): Rarity {
  const levels = Math.max(total, 1);
  return RARITIES.find((rarity) => levels <= (TIER_OF[rarity].maxSpellLevels ?? 0)) ?? "ARTIFACT";
}
