import { describe, expect, it } from "vitest";
import { readBeyondCharacter } from "../../../src/interchange/beyond/read-character.js";
import { atOnce } from "../../../src/rules/steps.js";
import { actorFile } from "../foundry/actors.js";
import {
  beyondFile,
  carried,
  classOf,
  ITEM_ENTITY,
  modifier,
  named,
  stats,
  TOOL_ENTITY,
} from "./characters.js";

const read = (more = {}) => atOnce(readBeyondCharacter(beyondFile(more)));
const bonus = (ability: string, value: number, more = {}) =>
  modifier("bonus", `${ability}-score`, { value, ...more });
const ofFeature = (componentId: number) => ({ componentId, componentTypeId: 12168134 });
const tagged = (tagName: string) => ({ categories: [{ tagName }] });

it("reads a sheet, bare or as the service wraps it", () => {
  expect(read()).toMatchObject({
    name: "Ysolde",
    classes: [{ name: "Wizard", level: 5 }],
    abilities: { strength: 8, intelligence: 17 },
    wizardSchool: "ILLUSION",
    training: [{ tool: "WEAVERS_TOOLS" }, { tool: "ARCANA" }],
    feats: ["Alert"],
    spells: ["Disguise Self"],
    coins: 3_050,
    items: [{ name: "Candle", quantity: 10, priceCp: 1 }],
    notes: [],
  });
  expect(atOnce(readBeyondCharacter(`\uFEFF{"success":true,"data":${beyondFile()}}`))).toEqual(
    read(),
  );
});

describe("Intelligence 15", () => {
  const set = (value: number, more = {}) =>
    modifier("set", "intelligence-score", { value, ...more });
  const headband = (state: object) => ({
    inventory: [carried(1, "Headband of Intellect", state, { canAttune: true })],
    modifiers: { item: [set(19, { componentId: 101 })] },
  });
  const wizard = {
    definition: { name: "Wizard", classFeatures: [4, 8].map((id) => ({ id, requiredLevel: id })) },
  };
  const higherMaximum = modifier("bonus", "ability-score-maximum", { value: 2, statId: 4 });

  it.each([
    ["a bonus by hand", { bonusStats: stats(0, 0, 0, 5) }, 22],
    ["an override", { overrideStats: stats(null, null, null, 3) }, 3],
    ["a worn and attuned item", headband({ equipped: true, isAttuned: true }), 19],
    ["an item that is not attuned", headband({ equipped: true }), 15],
    ["an item in the pack", headband({ isAttuned: true }), 15],
    ["a floor below it", { modifiers: { feat: [set(13)] } }, 15],
    ["bonuses past the maximum", { modifiers: { feat: [bonus("intelligence", 8)] } }, 20],
    ["a higher maximum", { modifiers: { feat: [bonus("intelligence", 8), higherMaximum] } }, 22],
    [
      "an increase of a later level",
      {
        classes: [classOf("Wizard", 5, wizard)],
        modifiers: {
          class: [bonus("intelligence", 1, ofFeature(4)), bonus("intelligence", 2, ofFeature(8))],
        },
      },
      16,
    ],
    [
      "a background's increase in place of the species'",
      {
        race: { racialTraits: [named("Increase", { id: 9, ...tagged("__INITIAL_ASI") })] },
        feats: [named("Sage Increase", tagged("__INITIAL_ASI"))],
        modifiers: {
          race: [bonus("intelligence", 2, { componentId: 9 })],
          feat: [bonus("intelligence", 1)],
        },
      },
      16,
    ],
  ])("with %s", (_, more, score) => {
    expect(read(more).abilities.intelligence).toBe(score);
  });
});

it("finds tools among armor, choices, typed names and overrides", () => {
  const { training, notes } = read({
    modifiers: {
      class: [
        ...["studded-leather", "choose-a-gaming-set", "lute", "arcana"].map((each) =>
          modifier("proficiency", each),
        ),
        modifier("expertise", "thieves-tools"),
        modifier("half-proficiency", "smiths-tools"),
        modifier("proficiency", "herbalism-kit", { entityTypeId: TOOL_ENTITY, entityId: 5 }),
        modifier("bonus", "ability-checks", { value: 1 }),
      ],
    },
    customProficiencies: [
      { name: "Brewing", type: 2, proficiencyLevel: 3 },
      { name: "Tattoo needles", type: 2, proficiencyLevel: 3 },
      { name: "Water speech", type: 3, proficiencyLevel: 3 },
    ],
    characterValues: [
      { typeId: 26, valueId: "6", value: 4 },
      { typeId: 34, valueId: "5", value: 1 },
      { typeId: 34, valueId: "99", value: 3 },
    ],
  });
  expect(training).toEqual([
    { tool: "BREWERS_SUPPLIES", expertise: false },
    { tool: "MUSICAL_INSTRUMENT", expertise: false },
    { tool: "THIEVES_TOOLS", expertise: true },
    { tool: "ARCANA", expertise: true },
  ]);
  expect(notes.join()).toMatch(
    /1 tool that the player added.*"Tattoo needles".*ability checks \(\+1\)/,
  );
});

