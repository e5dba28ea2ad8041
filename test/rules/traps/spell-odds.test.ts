import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { rollsOf } from "../../../src/rules/catalogue/spells.js";
import { fifthEditionOdds } from "../../../src/rules/traps/fifth-edition/odds.js";
import { fifthEditionTrap } from "../../../src/rules/traps/fifth-edition/trap.js";
import { trapOdds } from "../../../src/rules/traps/odds.js";
import { PUBLISHED_TRAPS } from "../../../src/rules/traps/published/library.js";
import { saveAgainst, SPELL_SAVES } from "../../../src/rules/traps/spell-saves.js";
import { effectSpell } from "../../../src/rules/traps/spells.js";
import { type Parts, quoted, SAP } from "./designs.js";

const TARGET = { armorClass: 16, reflexBonus: 4, hitPoints: 7 };
const device = (name: string, more: Parts = {}): Parts => ({
  kind: "MAGIC_DEVICE",
  spells: [{ name, level: 3, casterLevel: 5 }],
  damage: "9",
  ...more,
});

describe("a spell with a DC of 14, or 12 in fifth-edition terms", () => {
  test.each([
    ["fireball", 0.45 * 9 + 0.55 * 4, 0.35 * 9 + 0.65 * 4],
    ["Cone of Cold", 0.65 * 9 + 0.35 * 4, 0.55 * 9 + 0.45 * 4],
    ["Disintegrate", 0.45 * 9, 0.35 * 9],
    ["Magic Missile", 9, 9],
    ["Destruction", 9, 9],
  ])("%s does what its save allows", (name, third, fifth) => {
    const [quote, target] = [quoted(device(name)), { ...TARGET, spellSaveBonus: 0 }];
    expect(trapOdds(quote, target)?.meanDamage).toBeCloseTo(third);
    expect(fifthEditionOdds(quote, target)?.meanDamage).toBeCloseTo(fifth);
  });

  test("half of each roll is rounded down", () => {
    const quote = quoted(device("Fireball", { damage: "1d4" }));
    expect(fifthEditionOdds(quote, { ...TARGET, reflexBonus: 11 })?.distribution).toMatchObject([
      { damage: 0, chance: 0.25 },
      { damage: 1, chance: 0.5 },
      { damage: 2, chance: 0.25 },
    ]);
  });

  test("an attack takes the place of the save", () => {
    const quote = quoted(device("Black Tentacles", { attack: { kind: "MELEE", bonus: 5 } }));
    expect(trapOdds(quote, TARGET)?.meanDamage).toBeCloseTo(0.5 * 9);
  });

  test("the note says what is assumed of a spell in no table", () => {
    expect(trapOdds(quoted(device("Frostbite")), TARGET)?.note).toMatch(/Frostbite .* halve/);
  });

  test.each([
    ["Fireball", "DEXTERITY", "DC 12 Dexterity save"],
    ["Hold Person", "WISDOM", "DC 12 Wisdom save"],
    ["Magic Missile", null, "no save"],
    ["Frostbite", null, "save DC 12"],
  ])("the save against %s is named", (name, saveAbility, text) => {
    expect(fifthEditionTrap(quoted(device(name)))).toMatchObject({
      saveAbility,
      statBlock: expect.stringContaining(text),
    });
  });
});

describe("a mechanical trap in fifth-edition terms", () => {
  const unharmed = (parts: Parts, target = {}) =>
    fifthEditionOdds(quoted({ damage: "9", ...parts }), { ...TARGET, ...target })?.unharmedChance;

  test.each([
    [4, 0.5],
    [14, 1],
    [-6, 0],
  ])("a Dexterity save at %i against DC 15 succeeds %f of the time", (reflexBonus, chance) => {
    expect(unharmed({ reflexDc: 20 }, { reflexBonus })).toBeCloseTo(chance);
  });

  test.each([
    [16, 0.5],
    [40, 0.95],
    [0, 0.05],
  ])("an attack at +5 misses AC %i %f of the time, by touch or not", (armorClass, chance) => {
    const attack = { kind: "MELEE", bonus: 10, touch: true } as const;
    expect(unharmed({ attack }, { armorClass, touchArmorClass: 10 })).toBeCloseTo(chance);
  });

  test("each save is named", () => {
    const quote = quoted({ reflexDc: 20, damage: "9", customPoison: SAP });
    expect(fifthEditionTrap(quote)).toMatchObject({
      saveAbility: "DEXTERITY",
      poisonSaveAbility: "CONSTITUTION",
    });
  });
});

test("the table has the save of every published trap, and of every SRD spell that harms by one", () => {
  const published = PUBLISHED_TRAPS.filter(({ design }) => design.kind !== "MECHANICAL");
  const harmful = catalogueFor("SRD_51")
    .spells()
    .filter(({ name, damageTypes }) => damageTypes?.length && rollsOf(name, "SRD_51").dc);
  const spells = [...published.map(({ design }) => effectSpell(design)), ...harmful];
  expect(spells.filter(({ name }) => !saveAgainst(name))).toEqual([]);
  const listed = SPELL_SAVES.flatMap(([, , names]) => names);
  expect(new Set(listed).size).toBe(listed.length);
});
