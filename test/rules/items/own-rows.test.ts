import { expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { EDITIONS, ITEM_RULESETS } from "../../../src/rules/choices.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../../src/rules/house-rules.js";
import { itemEligibility } from "../../../src/rules/items/eligibility.js";
import { rulesetInForce } from "../../../src/rules/items/rulesets/index.js";
import type { ItemTablesInput } from "../../../src/rules/items/rulesets/own-rows.js";
import { POTION, priceOf, quoted, SCROLL, sheetOf } from "./support.js";

function rulesAfter(...changes: HouseRulesInput[]) {
  return changes.reduce<HouseRules>((rules, change) => {
    const { value, problems } = overlayHouseRules(rules, change);
    expect(problems).toEqual([]);
    return value ?? rules;
  }, DEFAULT_HOUSE_RULES);
}

const price = { cost: 90, days: 3 };

test.each(ITEM_RULESETS)("a table's rows replace those of %s", (itemRuleset) => {
  const rules = rulesAfter({
    itemRuleset,
    itemTables: {
      scrolls: [{ level: 3, cost: "200 gp", days: 4 }],
      rarities: [
        { rarity: "RARE", ...price },
        { rarity: "ARTIFACT", cost: 1_000_000, days: 999 },
      ],
      listedItems: [{ name: "potion of climbing", cost: 7, days: 2 }],
    },
  });
  const potion = (listedItem: string) => ({ base: POTION, listedItem, spells: [] });
  expect(priceOf({ base: SCROLL, spells: [{ name: "Revivify" }] }, rules)).toEqual([500, 4]);
  expect(priceOf(potion("Potion of Heroism"), rules)).toEqual([45, 2]);
  expect(priceOf(potion("Potion of Climbing"), rules)).toEqual([7, 2]);
  expect(
    priceOf({ ...potion("Potion of Climbing"), spells: [{ name: "Revivify" }] }, rules),
  ).toEqual([7, 2]);
  expect(priceOf({ listedRarity: "ARTIFACT", spells: [] }, rules)).toEqual([1_000_000, 999]);
  expect(quoted(potion("Potion of Heroism"), rules).lines[1]?.label).toContain(
    "the table's own row",
  );
});

test("a tier's row under the books also holds for rarer items, with advice", () => {
  const rules = rulesAfter({
    itemRuleset: "XANATHAR",
    itemTables: { tiers: [{ rarity: "RARE", minimumBonus: 4 }] },
  });
  expect(Object.values(rulesetInForce(rules).tiers).map((tier) => tier.minimumBonus)).toEqual([
    0, 0, 0, 4, 4, 4, 4,
  ]);
  const sheet = sheetOf({ proficiencies: [{ tool: "ARCANA" }] });
  expect(itemEligibility(quoted({ listedRarity: "LEGENDARY" }, rules), sheet)).toMatchObject({
    problems: [{ code: "BONUS_TOO_LOW", shortfall: 2 }],
    advice: [{ level: 9 }],
  });
});

test.each<[ItemTablesInput, string]>([
  [{ scrolls: [1, 2, 1].map((level) => ({ level, ...price })) }, "scrolls.2.level"],
  [{ scrolls: [{ level: 10, ...price }] }, "scrolls.0.level"],
  [{ scrolls: [{ level: 1, cost: -5, days: 1 }] }, "scrolls.0.cost"],
  [{ rarities: [{ rarity: "RARE", cost: 5, days: -1 }] }, "rarities.0.days"],
  [{ rarities: [{ rarity: "MUNDANE", ...price }] }, "rarities.0.rarity"],
  [{ listedItems: [{ name: "Potion of Climbin", ...price }] }, "listedItems.0.name"],
  [{ listedItems: [{ name: "+1 Plate", ...price }] }, "listedItems.0.name"],
  [{ listedItems: [{ name: "Ioun Stone", ...price }] }, "listedItems.0.name"],
  [
    { listedItems: ["+1 weapon", "Weapon, +1"].map((name) => ({ name, ...price })) },
    "listedItems.1.name",
  ],
  [{ tiers: [{ rarity: "RARE", minimumBonus: 8 }] }, "tiers.0.minimumBonus"],
  [{ tiers: [{ rarity: "COMMON", minimumBonus: 10 }] }, "tiers.0.minimumBonus"],
])("the bad table %j is refused at %s", (itemTables, path) => {
  const { value, problems } = overlayHouseRules(DEFAULT_HOUSE_RULES, { itemTables });
  expect([value, problems.map((each) => each.path.join("."))]).toEqual([
    null,
    [`houseRules.itemTables.${path}`],
  ]);
});

test.each(EDITIONS)("each item of %s with a rarity can have a row", (catalogue) => {
  const items = catalogueFor(catalogue).magicItems.filter(({ rarity }) => rarity !== null);
  const listedItems = items.map(({ name }) => ({ name, ...price }));
  const rules = rulesAfter({ catalogue, itemTables: { listedItems } });
  expect(rules.itemTables.listedItems).toHaveLength(items.length);
});

test("a change of ruleset is refused when it puts the saved tiers out of order", () => {
  const rules = rulesAfter({
    itemRuleset: "XANATHAR",
    itemTables: { tiers: [{ rarity: "RARE", minimumBonus: 4 }] },
  });
  expect(overlayHouseRules(rules, { itemRuleset: "LETS_GET_CRAFTY" }).problems).toMatchObject([
    { message: "The tiers are out of order: rare would need +4, and uncommon +9." },
  ]);
});

test("new rows replace all the old, and null clears only openRarity", () => {
  const first = { itemTables: { scrolls: [{ level: 1, ...price }] }, openRarity: "RARE" } as const;
  expect(rulesAfter(first, { itemTables: {} })).toEqual({
    ...DEFAULT_HOUSE_RULES,
    openRarity: "RARE",
  });
  expect(rulesAfter(first, { itemTables: null, openRarity: null })).toMatchObject({
    itemTables: { scrolls: [{ cost: "90 gp" }] },
    openRarity: null,
  });
});

test("SRD_52 brings its catalogue, unless the table chooses another", () => {
  const srd = { itemRuleset: "SRD_52" } as const;
  expect(rulesAfter(srd).catalogue).toBe("SRD_52");
  expect(rulesAfter({ ...srd, catalogue: "SRD_51" }, srd).catalogue).toBe("SRD_51");
});
