import { expect, test } from "vitest";
import { fifthEditionTrap, trapSeverity } from "../../../src/rules/index.js";
import { TRAP_RULINGS } from "../../../src/rules/traps/rulings.js";
import { ALARM, AXE, BOLT, DEVICE, type Parts, quoted } from "./designs.js";

const converted = (parts: Parts) => fifthEditionTrap(quoted(parts));

test.each([
  [5, 5],
  [10, 10],
  [11, 11],
  [12, 11],
  [20, 15],
  [21, 16],
  [34, 22],
])("DC %i becomes %i", (dc, expected) => {
  expect(converted({ searchDc: dc, disableDc: dc, reflexDc: dc })).toMatchObject({
    detectDc: expected,
    disarmDc: expected,
    saveDc: expected,
  });
});

test.each([
  [-3, -1],
  [-1, 0],
  [0, 0],
  [10, 5],
  [15, 8],
])("an attack at %i becomes one at %i", (bonus, expected) => {
  expect(converted({ attack: { kind: "RANGED", bonus } }).attackBonus).toBe(expected);
});

test("a roll that the trap lacks is null", () => {
  expect(converted({ poison: "Dragon bile" })).toMatchObject({
    saveDc: null,
    attackBonus: null,
    poisonSaveDc: 18,
  });
  expect(converted(DEVICE)).toMatchObject({ saveDc: 12, poisonSaveDc: null, detectDc: 19 });
});

test.each([
  ["0", 1, "SETBACK"],
  ["8", 4, "SETBACK"],
  ["1d4+6", 4, "DANGEROUS"],
  ["16", 1, "DANGEROUS"],
  ["3d10", 4, "DEADLY"],
  ["3d10", 5, "DANGEROUS"],
  ["7d10", 10, "DEADLY"],
  ["7d10", 11, "DANGEROUS"],
  ["14d10", 16, "DEADLY"],
  ["14d10", 17, "DANGEROUS"],
  ["76", 20, "SETBACK"],
  ["115", 20, "DANGEROUS"],
  ["21d10", 20, "DEADLY"],
])("%s damage at level %i is %s", (damage, level, severity) => {
  expect(trapSeverity(quoted({ ...AXE, damage }), level)).toBe(severity);
});

test.each([
  [7, "DEADLY"],
  [8, "DANGEROUS"],
  [12, "DANGEROUS"],
  [13, "SETBACK"],
])("a spell of CR 10 with no damage is, at level %i, %s", (level, severity) => {
  const spells = [{ name: "Wail of the Banshee", level: 9, casterLevel: 17 }];
  expect(trapSeverity(quoted({ ...DEVICE, spells }), level)).toBe(severity);
});

test.each([0, 21, 2.5])("level %d is refused", (level) => {
  expect(() => trapSeverity(quoted(AXE), level)).toThrow(/from 1 to 20/);
});

test.each<[Parts, string]>([
  [
    { bypass: { kind: "HIDDEN_LOCK" }, reflexDc: 21, pit: { depthFeet: 60, spikes: true } },
    "Trap: Mechanical trap; location trigger; manual reset; hidden lock bypass (DC 18 Perception or Investigation check, DC 20 check with thieves' tools); DC 16 Dexterity save avoids; 60 ft. deep (6d6, fall); pit spikes (melee attack +5 to hit, 1d4 spikes per target for 1d4+5 each); DC 15 Perception or Investigation check to detect; DC 15 check with thieves' tools to disarm. Severity by damage: deadly at levels 1 to 4, dangerous at levels 5 to 10, setback at levels 11 to 20.",
  ],
  [
    { trigger: "TOUCH", poison: "Sassone leaf residue" },
    "Trap: Mechanical trap; touch trigger; manual reset; poison (Sassone leaf residue, DC 13 Constitution save resists, 2d12 poison damage at once, 1d6 Con after a minute, ability damage has no fifth-edition equal); DC 15 Perception or Investigation check to detect; DC 15 check with thieves' tools to disarm. Severity by damage and rating: deadly at level 1, dangerous at levels 2 to 6, setback at levels 7 to 20.",
  ],
  [
    {
      ...DEVICE,
      attack: { kind: "RANGED", bonus: 9, touch: true },
      damage: "2d4",
      spells: [BOLT, ALARM],
    },
    "Trap: Magic trap; location trigger (Alarm); no reset; ranged attack +5 to hit (2d4); spell effect (Lightning Bolt at caster level 6, DC 12 Dexterity save); DC 19 Perception or Investigation check to detect; DC 19 Arcana check to disarm. Severity by damage: setback at levels 1 to 20.",
  ],
])("stat block %#", (parts, text) => {
  expect(converted(parts).statBlock).toBe(text);
});

test.each<[Parts, string[]]>([
  [{ poison: "Drow poison" }, ["Dc", "Checks", "Severity"]],
  [{ pit: { depthFeet: 10, spikes: true } }, ["Dc", "Checks", "Attack", "Severity"]],
  [{ ...AXE, poison: "Bloodroot" }, ["Dc", "Checks", "Attack", "AbilityDamage", "Severity"]],
])("%j rests on the rulings %j", (parts, ids) => {
  const { rulings } = converted(parts);
  expect(rulings.map(({ id }) => id)).toEqual(ids.map((id) => `trap.fifthEdition${id}`));
  expect(TRAP_RULINGS).toEqual(expect.arrayContaining(rulings));
});
