import { describe, expect, test } from "vitest";
import type { PoisonInput } from "../../../src/rules/traps/poison-design.js";
import { findPoison, ratePoison } from "../../../src/rules/traps/poisons.js";
import { poisonEffects } from "../../../src/rules/traps/stat-block.js";
import { REVISED } from "../../../src/rules/traps/tables/revised.js";
import { POISONS } from "../../../src/rules/traps/tables/srd35-poisons.js";
import { attempt, faults, quoted, SAP } from "./designs.js";

describe("named poisons", () => {
  // The name and gp, then the CR under REVISED and under the other two.
  test.each([
    ["Black adder venom", 120, 2, 1],
    ["Black lotus extract", 4500, 8, 8],
    ["Bloodroot", 100, 1, 1],
    ["Blue whinnis", 120, 3, 1],
    ["Burnt othur fumes", 2100, 6, 6],
    ["Deathblade", 1800, 6, 5],
    ["Dragon bile", 1500, 9, 6],
    ["Giant wasp venom", 210, 3, 3],
    ["Greenblood oil", 100, 2, 1],
    ["Insanity mist", 1500, 3, 4],
    ["Large scorpion venom", 200, 3, 3],
    ["Malyss root paste", 500, 3, 3],
    ["Medium-size spider venom", 150, 2, 2],
    ["Nitharit", 650, 4, 4],
    ["Purple worm venom", 700, 6, 4],
    ["Sassone leaf residue", 300, 4, 3],
    ["Shadow essence", 250, 4, 3],
    ["Small centipede venom", 90, 1, 1],
    ["Terinav root", 750, 5, 5],
    ["Ungol dust", 1000, 4, 3],
    ["Wyvern venom", 3000, 5, 5],
  ])("%s costs %i gp and adds %i or %i", (poison, price, revised, srd) => {
    expect(quoted({ poison })).toMatchObject({
      challengeRating: revised,
      poison: { price: price * 100, ratedBy: "TABLE" },
    });
    expect(quoted({ poison }, "SRD_35").challengeRating).toBe(srd);
    expect(quoted({ poison }, "SONG_AND_SILENCE").challengeRating).toBe(srd);
  });

  test.each([
    ["Drow poison", "REVISED", 1, "TABLE"],
    ["Drow poison", "SONG_AND_SILENCE", 2, "FORMULA"],
    ["Carrion crawler brain juice", "SONG_AND_SILENCE", 1, "TABLE"],
    ["Carrion crawler brain juice", "SRD_35", 2, "FORMULA"],
    ["Carrion crawler brain juice", "REVISED", 2, "FORMULA"],
  ] as const)("%s under %s adds %i by its %s", (poison, ruleset, challengeRating, ratedBy) => {
    expect(quoted({ poison }, ruleset).poison).toMatchObject({ challengeRating, ratedBy });
  });

  test.each([
    "Striped toadstool",
    "Arsenic",
    "Id moss",
    "Oil of taggit",
    "Lich dust",
    "Dark reaver powder",
  ])("%s is ingested", (poison) => {
    expect(faults(attempt({ poison }))).toEqual(["ILLEGAL_DESIGN design.poison"]);
  });

  test("names match in any of the books' spellings", () => {
    expect(findPoison("  LARGE monstrous scorpion poison")?.name).toBe("Large scorpion venom");
    expect(findPoison("poison")).toBeNull();
    expect(POISONS.map(({ name }) => findPoison(name))).toEqual(POISONS);
  });
});

describe("the formula", () => {
  const scratch = { kind: "HIT_POINTS", dice: 1 } as const;
  const harm = (ability: "STRENGTH" | "CONSTITUTION") =>
    ({ kind: "ABILITY_DAMAGE", dice: 1, ability }) as const;

  test.each<[Partial<PoisonInput>, Record<string, number>]>([
    [{}, {}],
    [{ delivery: "CONTACT" }, { delivery: 1 }],
    [{ delivery: "INHALED" }, { delivery: 1 }],
    [{ saveDc: 3 }, {}],
    [{ saveDc: 12 }, {}],
    [{ saveDc: 13 }, { saveDc: 1 }],
    [{ initial: [{ ...scratch, dice: "1d4" }] }, { damage: 1 }],
    [{ initial: [] }, { idleStage: -1 }],
    [{ initial: null, secondary: [] }, { idleStage: -1 }],
    [{ secondary: [{ ...harm("CONSTITUTION"), dice: 0 }] }, { idleStage: -1 }],
    [{ initial: [harm("CONSTITUTION")] }, { constitution: 1 }],
    [{ initial: [harm("STRENGTH")], secondary: [harm("STRENGTH")] }, {}],
    [
      { initial: [harm("STRENGTH")], secondary: [harm("CONSTITUTION")] },
      { constitution: 1, twoAbilities: 1 },
    ],
    [{ initial: [{ ...harm("STRENGTH"), kind: "ABILITY_DRAIN" }] }, { drain: 1 }],
    [{ initial: [{ kind: "ABILITY_TO_ZERO", ability: "WISDOM" }] }, { toZero: 1 }],
    [
      { initial: [{ kind: "PARALYSIS" }], secondary: [{ kind: "UNCONSCIOUSNESS", dice: "8d6" }] },
      { helpless: 1 },
    ],
  ])("%j gives %j", (changes, expected) => {
    const { poison } = ratePoison({ ...SAP, initial: [scratch], secondary: [scratch], ...changes });
    expect(
      poison?.challengeLines.map(({ rule, change }) => [rule.split(".").at(-1), change]),
    ).toEqual(Object.entries(expected));
  });

  test("gives 15 of the revision's 22 printed ratings", () => {
    const agreeing = POISONS.filter(
      (poison) =>
        ratePoison(poison).poison?.challengeRating === REVISED.poisonRatings.get(poison.name),
    );
    expect([agreeing.length, REVISED.poisonRatings.size]).toEqual([15, 22]);
  });

  test("an effect must state what its kind needs", () => {
    expect(faults(ratePoison({ ...SAP, initial: [{ kind: "ABILITY_DRAIN" }] }))).toEqual([
      "INVALID_INPUT poison.initial.0.dice",
      "INVALID_INPUT poison.initial.0.ability",
    ]);
  });

  test("effects are printed as the books print them", () => {
    const { poison } = ratePoison({
      ...SAP,
      secondary: [scratch, { kind: "ABILITY_TO_ZERO", ability: "WISDOM" }, { kind: "PARALYSIS" }],
    });
    expect(poison && poisonEffects(poison)).toBe("0/1 hp plus Wis to 0 plus paralysis");
  });
});
