import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { basesOf } from "../../../src/rules/catalogue/listed-bases.js";
import { EDITIONS, ITEM_RULESETS, type ItemRuleset } from "../../../src/rules/choices.js";
import { itemEligibility } from "../../../src/rules/items/eligibility.js";
import { baseOfListedItem } from "../../../src/rules/items/suggested-bases.js";
import { totalOf } from "../../../src/rules/quotes.js";
import {
  attempt,
  type Changes,
  pathsOf,
  POTION,
  priceOf,
  quoted,
  RING,
  SCROLL,
  sheetOf,
} from "./support.js";

const XANATHAR = { itemRuleset: "XANATHAR" } as const;
const SRD_52 = { itemRuleset: "SRD_52", catalogue: "SRD_52" } as const;

const scroll = (name: string): Changes => ({ base: SCROLL, spells: [{ name }] });
const listed = (listedItem: string, base: Changes["base"] = POTION): Changes => ({
  listedItem,
  base,
  spells: [],
});
const mundane = (name: string, quantity = 1): Changes => ({
  base: { name, source: "CRAFTED" },
  spells: [],
  quantity,
});
const HAT: Changes = {
  base: { name: "Hat", kind: "CLOTHING" },
  spells: [{ name: "Disguise Self", usage: "AT_WILL" }],
};

// prettier-ignore
test.each<[string, Changes, ...number[][]]>([
  ["a scroll of Fireball",       scroll("Fireball"),                    [500, 5],      [500, 5],      [150, 5]],
  ["a scroll of Revivify",       scroll("Revivify"),                    [800, 5],      [800, 5],      [450, 5]],
  ["a scroll of Wish",           scroll("Wish"),                        [250000, 240], [250000, 240], [50000, 120]],
  ["a blank listed scroll",      listed("Spell Scroll (3rd)", SCROLL),  [100, 5],      [500, 5],      [150, 5]],
  ["a scroll of two spells",     { base: SCROLL, spells: [{ name: "Web" }, { name: "Revivify" }] }, [1050, 8], [1000, 25], [1000, 25]],
  ["a healing potion",           listed("Potion of Healing"),           [25, 3],       [25, 1],       [25, 1]],
  ["a superior one",             listed("Potion of Superior Healing"),  [1000, 25],    [1000, 15],    [1000, 25]],
  ["a supreme one",              listed("Potion of Supreme Healing"),   [10000, 63],   [10000, 20],   [10000, 63]],
  ["a +1 arrow",                 listed("Ammunition, +1", { name: "Arrow" }), [10, 1],   [10, 1],     [10, 1]],
  ["+1 plate, crafted",          listed("Armor, +1", { name: "Plate", source: "CRAFTED" }), [2750, 200], [2750, 200], [2750, 200]],
  ["an unlisted hat",            HAT,                                   [625, 10],     [50, 5],       [50, 5]],
  ["the hat, called rare",       { ...HAT, listedRarity: "RARE" },      [625, 10],     [2000, 50],    [2000, 50]],
  ["one arrow",                  mundane("Arrow"),                      [0.03, 1],     [0.03, 1],     [0.02, 1]],
  ["20 arrows",                  mundane("Arrow", 20),                  [0.5, 1],      [0.5, 1],      [0.5, 1]],
  ["100 sling bullets",          mundane("Sling bullet", 100),          [0.1, 1],      [0.1, 1],      [0.1, 1]],
  ["3 longswords",               mundane("Longsword", 3),               [22.5, 5],     [22.5, 5],     [22.5, 5]],
  ["3 silvered daggers at half", { ...mundane("Dagger", 3), materials: [{ material: "SILVER" }], workshop: { costPercent: 50 } }, [16.5, 1], [16.5, 1], [16.5, 1]],
])("the price of %s under each ruleset", (_, design, ...prices) => {
  expect(ITEM_RULESETS.map((itemRuleset) => priceOf(design, { itemRuleset }))).toEqual(prices);
});

