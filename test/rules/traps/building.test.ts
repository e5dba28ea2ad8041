import { describe, expect, test } from "vitest";
import { sheetSchema } from "../../../src/rules/characters/sheet.js";
import { buildingSkill, repairTerms, trapEligibility } from "../../../src/rules/traps/building.js";
import { ALARM, AXE, BOLT, DEVICE, faults, GLYPH, quoted } from "./designs.js";

const sheet = (more: object) =>
  sheetSchema.parse({
    classes: [{ name: "Rogue", level: 1 }],
    abilities: { dexterity: 14 },
    ...more,
  });
const DC_15 = quoted(AXE);
const DC_25 = quoted({ ...AXE, complexity: "DIFFICULT" });
const TINKER = { proficiencies: [{ tool: "TINKERS_TOOLS" }] };

describe("who may build", () => {
  test("a mechanical trap takes the sheet's skill, or else the better tool", () => {
    const proficiencies = [{ tool: "TINKERS_TOOLS" }, { tool: "THIEVES_TOOLS", expertise: true }];
    expect(trapEligibility([DC_15], sheet({ proficiencies }))).toEqual({
      eligible: true,
      bonus: 6,
      problems: [],
      advice: [],
      craftCheckDc: null,
    });
    expect(trapEligibility([DC_15], sheet({ proficiencies, trapmakingBonus: 0 })).bonus).toBe(0);
    expect(faults(trapEligibility([DC_15], sheet({})))).toEqual(["NOT_PROFICIENT characterId"]);
  });

  test("the DC must be within reach of a 20, with advice where a tool is the skill", () => {
    expect(trapEligibility([DC_25], sheet({ trapmakingBonus: 5 }))).toMatchObject({
      eligible: true,
      craftCheckDc: 25,
    });
    expect(trapEligibility([DC_25], sheet({ ...TINKER, trapmakingBonus: 3 }))).toMatchObject({
      problems: [{ code: "BONUS_TOO_LOW", shortfall: 2 }],
      advice: [],
    });
    expect(trapEligibility([DC_25], sheet(TINKER))).toMatchObject({
      eligible: false,
      advice: [{ tool: "TINKERS_TOOLS", bonusNeeded: 5, level: 5 }],
    });
  });

  test("a device takes artificing or Arcana, and each spell known or hired", () => {
    const arrow = { name: "Melf’s acid arrow", level: 2, casterLevel: 3 };
    const device = quoted({ ...DEVICE, spells: [arrow, { ...ALARM, hired: true }] });
    expect(faults(trapEligibility([device], sheet({})))).toEqual([
      "NOT_PROFICIENT characterId",
      "SPELL_COPY_MISSING design.spells.0.name",
    ]);
    for (const skill of [{ artificingBonus: 2 }, { proficiencies: [{ tool: "ARCANA" }] }]) {
      expect(trapEligibility([device], sheet({ ...skill, spells: ["Acid Arrow"] }))).toMatchObject({
        eligible: true,
        bonus: 2,
      });
    }
  });

  test("a spell trap takes only its spell", () => {
    const caster = sheet({ spells: [BOLT.name] });
    expect(trapEligibility([quoted(GLYPH)], caster)).toMatchObject({ eligible: true, bonus: null });
    expect(buildingSkill([quoted(GLYPH)], caster)).toEqual({ bonus: 0, craftDc: null });
  });

  test("a group takes every skill, and is checked at its hardest part", () => {
    const parts = [quoted(DEVICE), DC_25, DC_15];
    expect(faults(trapEligibility(parts, sheet(TINKER)))).toEqual([
      "NOT_PROFICIENT characterId",
      "BONUS_TOO_LOW characterId",
      "SPELL_COPY_MISSING parts.0.spells.0.name",
    ]);
    expect(buildingSkill(parts, sheet({ trapmakingBonus: 7, artificingBonus: 1 }))).toEqual({
      bonus: 7,
      craftDc: 25,
    });
  });
});

test("a repair is a fifth of the price and the days, rounded up", () => {
  const quote = quoted(
    { ...AXE, days: 6, alchemicalItem: { name: "Soot", price: "1 cp" } },
    "SRD_35",
  );
  expect(repairTerms(quote)).toEqual({ cost: 20_001, days: 2 });
});
