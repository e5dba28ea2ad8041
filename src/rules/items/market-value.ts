// What an item would fetch, by SRD 5.2's values, under every ruleset.
import type { Rarity, Tier } from "../characters/tiers.js";
import { copper, type Copper, gp } from "../money.js";
import type { Categorized } from "./categorized.js";
import {
  categoryOf,
  isConsumable,
  isSpellScroll,
  listedScrollLevel,
  type Outline,
  piecesPerPrice,
} from "./item-sorts.js";
import { SRD_52 } from "./rulesets/srd52.js";
import { atLevel } from "./tables.js";

const RARITY_VALUES: Partial<Record<Rarity, Copper>> = {
  COMMON: gp(100),
  UNCOMMON: gp(400),
  RARE: gp(4_000),
  VERY_RARE: gp(40_000),
  LEGENDARY: gp(200_000),
};

type Valued = Categorized &
  Pick<Outline, "spells" | "listedItem"> & { base: { listPrice: Copper }; tier: Tier };

/** Of one piece. Null for an artifact. */
export function marketValueOf(item: Valued): Copper | null {
  const { base, listedItem, spells } = item;
  const { rarity } = item.tier;
  if (rarity === "MUNDANE") return base.listPrice;
  if (listedItem?.own?.value != null) return listedItem.own.value;
  const value = RARITY_VALUES[rarity];
  if (value === undefined) return null;
  if (isSpellScroll({ baseKind: base.kind, spells, listedItem, rarity })) {
    const level = spells[0]?.level ?? listedScrollLevel(listedItem?.name) ?? 0;
    return copper(2 * atLevel(SRD_52.scrolls, level).cost);
  }
  if (isConsumable(item)) return copper(value / 2 / piecesPerPrice(item));
  const isArmament = ["WEAPON", "ARMOR"].includes(categoryOf(item));
  return copper(value + (isArmament ? base.listPrice : 0));
}