describe.each(EDITIONS)("every listed item of %s", (edition) => {
  const BY_RARITY = {
    COMMON: [50, 5],
    UNCOMMON: [200, 10],
    RARE: [2_000, 50],
    VERY_RARE: [20_000, 125],
    LEGENDARY: [100_000, 250],
  };
  const SCROLLS = ["Cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];
  const scrolls = (gold: number[], days: number[]) =>
    Object.fromEntries(
      SCROLLS.map((level, at) => [`Spell Scroll (${level})`, [gold[at], days[at]]]),
    );
  const EXCEPTIONS: Record<ItemRuleset, Record<string, unknown>> = {
    LETS_GET_CRAFTY: {},
    XANATHAR: {
      ...scrolls(
        [15, 25, 250, 500, 2_500, 5_000, 15_000, 25_000, 50_000, 250_000],
        [1, 1, 3, 5, 10, 20, 40, 80, 160, 240],
      ),
      "Potion of Healing": [25, 1],
      "Potion of Greater Healing": [100, 5],
      "Potion of Superior Healing": [1_000, 15],
      "Potion of Supreme Healing": [10_000, 20],
    },
    SRD_52: {
      ...scrolls(
        [15, 25, 100, 150, 1_000, 1_500, 10_000, 12_500, 15_000, 50_000],
        [1, 1, 3, 5, 10, 25, 40, 50, 60, 120],
      ),
      "Potion of Healing": [25, 1],
    },
  };

  test.each(ITEM_RULESETS)("has its price under %s", (itemRuleset) => {
    const halved = ["POTION", "SCROLL", "AMMUNITION"];
    const consumed =
      /^(Bead|Dust|Candle) of|Beans|Illusions|Elemental Gem|Feather Token|Golems|Pigments|Necklace of Fireballs|Ointment|Glue|Solvent/;
    const items = catalogueFor(edition).magicItems;
    expect(items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(EXCEPTIONS[itemRuleset])),
    );
    for (const item of items) {
      const { name, kind } = basesOf(item, edition)[0] ?? baseOfListedItem(item)?.input ?? SCROLL;
      const base = { name, kind, tool: kind === "OTHER" ? ("TINKERS_TOOLS" as const) : null };
      const { quote, problems } = attempt(listed(item.name, base), {
        itemRuleset,
        catalogue: edition,
      });
      if (item.rarity === null || item.rarity === "ARTIFACT" || item.rarity === "MUNDANE") {
        expect(pathsOf(problems), item.name).toEqual(["design.listedItem"]);
        continue;
      }
      const isHalved = halved.includes(item.category) || consumed.test(item.name);
      const divisor = (isHalved ? 2 : 1) * (item.name.startsWith("Ammunition, +") ? 10 : 1);
      const byRarity = BY_RARITY[item.rarity].map((full) => Math.ceil(full / divisor));
      expect(problems, item.name).toEqual([]);
      expect(quote && [quote.cost / 100, quote.days], item.name).toEqual(
        EXCEPTIONS[itemRuleset][item.name] ?? byRarity,
      );
      expect(quote, item.name).toMatchObject({
        ...totalOf(quote?.lines ?? []),
        ruleset: itemRuleset,
      });
      expect(quote?.tools, item.name).not.toEqual([]);
      expect(quote?.marketValue, item.name).toBeGreaterThan(0);
    }
  });
});

test.each<[string, Changes, number | null]>([
  ["+1 plate", listed("Armor, +1", { name: "Plate" }), 5_500],
  ["the same, said to be dear", listed("Armor, +1", { name: "Plate", price: 9_000 }), 5_500],
  ["a +1 arrow", listed("Ammunition, +1", { name: "Arrow" }), 20],
  ["a healing potion", listed("Potion of Healing"), 50],
  ["a wand, without its base", listed("Wand of Fireballs", { name: "Wand" }), 4_000],
  ["a scroll of Fireball", scroll("Fireball"), 300],
  ["one of 3 longswords", mundane("Longsword", 3), 15],
  ["an artifact", { listedRarity: "ARTIFACT" }, null],
])("the market value of %s", (_, design, gold) => {
  expect(quoted(design).marketValue).toBe(gold && gold * 100);
});

test("an artifact has no price under the books", () => {
  const { quote, problems } = attempt({ listedRarity: "ARTIFACT" }, XANATHAR);
  expect([quote, pathsOf(problems)]).toEqual([null, ["design.listedRarity"]]);
});