it("gives a second class only its multiclass proficiencies, and an artificer Tool Expertise", () => {
  const classFeatures = [
    { id: 1, name: "Proficiencies", requiredLevel: 1 },
    { id: 2, name: "Tool Expertise", requiredLevel: 6 },
  ];
  const { training } = read({
    classes: [
      classOf("Fighter", 1),
      classOf("", 6, { isStartingClass: false, ...named("Artificer", { classFeatures }) }),
    ],
    modifiers: {
      class: [
        modifier("proficiency", "tinkers-tools", { ...ofFeature(1), availableToMulticlass: true }),
        modifier("proficiency", "smiths-tools", { ...ofFeature(1), availableToMulticlass: false }),
      ],
    },
  });
  expect(training).toEqual([{ tool: "TINKERS_TOOLS", expertise: true }]);
});

it("leaves out an item's spells, and choices that pose as feats", () => {
  expect(
    read({
      spells: {
        race: [named("Light")],
        class: [named("Disguise Self")],
        item: [named("Web")],
        feat: null,
      },
      feats: [named("Alert", tagged("Origin")), named("Dark Bargain", tagged("__DISGUISE_FEAT"))],
    }),
  ).toMatchObject({
    spells: ["Disguise Self", "Light"],
    feats: ["Alert"],
    notes: [expect.stringContaining("Web")],
  });
});

it("reads always-prepared spells where a file has them, and otherwise says that they are missing", () => {
  const classes = [classOf("Cleric", 3, { subclassDefinition: { name: "Life Domain" } })];
  expect(read({ classes }).notes.join()).toContain("always-prepared spells of Life Domain");
  const classSpells = [{ spells: [named("Bane")], alwaysPreparedSpells: [named("Bless")] }];
  expect(read({ classes, classSpells })).toMatchObject({ spells: ["Bane", "Bless"], notes: [] });
});

it.each([
  [21, 25],
  [29, 30],
])("adds a Hammer of Thunderbolts to a belt's Strength of %i", (value, strength) => {
  const { abilities } = read({
    inventory: [1, 2].map((id) => carried(id, "Thing", { equipped: true })),
    modifiers: {
      item: [
        modifier("stacking-bonus", "strength-score", { value: 4, componentId: 101 }),
        modifier("set", "strength-score", { value, componentId: 102 }),
      ],
    },
  });
  expect(abilities.strength).toBe(strength);
});

it("takes the charges that come back from an item's text", () => {
  const limitedUse = { maxUses: 9, resetType: "Dawn" };
  const description = "<p>It regains 2d4 + 1 expended charges daily at dawn.</p>";
  const { items } = read({ inventory: [carried(1, "Rod", { limitedUse }, { description })] });
  expect(items).toMatchObject([{ ownCharges: { size: 9, rechargeDice: "2d4+1" } }]);
});

it("reads bundles, changed names, custom items and a container's coins", () => {
  const wand = { magic: true, rarity: "Very Rare", canAttune: true };
  const { items, coins } = read({
    inventory: [
      carried(1, "Arrows", { quantity: 30 }, { cost: 1, bundleSize: 20, rarity: "Common" }),
      carried(
        2,
        "Ball Bearings (bag of 1,000)",
        { quantity: 1_000 },
        { cost: 1, bundleSize: 1_000 },
      ),
      carried(3, "Wand of Polymorph", { isAttuned: true, limitedUse: { numberUsed: 2 } }, wand),
      carried(4, "Locket", { quantity: 2, currency: { gp: 1 } }, { isCustomItem: true }),
    ],
    customItems: [
      { id: 104, name: "Locket", quantity: 1 },
      { id: 105, name: "Letter", quantity: 1, cost: 5 },
    ],
    characterValues: [
      { typeId: 8, valueId: "3", valueTypeId: "112130694", value: "Old name" },
      { typeId: 8, valueId: "3", valueTypeId: String(ITEM_ENTITY), value: "Newt stick" },
    ],
  });
  expect(items).toMatchObject([
    { name: "Arrows", quantity: 30, priceCp: 5, ownRarity: null },
    { quantity: 1, priceCp: 100 },
    {
      name: "Newt stick",
      notes: "Wand of Polymorph",
      definition: "Wand of Polymorph",
      ownRarity: "VERY_RARE",
      attuned: true,
      usesSpent: 2,
    },
    { name: "Locket", quantity: 2 },
    { name: "Letter", priceCp: 500 },
  ]);
  expect(coins).toBe(3_150);
});

it.each([
  ["The file is empty", " "],
  ["is not JSON", "<html>"],
  ["cut short", beyondFile().slice(0, 90)],
  ["not a D&D Beyond character", "null"],
  ["A private sheet", '{"success":false,"message":"Unauthorized","data":null}'],
  ["from Foundry VTT", actorFile()],
  ["has no class", beyondFile({ classes: [] })],
  ["has no Dexterity score", beyondFile({ stats: stats(10, null) })],
  ["total 1 to 20", beyondFile({ classes: [classOf("Bard", 15), classOf("Rogue", 15)] })],
  ["currencies.gp must not be negative", beyondFile({ currencies: { gp: -1 } })],
  ["inventory must have at most 2,000 entries", beyondFile({ inventory: Array(2_001).fill({}) })],
])("refuses with: %s", (message, json) => {
  expect(() => atOnce(readBeyondCharacter(json))).toThrow(message);
});
