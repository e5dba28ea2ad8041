import { describe, expect, test } from "vitest";
import {
  attempt,
  type Changes,
  pathsOf,
  POTION,
  problemsOf,
  quoted,
  RING,
  SCROLL,
} from "./support.js";

const SWORD = { name: "Longsword", source: "CRAFTED" } as const;

describe("tiers", () => {
  test.each([
    [[0], "COMMON"],
    [[1], "COMMON"],
    [[2], "UNCOMMON"],
    [[4], "UNCOMMON"],
    [[4, 1], "RARE"],
    [[9], "RARE"],
    [[9, 1], "VERY_RARE"],
    [[9, 6], "VERY_RARE"],
    [[9, 7], "LEGENDARY"],
    [[9, 9, 3], "LEGENDARY"],
    [[9, 9, 4], "ARTIFACT"],
  ])("spell levels %j are %s", (levels, rarity) => {
    expect(quoted({ spells: levels.map((level) => ({ name: "Light", level })) }).tier.rarity).toBe(
      rarity,
    );
  });

  test("a listed item goes by its rarity alone", () => {
    expect(quoted({ listedItem: "Wand of Web", spells: [{ name: "Wish" }] }).tier.rarity).toBe(
      "UNCOMMON",
    );
  });

  test("listedRarity serves for an item that the catalogue lacks, or whose rarity varies", () => {
    for (const listedItem of ["Rod of the Tides", "Ioun Stone"]) {
      expect(quoted({ listedItem, listedRarity: "RARE" })).toMatchObject({
        listedName: listedItem,
        tier: { rarity: "RARE" },
      });
    }
  });

  test.each([
    ["Chain Mail", "ADAMANTINE", "UNCOMMON"],
    ["Chain Mail", "MITHRIL", "UNCOMMON"],
    ["Chain Mail", "SILVER", "MUNDANE"],
    ["Mace", "ADAMANTINE", "MUNDANE"],
  ] as const)("%s of %s is %s", (name, material, rarity) => {
    expect(
      quoted({ base: { name, source: "CRAFTED" }, spells: [], materials: [{ material }] }).tier
        .rarity,
    ).toBe(rarity);
  });
});

test.each<[string, Changes, boolean]>([
  ["one use", { spells: [{ name: "Web", usage: "LIMITED", uses: 1 }] }, false],
  ["two uses", { spells: [{ name: "Web", usage: "LIMITED", uses: 2 }] }, true],
  ["a daily use", { spells: [{ name: "Web", usage: "ONCE_PER_DAY" }] }, true],
  ["a worn item with no spell", { base: { name: "Robes", source: "CRAFTED" }, spells: [] }, false],
  ["a listed item that needs it", { listedItem: "Wand of Web" }, true],
  ["a listed item that does not", { listedItem: "Ring of Swimming", base: RING }, false],
  ["a design that asks for it", { requiresAttunement: true }, true],
])("attunement for %s", (_, changes, needed) => {
  expect(quoted(changes).requiresAttunement).toBe(needed);
});

describe("problems", () => {
  test.each<[string, Changes]>([
    ["spells.0.usage", { base: POTION, spells: [{ name: "Fly", usage: "LIMITED", uses: 2 }] }],
    ["spells.0.usage", { base: SCROLL, spells: [{ name: "Fly", usage: "AT_WILL" }] }],
    ["spells.0.usage", { spells: [{ name: "Fly", level: 4, usage: "CHARGES" }] }],
    ["spells.0.level", { spells: [{ name: "Fly", level: 2 }] }],
    ["materials.1.material", { materials: [{ material: "JADE" }, { material: "JADE" }] }],
    ["materials.0.origin", { materials: [{ material: "BLOOD", origin: "MAGICAL_LOCATION" }] }],
    ["base.source", { spells: [] }],
    ["materials.0.material", { base: SWORD, spells: [], materials: [{ material: "JADE" }] }],
  ])("an illegal %s is still priced", (path, changes) => {
    expect(problemsOf(changes)).toEqual([`ILLEGAL_DESIGN design.${path}`]);
    expect(attempt(changes).quote).not.toBeNull();
  });

  test.each<[string, Changes, string]>([
    [
      "UNKNOWN_NAME design.spells.0.name",
      { spells: [{ name: "Magic Misile" }] },
      'Did you mean "Magic Missile"',
    ],
    [
      "UNKNOWN_NAME design.listedItem",
      { listedItem: "Bag of Holdng" },
      'Did you mean "Bag of Holding"',
    ],
    ["UNKNOWN_NAME design.base.name", { base: { name: "Longsord" } }, 'Did you mean "Longsword"'],
    ["UNKNOWN_NAME design.base.name", { base: { ...RING, source: "BOUGHT" } }, "give its price"],
    [
      "INVALID_INPUT design.base.price",
      { base: { name: "Vestments", source: "BOUGHT" } },
      "no price",
    ],
    [
      "INVALID_INPUT design.spells.0.uses",
      { spells: [{ name: "Web", usage: "LIMITED" }] },
      "how many",
    ],
    [
      "INVALID_INPUT design.listedItem",
      { listedItem: "Horn of Valhalla" },
      '"Iron Horn of Valhalla"',
    ],
    [
      "INVALID_INPUT design.listedItem",
      { listedItem: "Orb of Dragonkind", spells: [] },
      "artifact",
    ],
    ["INVALID_INPUT design.listedRarity", { listedRarity: "MUNDANE" }, "common or rarer"],
  ])("%s leaves no price", (expected, changes, words) => {
    const { quote, problems } = attempt(changes);
    expect(problemsOf(changes)).toEqual([expected]);
    expect(problems[0]?.message).toContain(words);
    expect(quote).toBeNull();
  });

  test("a usual base that is bought needs only its price, and gets no wild guess", () => {
    expect(attempt({ base: { name: "hat", source: "BOUGHT" } }).problems[0]?.message).toBe(
      'The catalogue has no equipment called "hat". To use it anyway, give its price.',
    );
  });

  test("a base of kind OTHER needs a tool", () => {
    expect(problemsOf({ base: { name: "Barrel" } })).toEqual(["INVALID_INPUT design.base.tool"]);
  });

  test("range, names and legality are all reported at once", () => {
    const problems = problemsOf({
      name: " ",
      base: SCROLL,
      spells: [
        { name: "Tide Lash", level: 10 },
        { name: "Webb", usage: "AT_WILL" },
      ],
      materials: [{ material: "BONE" }],
      quantity: 0,
    });
    expect(problems).toEqual([
      "INVALID_INPUT design.name",
      "INVALID_INPUT design.spells.0.level",
      "INVALID_INPUT design.quantity",
      "UNKNOWN_NAME design.spells.1.name",
      "ILLEGAL_DESIGN design.spells.1.usage",
      "ILLEGAL_DESIGN design.materials.0.origin",
    ]);
  });
});

