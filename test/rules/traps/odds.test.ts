import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDice } from "../../../src/rules/dice.js";
import { UnreadableInput } from "../../../src/rules/problems.js";
import type { TrapDesign } from "../../../src/rules/traps/design.js";
import { type Target, trapOdds } from "../../../src/rules/traps/odds.js";
import { AXE, DEVICE, type Parts, quoted } from "./designs.js";

const TARGET = { armorClass: 16, reflexBonus: 4, hitPoints: 7 };
const odds = (parts: Parts, target = {}) => trapOdds(quoted(parts), { ...TARGET, ...target });

/** Plays the trap out once, asking `die` for every roll and `passes` for every d20. */
function spring(
  { attack, reflexDc, damage, pit }: TrapDesign,
  target: Target,
  die: (sides: number) => number,
  passes: (bonus: number, goal: number) => boolean,
) {
  const roll = (text: string) =>
    parseDice(text).dice.reduce((total, sides) => total + die(sides), parseDice(text).modifier);
  if (reflexDc !== null && passes(target.reflexBonus, reflexDc)) return 0;
  let total = attack ? 0 : roll(damage ?? "0");
  for (let left = attack ? roll(attack.count ?? "1") : 0; attack && left > 0; left--) {
    const defence = attack.touch
      ? (target.touchArmorClass ?? target.armorClass)
      : target.armorClass;
    if (passes(attack.bonus ?? 0, defence)) total += roll(damage ?? "0") + attack.strengthBonus;
  }
  if (pit) total += die(6);
  for (let left = pit?.spikes ? die(4) : 0; left > 0; left--)
    if (passes(10, target.armorClass)) total += die(4) + 1;
  return total;
}

/** The chance of each total, by walking every sequence of rolls like an odometer. */
function enumerate(design: TrapDesign, target: Target) {
  const chances = new Map<number, number>();
  const path: { taken: number; of: number }[] = [];
  do {
    let [step, chance] = [0, 1];
    const choose = (weights: number[]) => {
      const { taken } = (path[step++] ??= { taken: 0, of: weights.length });
      chance *= weights[taken] ?? 0;
      return taken;
    };
    const faces = Array.from({ length: 20 }, (_, index) => index + 1);
    const total = spring(
      design,
      target,
      (sides) => choose(Array<number>(sides).fill(1 / sides)) + 1,
      (bonus, goal) => {
        const good =
          faces.filter((face) => face === 20 || (face > 1 && face + bonus >= goal)).length / 20;
        return choose([good, 1 - good]) === 0;
      },
    );
    chances.set(total, (chances.get(total) ?? 0) + chance);
    path.length = path.findLastIndex(({ taken, of }) => taken < of - 1) + 1;
    const last = path.at(-1);
    if (last) last.taken++;
  } while (path.length > 0);
  return [...chances].sort(([a], [b]) => a - b);
}

function expectEnumerated(parts: Parts, target: Target) {
  const quote = quoted(parts);
  const expected = enumerate(quote.design, target);
  const sumOver = (weight: (damage: number) => number | boolean) =>
    expect.closeTo(
      expected.reduce((total, [damage, chance]) => total + Number(weight(damage)) * chance, 0),
      10,
    ) as unknown;
  expect(trapOdds(quote, target)).toMatchObject({
    meanDamage: sumOver((damage) => damage),
    unharmedChance: sumOver((damage) => damage === 0),
    dropChance: sumOver((damage) => damage >= target.hitPoints),
    distribution: expected.map(([damage]) => ({
      damage,
      chance: sumOver((each) => each === damage),
      chanceOfAtLeast: sumOver((each) => each >= damage),
    })),
  });
}

describe("odds", () => {
  test("an axe at +10 hits Armor Class 16 three times in four", () => {
    const result = odds(AXE);
    expect(result?.unharmedChance).toBeCloseTo(0.25, 12);
    expect(result?.meanDamage).toBeCloseTo(0.75 * 7, 12);
    expect(result?.dropChance).toBeCloseTo(0.75 * (21 / 36), 12);
    expect(result?.note).toMatch(/critical hits, poison/);
  });

  test("match every sequence of rolls", () => {
    const figure = fc.integer({ min: -5, max: 35 });
    const attack = fc.record({
      kind: fc.constant("MELEE"),
      bonus: figure,
      touch: fc.boolean(),
      count: fc.constantFrom(null, "2", "1d3-1"),
      strengthBonus: fc.nat(2),
    });
    const design = fc.record({
      attack: fc.option(attack, { freq: 3 }),
      reflexDc: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
      damage: fc.constantFrom(null, "3", "1d4-1", "1d3+1d2"),
      pit: fc.constantFrom(null, { depthFeet: 10 }),
    });
    const target = fc.record({
      armorClass: figure,
      touchArmorClass: fc.option(figure),
      reflexBonus: figure,
      hitPoints: fc.integer({ min: 1, max: 15 }),
    });
    fc.assert(fc.property(design, target, expectEnumerated), { seed: 1 });
  });

  test("match every sequence of rolls for spikes, which make no touch attack", () => {
    const attack = { kind: "MELEE", bonus: 2, touch: true } as const;
    expectEnumerated(
      { attack, damage: 1, reflexDc: 15, pit: { depthFeet: 10, spikes: true } },
      { ...TARGET, touchArmorClass: 10 },
    );
  });

  test("a spike's bonus stops at +5", () => {
    expect(odds({ pit: { depthFeet: 100, spikes: true } })?.meanDamage).toBeCloseTo(
      35 + 2.5 * 0.75 * 7.5,
      10,
    );
  });

  test("the largest legal trap still sums to 1", () => {
    const result = odds({
      attack: { ...AXE.attack, count: "1d100" },
      damage: "1d10",
      pit: { depthFeet: 500, spikes: true },
    });
    expect(result?.distribution[0]?.chanceOfAtLeast).toBeCloseTo(1, 10);
    expect(result?.distribution.at(-1)?.damage).toBe(1336);
  });

  test("a magic trap with no damage has none, and a target out of range is refused", () => {
    expect(odds(DEVICE)).toBeNull();
    expect(() => odds(AXE, { hitPoints: 0 })).toThrow(UnreadableInput);
    expect(() => odds(AXE, { armorClass: 101 })).toThrow("The armor class must be");
  });
});
