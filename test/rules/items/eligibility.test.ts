import { describe, expect, test } from "vitest";
import { itemEligibility } from "../../../src/rules/items/eligibility.js";
import { type Changes, POTION, quoted, RING, sheetOf } from "./support.js";

const SPELLS = ["Magic Missile", "Melf's Acid Arrow", "Hideous Laughter", "Light"];

function judge(changes: Changes, sheet: object) {
  return itemEligibility(quoted(changes), sheetOf({ spells: SPELLS, ...sheet }));
}

function codes(changes: Changes, sheet: object) {
  return judge(changes, sheet).problems.map(({ code }) => code);
}

test("the best of several tools counts", () => {
  const proficiencies = [{ tool: "HERBALISM_KIT" }, { tool: "POISONERS_KIT", extraBonus: 3 }];
  expect(judge({ base: POTION }, { proficiencies })).toEqual({
    eligible: true,
    bonus: 5,
    problems: [],
    advice: [],
    craftCheckDc: null,
  });
});

test("without proficiency there is no bonus", () => {
  expect(judge({}, {})).toMatchObject({
    eligible: false,
    bonus: null,
    problems: [{ code: "NOT_PROFICIENT", path: ["characterId"] }],
  });
});

test("a low bonus comes with its shortfall and advice, beside a missing spell", () => {
  expect(judge({}, { proficiencies: [{ tool: "ARCANA" }], spells: [] })).toMatchObject({
    bonus: 2,
    problems: [
      { code: "BONUS_TOO_LOW", shortfall: 3, path: ["characterId"] },
      { code: "SPELL_COPY_MISSING", path: ["design", "spells", "0", "copy"] },
    ],
    advice: [{ tool: "ARCANA", level: 13, score: 16 }],
  });
});

test("anyone's Arcana makes a wand, from spells under either name or from a scroll", () => {
  const spells = [
    { name: "acid arrow" },
    { name: "Tasha’s Hideous Laughter" },
    { name: "Shield", copy: "SCROLL" },
  ] as const;
  expect(codes({ spells }, { proficiencies: [{ tool: "ARCANA", extraBonus: 7 }] })).toEqual([]);
});

describe("a wizard's Arcana", () => {
  const evoker = {
    classes: [{ name: "wizard", level: 9 }],
    abilities: { intelligence: 20 },
    proficiencies: [{ tool: "ARCANA" }],
    wizardSchool: "EVOCATION",
  };
  const crafted: Changes = { base: { name: "Amulet", source: "CRAFTED" } };

  test("stands in for any tool within the school", () => {
    expect(judge({ base: RING }, evoker)).toMatchObject({ eligible: true, bonus: 9 });
  });

  test("does not when one spell is of another school, or of none", () => {
    expect(
      codes({ base: RING, spells: [{ name: "Light" }, { name: "Hideous Laughter" }] }, evoker),
    ).toEqual(["WRONG_SCHOOL"]);
    expect(
      codes({ base: RING, spells: [{ name: "Tide Lash", level: 1, copy: "SCROLL" }] }, evoker),
    ).toEqual(["WRONG_SCHOOL"]);
    expect(codes({ base: RING }, { ...evoker, wizardSchool: null })).toEqual(["WRONG_SCHOOL"]);
  });

  test("does not for an item with no spell, or for another class", () => {
    expect(codes({ base: RING, spells: [], listedItem: "Ring of Warmth" }, evoker)).toEqual([
      "NOT_PROFICIENT",
    ]);
    expect(codes({ base: RING }, { ...evoker, classes: [{ name: "Sorcerer", level: 9 }] })).toEqual(
      ["NOT_PROFICIENT"],
    );
  });

  test("never makes the base, which takes the tool at +3", () => {
    const withTools = (extraBonus: number) => ({
      ...evoker,
      proficiencies: [{ tool: "ARCANA" }, { tool: "JEWELERS_TOOLS", extraBonus }],
    });
    expect(codes(crafted, evoker)).toEqual(["NOT_PROFICIENT"]);
    expect(judge(crafted, withTools(-2)).problems).toMatchObject([
      { code: "BONUS_TOO_LOW", shortfall: 1 },
    ]);
    expect(judge(crafted, withTools(-1))).toMatchObject({ eligible: true, bonus: 9 });
  });
});