describe("the GM's calls", () => {
  test.each<[string, Changes]>([
    ["base.suited", { base: { name: "Wand", suited: true } }],
    ["workshop", { workshop: {} }],
    ["base.tool", { base: { name: "Wand", tool: "WOODCARVERS_TOOLS" } }],
    ["base.kind", { base: { name: "Longsword", kind: "WAND" } }],
    ["listedItem", { listedItem: "Wand of Secrets" }],
    ["listedRarity", { listedRarity: "COMMON" }],
    ["name", { name: "holy  avenger" }],
    ["name", { name: "Longsword +3" }],
    ["spells.0.name", { spells: [{ name: "Tide Lash", level: 1 }] }],
    ["spells.0.copyCost", { spells: [{ name: "Web", copy: "SCROLL" }] }],
    ["spells.0.copyCost", { spells: [{ name: "Web", copy: "SCROLL", copyCost: 0 }] }],
    ["base.price", { base: { name: "Wand", source: "BOUGHT", price: 9.99 } }],
    ["spells.0.componentCost", { spells: [{ name: "Identify", componentCost: 99 }] }],
    ["materials.0.origin", { materials: [{ material: "IRON", origin: "MAGICAL_LOCATION" }] }],
    ["requiresAttunement", { base: RING, requiresAttunement: false }],
  ])("%s", (path, changes) => {
    expect(pathsOf(quoted(changes).gmCalls)).toEqual([`design.${path}`]);
  });

  test("a lasting listed item on a base that is used up", () => {
    const { gmCalls } = quoted({ listedItem: "Flame Tongue", base: SCROLL, spells: [] });
    expect(pathsOf(gmCalls)).toEqual(["design.listedItem", "design.base"]);
  });

  test.each<Changes>([
    { base: { name: "Wand", kind: "WAND", source: "BOUGHT", price: 10 } },
    { base: RING, requiresAttunement: true },
    { requiresAttunement: false },
    { spells: [{ name: "Identify", level: 2, componentCost: 100, copy: "SCROLL", copyCost: 50 }] },
    { name: "Shield", base: { name: "Shield", source: "CRAFTED" }, spells: [] },
  ])("none for %j", (changes) => {
    expect(quoted(changes).gmCalls).toEqual([]);
  });
});

test.each<[string, Changes]>([
  ["spells.0.uses", { spells: [{ name: "Web", uses: 3 }] }],
  ["spells.0.school", { spells: [{ name: "Web", school: "ILLUSION" }] }],
  ["spells.0.copyCost", { spells: [{ name: "Web", copyCost: 5 }] }],
  ["spells.0.componentCost", { spells: [{ name: "Astral Projection" }] }],
  ["chargePool", { chargePool: "TEN" }],
  ["listedRarity", { listedItem: "Wand of Wonder", listedRarity: "COMMON", spells: [] }],
  ["spells", { listedItem: "Wand of Fireballs", spells: [{ name: "Fireball" }] }],
  ["base", { listedItem: "Ring of Protection", base: POTION, spells: [] }],
])("a warning on %s", (path, changes) => {
  expect(pathsOf(quoted(changes).warnings)).toEqual([`design.${path}`]);
});

test.each<Changes>([
  { listedItem: "Wand of Fireballs", spells: [{ name: "Fireball", usage: "CHARGES" }] },
  { listedItem: "Potion of Healing", base: POTION, spells: [{ name: "Cure Wounds" }] },
  { listedItem: "Tincture of Tides", listedRarity: "RARE", base: POTION, spells: [] },
])("no warning for %j", (changes) => {
  expect(quoted(changes).warnings).toEqual([]);
});
