import { describe, expect, test } from "vitest";
import { ALARM, BOLT, DEVICE, GLYPH, type Parts, quoted } from "./designs.js";

const SEEING = {
  name: "True Seeing",
  level: 5,
  casterLevel: 9,
  componentCost: 250,
  inTrigger: true,
};

describe("a magic device", () => {
  // The design, then its gp and XP under SRD_35. REVISED adds 1,000 gp and takes no XP.
  test.each<[string, Parts, number, number]>([
    ["one-shot", {}, 900, 72],
    ["with a manual reset, as one-shot", { reset: "MANUAL" }, 900, 72],
    ["automatic", { reset: "AUTOMATIC" }, 9000, 720],
    ["with a free Alarm", { spells: [BOLT, { ...ALARM, name: " ALARM " }] }, 900, 72],
    ["with a hired Alarm", { spells: [BOLT, { ...ALARM, hired: true }] }, 910, 72],
    ["with Alarm as an effect", { spells: [{ ...ALARM, inTrigger: false }] }, 50, 4],
    [
      "with a level 0 spell",
      { spells: [{ name: "Daze", level: 0, casterLevel: 1, hired: true }] },
      30,
      2,
    ],
    ["with components", { spells: [BOLT, SEEING] }, 3400, 252],
    ["with components for ever", { spells: [BOLT, SEEING], reset: "AUTOMATIC" }, 56_500, 2520],
    [
      "with a caster hired once",
      { spells: [{ ...BOLT, hired: true }], reset: "AUTOMATIC" },
      9180,
      720,
    ],
  ])("%s", (_, parts, price, xpCost) => {
    const figures = (gold: number) => ({
      cost: gold * 100,
      upfrontCost: gold * 100,
      days: Math.ceil(gold / 500),
      craftDc: null,
      size: null,
      complexity: null,
    });
    const design = { ...DEVICE, ...parts };
    expect(quoted(design, "SRD_35")).toMatchObject({ ...figures(price), xpCost });
    expect(quoted(design, "SONG_AND_SILENCE")).toMatchObject({ ...figures(price), xpCost });
    expect(quoted(design)).toMatchObject({ ...figures(price + 1000), xpCost: 0 });
  });

  test("a trigger spell can set the rating and DCs, but not the save", () => {
    expect(quoted({ ...DEVICE, spells: [BOLT, SEEING] })).toMatchObject({
      challengeRating: 6,
      searchDc: 30,
      disableDc: 30,
      saveDc: 14,
      reset: "NONE",
    });
  });

  test("an Alarm in the trigger is never the highest spell", () => {
    expect(
      quoted({ ...DEVICE, spells: [{ name: "Daze", level: 0, casterLevel: 1 }, ALARM] }),
    ).toMatchObject({ challengeRating: 1, searchDc: 25, saveDc: 10 });
  });

  test.each<[Parts, number]>([
    [{ damage: "6d6" }, 4],
    [{ damage: "10d6" }, 6],
    [{ damage: "16d6", incidentalDamage: true }, 5],
    [{ damage: "2d6", attack: { kind: "RANGED", touch: true, count: 6 } }, 7],
    [
      {
        multipleTargets: true,
        neverMiss: true,
        onsetRounds: 1,
        liquid: true,
        poison: "Nitharit",
        pit: { depthFeet: 200 },
      },
      4,
    ],
  ])("%j is CR %i, but Song and Silence counts only the spell", (parts, rating) => {
    const design = { ...DEVICE, ...parts };
    expect(quoted(design)).toMatchObject({ challengeRating: rating, cost: 190_000 });
    expect(quoted(design, "SRD_35").challengeRating).toBe(rating);
    expect(quoted(design, "SONG_AND_SILENCE").challengeRating).toBe(4);
  });
});

describe("a spell trap", () => {
  test("is free and takes a day", () => {
    expect(quoted(GLYPH, "SRD_35")).toMatchObject({ cost: 0, xpCost: 0, days: 1, saveDc: 14 });
  });

  test("costs its hired caster and components, and saves by the caster's modifier", () => {
    const spells = [{ ...BOLT, hired: true, componentCost: "25 gp", casterAbilityModifier: 4 }];
    expect(quoted({ ...GLYPH, spells })).toMatchObject({ cost: 20_500, days: 1, saveDc: 17 });
  });
});