describe("who can make it", () => {
  /** For a level 1 character whose every bonus is -2. */
  function lacks(design: Changes, rules: object, tools: string[], spells: string[] = []) {
    const abilities = { strength: 3, dexterity: 3, intelligence: 3, wisdom: 3 };
    const sheet = sheetOf({ abilities, proficiencies: tools.map((tool) => ({ tool })), spells });
    const { problems, advice } = itemEligibility(quoted(design, rules), sheet);
    expect(advice).toEqual([]);
    return problems.map(({ code }) => code);
  }
  const plate = (source: "OWNED" | "CRAFTED") => listed("Armor, +1", { name: "Plate", source });
  const wand = listed("Wand of Fireballs", { name: "Wand" });

  test("Xanathar's takes the tool or Arcana, and the tool for a crafted base", () => {
    expect(lacks(plate("OWNED"), XANATHAR, ["SMITHS_TOOLS"])).toEqual([]);
    expect(lacks(plate("OWNED"), XANATHAR, ["ARCANA"])).toEqual([]);
    expect(lacks(plate("CRAFTED"), XANATHAR, ["ARCANA"])).toEqual(["NOT_PROFICIENT"]);
    expect(lacks(HAT, XANATHAR, ["WEAVERS_TOOLS"])).toEqual([]);
  });

  test("SRD 5.2 takes Arcana, the tool and the item's spells", () => {
    expect(lacks(plate("OWNED"), SRD_52, ["SMITHS_TOOLS"])).toEqual(["NOT_PROFICIENT"]);
    expect(lacks(plate("OWNED"), SRD_52, ["ARCANA"])).toEqual(["NOT_PROFICIENT"]);
    expect(lacks(wand, SRD_52, ["ARCANA", "WOODCARVERS_TOOLS"])).toEqual(["SPELL_COPY_MISSING"]);
    expect(lacks(wand, SRD_52, ["ARCANA", "WOODCARVERS_TOOLS"], ["fireball"])).toEqual([]);
  });

  test.each([XANATHAR, SRD_52])("a scroll's spell must be known under $itemRuleset", (rules) => {
    const copied: Changes = {
      base: SCROLL,
      spells: [{ name: "Web", copy: "SCROLL", copyCost: 900 }],
    };
    expect(lacks(copied, rules, ["ARCANA"])).toEqual(["SPELL_COPY_MISSING"]);
    expect(priceOf(copied, rules)).toEqual(priceOf(scroll("Web"), rules));
    expect(pathsOf(quoted(copied, rules).warnings)).toEqual(["design.spells.0.copy"]);
    expect(lacks(listed("Potion of Healing"), rules, ["HERBALISM_KIT"])).toEqual([]);
  });

  test.each<[Changes, string[]]>([
    [scroll("Web"), ["ARCANA", "CALLIGRAPHERS_SUPPLIES"]],
    [listed("Potion of Healing"), ["HERBALISM_KIT"]],
    [listed("Potion of Greater Healing"), ["ALCHEMISTS_SUPPLIES", "HERBALISM_KIT"]],
    [listed("Weapon, +1", { name: "Longbow" }), ["WOODCARVERS_TOOLS"]],
    [listed("Weapon, +1", { name: "Musket" }), ["TINKERS_TOOLS"]],
    [listed("Shield, +1", { name: "Shield" }), ["SMITHS_TOOLS"]],
    [{ base: RING }, ["JEWELERS_TOOLS"]],
    [HAT, ["TINKERS_TOOLS", "WEAVERS_TOOLS"]],
    [listed("Lantern of Revealing", { name: "Hooded lantern" }), ["TINKERS_TOOLS"]],
    [mundane("Rope"), ["WEAVERS_TOOLS"]],
  ])("the tools of SRD 5.2: %j", (design, tools) => {
    expect(quoted(design, SRD_52).tools).toEqual(tools);
  });
});

describe("the GM's calls", () => {
  const callsOf = (design: Changes, rules: object) => pathsOf(quoted(design, rules).gmCalls);
  const wish = { spells: [{ name: "Wish" }] };

  test.each([XANATHAR, SRD_52])("under $itemRuleset", (rules) => {
    const plain = [scroll("Fireball"), listed("Potion of Healing"), mundane("Dagger")];
    expect(plain.flatMap((design) => callsOf(design, rules))).toEqual([]);
    expect(callsOf(HAT, rules)).toEqual(["design.spells"]);
    expect(callsOf({ ...scroll("Web"), materials: [{ material: "GOLD" }] }, rules)).toEqual([
      "design.materials.0",
    ]);
    for (const design of [
      listed("Potion of Climbing"),
      listed("Spell Scroll (3rd)", SCROLL),
      { ...listed("Potion of Healing"), ...wish },
      listed("Potion of Healing", { name: "Cart" }),
    ]) {
      expect(callsOf(design, rules)).toContain("design.listedItem");
    }
  });

  test.each(ITEM_RULESETS)("openRarity opens only items as published, under %s", (itemRuleset) => {
    const rules = { itemRuleset, openRarity: "UNCOMMON" };
    expect(callsOf(listed("Weapon, +1", { name: "Dagger" }), rules)).toEqual([]);
    expect(callsOf({ ...HAT, listedItem: "Hat of Disguise" }, rules)).toEqual([]);
    expect(callsOf(listed("Weapon, +2", { name: "Dagger" }), rules)).toEqual(["design.listedItem"]);
    expect(callsOf({ ...listed("Potion of Climbing"), ...wish }, rules)).toEqual([
      "design.listedItem",
    ]);
    expect(callsOf({ ...HAT, listedRarity: "COMMON" }, rules)).toEqual(["design.listedRarity"]);
    expect(callsOf(listed("Spell Scroll (3rd)", SCROLL), rules)).toEqual(["design.listedItem"]);
    expect(callsOf({ ...scroll("Fireball"), listedItem: "Spell Scroll (3rd)" }, rules)).toEqual([]);
  });

  test.each<[string, Changes, string[]]>([
    ["Potion of Supreme Healing", listed("Potion of Healing"), ["design.name"]],
    ["Vorpal Sword", listed("Weapon, +1", { name: "Longsword" }), ["design.name"]],
    ["Longsword +3", listed("Weapon, +1", { name: "Longsword" }), ["design.name"]],
    ["Longsword +1", listed("Weapon, +1", { name: "Longsword" }), []],
    ["Healing potion", listed("Potion of Healing"), []],
    ["Potion of Resistance", listed("Potion of Fire Resistance"), []],
  ])("an open item may not take another's name: %s", (name, design, calls) => {
    expect(callsOf({ ...design, name }, { ...XANATHAR, openRarity: "UNCOMMON" })).toEqual(calls);
  });
});
