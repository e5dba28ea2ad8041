import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviseOnBonus } from "../../../src/rules/characters/advice.js";
import {
  bestBonus,
  proficiencyBonusAt,
  rateProficiencies,
} from "../../../src/rules/characters/bonus.js";
import { sheetSchema } from "../../../src/rules/characters/sheet.js";
import { tierFor } from "../../../src/rules/characters/tiers.js";
import { TOOLS } from "../../../src/rules/characters/tools.js";
import { validate } from "../../../src/rules/validation.js";

const rogue = (level: number, more: object) =>
  sheetSchema.parse({ classes: [{ name: "Rogue", level }], abilities: {}, ...more });
const weaver = (level: number, dexterity: number, expertise: boolean) =>
  rogue(level, { abilities: { dexterity }, proficiencies: [{ tool: "WEAVERS_TOOLS", expertise }] });

it("raises the proficiency bonus every four levels", () => {
  expect([1, 4, 5, 8, 9, 12, 13, 16, 17, 20].map(proficiencyBonusAt)).toEqual([
    2, 2, 3, 3, 4, 4, 5, 5, 6, 6,
  ]);
});

it.each([
  ["strength", "CARPENTERS COBBLERS LEATHERWORKERS MASONS SMITHS WOODCARVERS LAND"],
  [
    "dexterity",
    "CALLIGRAPHERS CARTOGRAPHERS GLASSBLOWERS JEWELERS PAINTERS POTTERS TINKERS WEAVERS FORGERY MUSICAL THIEVES",
  ],
  ["wisdom", "ALCHEMISTS BREWERS COOKS DISGUISE GAMING HERBALISM NAVIGATORS POISONERS WATER"],
  ["intelligence", "ARCANA"],
])("adds %s to its tools, and to no others", (ability, tools) => {
  const sheet = rogue(1, {
    abilities: { [ability]: 20 },
    proficiencies: TOOLS.map((tool) => ({ tool })),
  });
  const raised = rateProficiencies(sheet).filter(({ craftingBonus }) => craftingBonus === 7);
  expect(raised.map(({ tool }) => tool.split("_")[0]).sort()).toEqual(tools.split(" ").sort());
});

it.each([
  [3, "MUNDANE", 0, undefined],
  [5, "COMMON", 1, "MUNDANE"],
  [9, "UNCOMMON", 4, "COMMON"],
  [11, "RARE", 9, "UNCOMMON"],
  [15, "VERY_RARE", 15, "RARE"],
  [17, "LEGENDARY", 21, "VERY_RARE"],
  [19, "ARTIFACT", null, "LEGENDARY"],
])("starts a tier at +%i: %s", (minimumBonus, rarity, maxSpellLevels, below) => {
  expect(tierFor(minimumBonus)).toEqual({ rarity, minimumBonus, maxSpellLevels });
  expect(tierFor(minimumBonus - 1)?.rarity).toBe(below);
});

it("doubles proficiency with expertise, adds the extra bonus, and looks ahead to the next tier", () => {
  const proficiencies = [{ tool: "SMITHS_TOOLS", expertise: true, extraBonus: 2 }];
  expect(rateProficiencies(rogue(5, { abilities: { strength: 9 }, proficiencies }))).toMatchObject([
    {
      craftingBonus: 7,
      tier: { rarity: "COMMON" },
      nextTier: { rarity: "UNCOMMON" },
      bonusToNextTier: 2,
    },
  ]);
});

describe("expertise", () => {
  const problemsOf = (name: string, more = {}, expertiseSource?: string) =>
    validate(sheetSchema, {
      classes: [{ name, level: 1 }],
      abilities: {},
      proficiencies: [{ tool: "ARCANA", expertise: true, expertiseSource }],
      ...more,
    }).problems;

  it("comes from a class, a feat or a named source", () => {
    expect(problemsOf(" BARD ")).toEqual([]);
    expect(problemsOf("Fighter", { feats: ["prodigy"] })).toEqual([]);
    expect(problemsOf("Artificer", {}, "Tool Expertise")).toEqual([]);
    expect(problemsOf("Fighter")).toMatchObject([
      { code: "INVALID_INPUT", path: ["proficiencies", "0", "expertise"] },
    ]);
  });
});

describe("advice", () => {
  it("names each way that is enough by itself", () => {
    expect(adviseOnBonus(weaver(5, 16, false), ["WEAVERS_TOOLS"], 9)).toMatchObject([
      {
        level: 17,
        expertiseWouldDo: true,
        score: 22,
        text: "Weaver's Tools is 3 points short: level 17, expertise or dexterity 22 would do it.",
      },
    ]);
  });

  it("gives the lowest level and score that suffice, and none when there is no need", () => {
    const upTo = (max: number) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(upTo(20), upTo(30), fc.boolean(), upTo(19), (level, score, expertise, needed) => {
        const suffices = (...sheet: Parameters<typeof weaver>) =>
          Number(bestBonus(weaver(...sheet), ["WEAVERS_TOOLS"])) >= needed;
        const first = (max: number, test: (value: number) => boolean) =>
          Array.from({ length: max }, (_, index) => index + 1).find(test) ?? null;
        const expected = {
          level: first(20, (each) => suffices(each, score, expertise)),
          score: first(30, (each) => suffices(level, each, expertise)),
          expertiseWouldDo: suffices(level, score, true),
        };
        const advice = adviseOnBonus(weaver(level, score, expertise), ["WEAVERS_TOOLS"], needed);
        expect(advice).toMatchObject(suffices(level, score, expertise) ? [] : [expected]);
      }),
      { seed: 1 },
    );
  });
});
