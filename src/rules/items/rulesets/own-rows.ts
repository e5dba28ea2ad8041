// A table's own rows: the prices and tiers that take the place of its ruleset's.
import { z } from "zod";
import type { Catalogue } from "../../catalogue/catalogue.js";
import { readItemName } from "../../catalogue/item-names.js";
import { basesOf } from "../../catalogue/listed-bases.js";
import type { MagicItem } from "../../catalogue/magic-items.js";
import { nameKey } from "../../names.js";
import { MAX_SPELL_LEVEL } from "../../catalogue/spells.js";
import { NO_MINIMUM, RARITIES, type TierTable } from "../../characters/tiers.js";
import type { Problem } from "../../problems.js";
import { type InputOf, listOf, nameText, orDefault, wholeNumber } from "../../validation.js";
import { inWords } from "../../wording.js";
import { designAmount } from "../fields.js";
import { Findings, misspelt } from "../findings.js";

/** A scroll's days are multiplied by uses, spells, workshop and quantity, and must fit an Int. */
export const MAX_SCROLL_DAYS = 400;
export const MAX_ROW_DAYS = 10_000;
export const MAX_ROWS = 500;
export const MAX_TIER_BONUS = 50;

const price = { cost: designAmount, days: wholeNumber(1, MAX_ROW_DAYS) };
const scroll = z.object({
  level: wholeNumber(0, MAX_SPELL_LEVEL),
  ...price,
  days: wholeNumber(1, MAX_SCROLL_DAYS),
});
const rarity = z.object({
  rarity: z.enum(RARITIES).refine((each): boolean => each !== "MUNDANE", "must be common or rarer"),
  ...price,
});
const listedItem = z.object({ name: nameText(), ...price });
const tier = z.object({ rarity: z.enum(RARITIES), minimumBonus: wholeNumber(0, MAX_TIER_BONUS) });

export const itemTablesSchema = z.object({
  scrolls: orDefault(listOf(scroll, MAX_ROWS), []),
  rarities: orDefault(listOf(rarity, MAX_ROWS), []),
  listedItems: orDefault(listOf(listedItem, MAX_ROWS), []),
  tiers: orDefault(listOf(tier, MAX_ROWS), []),
});
export type ItemTables = z.output<typeof itemTablesSchema>;
export type ItemTablesInput = InputOf<typeof itemTablesSchema>;

const ROOT = ["houseRules", "itemTables"];

/** Finds rows that repeat or name no item. The rows come back with the catalogue's names. */
export function checkOwnRows(
  rows: ItemTables,
  catalogue: Catalogue,
): { rows: ItemTables; problems: Problem[] } {
  const findings = new Findings(ROOT);
  const listedItems = rows.listedItems.map((row, index) => ({
    ...row,
    name: catalogueName(row.name, index, catalogue, findings),
  }));
  const refuseRepeats = (table: keyof ItemTables, field: string, keys: string[]): void => {
    keys.forEach((key, index) => {
      if (keys.indexOf(key) === index) return;
      findings.refuse("table.rowRepeated", { subject: key }, [table, index, field]);
    });
  };
  refuseRepeats(
    "scrolls",
    "level",
    rows.scrolls.map(({ level }) => `level ${level} scrolls`),
  );
  refuseRepeats(
    "rarities",
    "rarity",
    rows.rarities.map((row) => `${inWords(row.rarity)} items`),
  );
  refuseRepeats(
    "listedItems",
    "name",
    listedItems.map(({ name }) => name),
  );
  refuseRepeats(
    "tiers",
    "rarity",
    rows.tiers.map((row) => `the ${inWords(row.rarity)} tier`),
  );
  return { rows: { ...rows, listedItems }, problems: findings.problems };
}

function catalogueName(
  name: string,
  index: number,
  catalogue: Catalogue,
  findings: Findings,
): string {
  const path = ["listedItems", index, "name"];
  const known = catalogue.findMagicItem(name);
  if (!known) {
    findings.refuse("table.unknownItem", misspelt(name, catalogue.magicItems), path);
  } else if (known.rarity === null) {
    findings.refuse(
      "table.rarityVaries",
      { name: known.name, variant: known.variants[0] ?? "" },
      path,
    );
  } else if (namesOneBase(name, known, catalogue)) {
    findings.refuse("table.oneBase", known, path);
  }
  return known?.name ?? name;
}

/** A row for "+1 Plate" would otherwise price +1 leather too. */
function namesOneBase(name: string, item: MagicItem, catalogue: Catalogue): boolean {
  const isOwnName = nameKey(name) === nameKey(item.name);
  const hasSeveralBases = basesOf(item, catalogue.edition).length > 1;
  return hasSeveralBases && !isOwnName && readItemName(name, catalogue).base !== null;
}

/** A rarer tier may not ask for a lower bonus, whether its figure is a row's or the ruleset's. */
export function checkTierOrder(rows: ItemTables["tiers"], rulesetTiers: TierTable): Problem[] {
  if (rows.length === 0) return [];
  const findings = new Findings(ROOT);
  const stated = RARITIES.map((rarity) => {
    const index = rows.findIndex((row) => row.rarity === rarity);
    return { index, ...(rows[index] ?? rulesetTiers[rarity]) };
  }).filter(({ index, minimumBonus }) => index >= 0 || minimumBonus !== NO_MINIMUM);
  stated.forEach((upper, place) => {
    const lower = stated[place - 1];
    if (!lower || lower.minimumBonus <= upper.minimumBonus) return;
    findings.refuse(
      "table.tiersOutOfOrder",
      {
        rarer: upper.rarity,
        rarerBonus: upper.minimumBonus,
        commoner: lower.rarity,
        commonerBonus: lower.minimumBonus,
      },
      ["tiers", upper.index >= 0 ? upper.index : lower.index, "minimumBonus"],
    );
  });
  return findings.problems;
}
