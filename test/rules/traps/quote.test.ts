import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { TrapRuleset } from "../../../src/rules/choices.js";
import { MAX_PARTS, quoteTrapGroup } from "../../../src/rules/traps/group.js";
import { TRAP_RULINGS } from "../../../src/rules/traps/rulings.js";
import {
  ALARM,
  anyDesign,
  anyRuleset,
  attempt,
  AXE,
  BOLT,
  DEVICE,
  faults,
  GLYPH,
  named,
  type Parts,
  quoted,
  rules,
  SAP,
} from "./designs.js";

const paths = (notices: { path: string[] }[]) => notices.map(({ path }) => path.slice(1).join("."));
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const NEVER_MISS = { neverMiss: true, onsetRounds: 1 };

describe("any quote", () => {
  test("adds up, is plain JSON, and holds a design that gives the same quote again", () => {
    fc.assert(
      fc.property(anyDesign, anyRuleset, (parts, ruleset) => {
        const quote = quoted(parts, ruleset);
        expect(sum(quote.lines.map(({ cost }) => cost))).toBe(quote.cost);
        expect(sum(quote.lines.map(({ days }) => days))).toBe(quote.days);
        expect(sum(quote.challengeLines.map(({ change }) => change))).toBe(quote.challengeRating);
        expect(quote.days).toBeGreaterThan(0);
        expect(quote.upfrontCost).toBeLessThanOrEqual(quote.cost);
        expect(JSON.parse(JSON.stringify(quote))).toStrictEqual(quote);
        expect(quoted(quote.design, ruleset)).toStrictEqual(quote);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("null means the same as left out", () => {
    const nulls = Object.fromEntries(Object.keys(quoted(AXE).design).map((field) => [field, null]));
    const attack = { ...AXE.attack, touch: null, count: null, strengthBonus: null };
    expect(quoted({ ...nulls, name: " Trap ", attack, damage: "2 D6" })).toEqual(quoted(AXE));
  });

  test("the GM's days replace the table's", () => {
    for (const parts of [AXE, DEVICE, GLYPH]) expect(quoted({ ...parts, days: 17 }).days).toBe(17);
  });

  test("a trap below CR 1 is priced, with its problem", () => {
    const result = attempt({ searchDc: 15 });
    expect(faults(result)).toEqual(["CHALLENGE_TOO_LOW design"]);
    expect(result.quote).toMatchObject({ challengeRating: -1, cost: 25_000 });
  });

  test.each(["REVISED", "SRD_35"] as const)(
    "the largest designs fit GraphQL's Int under %s",
    (ruleset) => {
      const stage = Array(6).fill({ kind: "HIT_POINTS", dice: "100d100+1000" });
      const mechanical: Parts = {
        trigger: "PROXIMITY",
        searchDc: 100,
        disableDc: 100,
        reflexDc: 100,
        damage: 1000,
        attack: { kind: "MELEE", bonus: 100 },
        pit: { depthFeet: 500 },
        customPoison: { ...SAP, saveDc: 100, price: 1e6, initial: stage, secondary: stage },
      };
      const device = {
        ...DEVICE,
        spells: Array(10).fill({
          ...BOLT,
          level: 9,
          casterLevel: 40,
          componentCost: 1e6,
          hired: true,
        }),
      };
      for (const parts of [mechanical, device]) {
        const group = Array(MAX_PARTS).fill(named({ ...parts, reset: "AUTOMATIC" }));
        const { quote } = quoteTrapGroup(group, "INDEPENDENT", rules(ruleset));
        expect(quote?.days).toBeLessThan(2 ** 31);
        expect(quote?.challengeRatings[0]).toBeLessThan(2 ** 31);
      }
    },
  );
});

describe("problems", () => {
  test.each<[Parts, string]>([
    [{ neverMiss: true }, "onsetRounds"],
    [{ ...NEVER_MISS, ...AXE }, "attack"],
    [{ ...NEVER_MISS, reflexDc: 20 }, "reflexDc"],
    [{ poison: "Arsenic" }, "poison"],
    [{ customPoison: { ...SAP, delivery: "INGESTED" } }, "customPoison.delivery"],
    [{ gas: true, poison: "Nitharit" }, "poison"],
    [{ gas: true, customPoison: SAP }, "customPoison.delivery"],
    [{ attack: { kind: "RANGED", bonus: 10, strengthBonus: 5 } }, "attack.strengthBonus"],
    [{ attack: { kind: "MELEE", bonus: 10, strengthBonus: 9 } }, "attack.strengthBonus"],
    [{ kind: "MAGIC_DEVICE" }, "spells"],
    [{ kind: "SPELL", spells: [ALARM] }, "spells"],
    [{ ...DEVICE, searchDc: 28 }, "searchDc"],
    [{ ...GLYPH, disableDc: 28 }, "disableDc"],
    [{ spells: [BOLT] }, "spells"],
    [{ trigger: "SOUND" }, "trigger"],
    [{ trigger: "VISUAL" }, "trigger"],
    [{ trigger: "SPELL" }, "trigger"],
    [{ ...GLYPH, reset: "MANUAL" }, "reset"],
  ])("%j is illegal at %s", (parts, path) => {
    expect(faults(attempt(parts))).toEqual([`ILLEGAL_DESIGN design.${path}`]);
    expect(attempt(parts).quote).toBeNull();
  });

  test.each<[Parts, string]>([
    [{ name: " " }, "name"],
    [{ searchDc: 0 }, "searchDc"],
    [{ reflexDc: 101 }, "reflexDc"],
    [{ days: 0 }, "days"],
    [{ onsetRounds: 0 }, "onsetRounds"],
    [{ pit: { depthFeet: 501 } }, "pit.depthFeet"],
    [{ damage: "lots" }, "damage"],
    [{ damage: "100d11" }, "damage"],
    [{ attack: { kind: "MELEE" } }, "attack.bonus"],
    [{ attack: { ...AXE.attack, count: 0 } }, "attack.count"],
    [{ attack: { ...AXE.attack, count: 101 } }, "attack.count"],
    [{ poison: "Bloodroot", customPoison: SAP }, "customPoison"],
    [{ poison: "x".repeat(201) }, "poison"],
    [{ alchemicalItem: { name: "Acid", price: 1_000_001 } }, "alchemicalItem.price"],
    [{ alchemicalItem: { name: "Acid", price: "some" } }, "alchemicalItem.price"],
    [{ ...DEVICE, spells: [{ ...BOLT, level: 10 }] }, "spells.0.level"],
    [{ ...DEVICE, spells: Array(11).fill(BOLT) }, "spells"],
    [{ spells: 5 as never }, "spells"],
  ])("%j is invalid at %s", (parts, path) => {
    expect(faults(attempt(parts))).toEqual([`INVALID_INPUT design.${path}`]);
  });

  test("ranges, names and legality are listed together", () => {
    const result = attempt({
      searchDc: 500,
      neverMiss: true,
      poison: "wivern",
      alchemicalItem: { name: "Acid", price: 2e6, mimicsSpellLevel: 12 },
    });
    expect(faults(result)).toEqual([
      "INVALID_INPUT design.searchDc",
      "INVALID_INPUT design.alchemicalItem.price",
      "INVALID_INPUT design.alchemicalItem.mimicsSpellLevel",
      "ILLEGAL_DESIGN design.onsetRounds",
      "UNKNOWN_NAME design.poison",
    ]);
    expect(result.problems.at(-1)?.message).toContain("Did you mean Wyvern poison");
  });
});

describe("the GM's calls", () => {
  test.each<[Parts, string[]]>([
    [AXE, []],
    [{ ...AXE, poison: "Bloodroot", size: "HUGE", complexity: "COMPLEX" }, []],
    [{ ...NEVER_MISS, damage: "2d6" }, []],
    [{ ...DEVICE, damage: "6d6" }, []],
    [{ ...AXE, damage: "4d6", customPoison: SAP }, ["customPoison"]],
    [{ ...AXE, alchemicalItem: { name: "Acid", price: 10 } }, ["alchemicalItem"]],
    [{ ...AXE, days: 1 }, ["days"]],
    [{ ...AXE, size: "SMALL" }, ["size"]],
    [{ ...AXE, trigger: "TIMED", complexity: "MODERATE" }, ["complexity"]],
    [{ reflexDc: 20 }, [""]],
    [{ damage: "2d6" }, ["damage"]],
    [{ pit: { depthFeet: 20 } }, ["pit"]],
    [
      { ...GLYPH, pit: { depthFeet: 100 }, liquid: true, poison: "Bloodroot" },
      ["pit", "liquid", "poison"],
    ],
    [{ ...DEVICE, reset: "MANUAL" }, ["reset"]],
    [{ ...DEVICE, reset: "AUTOMATIC" }, []],
  ])("%j has %j", (parts, expected) => {
    expect(paths(quoted(parts).gmCalls)).toEqual(expected);
  });

  test("a small size is no call where it changes nothing", () => {
    expect(quoted({ ...AXE, size: "SMALL" }, "SRD_35").gmCalls).toEqual([]);
  });
});

describe("warnings", () => {
  test.each<[Parts, string[], TrapRuleset?]>([
    [AXE, []],
    [{ ...DEVICE, spells: [BOLT, ALARM], attack: { kind: "RANGED", touch: true } }, []],
    [{ damage: "2d6" }, ["damage"]],
    [{ incidentalDamage: true }, ["incidentalDamage"]],
    [{ gas: true }, ["gas"]],
    [{ poison: "Blue whinnis" }, ["poison"]],
    [{ ...AXE, poison: "Blue whinnis" }, []],
    [{ reflexDc: 20, pit: { depthFeet: 10, spikes: true }, poison: "Blue whinnis" }, []],
    [{ poison: "Sassone leaf residue" }, []],
    [{ reflexDc: 20, pit: { depthFeet: 80 }, incidentalDamage: true }, ["incidentalDamage"]],
    [{ reflexDc: 20, pit: { depthFeet: 80 }, incidentalDamage: true }, [], "SRD_35"],
    [{ bypass: { kind: "LOCK", searchDc: 30, disableDc: 35 } }, ["bypass.searchDc"]],
    [{ reflexDc: 20, pit: { depthFeet: 25 } }, ["pit.depthFeet"]],
    [
      { trigger: "MANUAL", size: "HUGE", bypass: { kind: "LOCK", disableDc: 40 } },
      ["trigger", "bypass.disableDc", "size"],
      "SRD_35",
    ],
    [
      { ...DEVICE, reflexDc: 15, multipleTargets: true, size: "HUGE" },
      ["reflexDc", "multipleTargets", "size"],
    ],
    [{ ...DEVICE, reset: "REPAIR" }, ["reset"]],
    [{ ...DEVICE, trigger: "SOUND" }, ["trigger"]],
    [{ ...DEVICE, spells: [{ ...BOLT, inTrigger: true }] }, ["spells"]],
    [
      {
        ...DEVICE,
        spells: [
          { ...BOLT, casterLevel: 4, casterAbilityModifier: 3 },
          { ...ALARM, componentCost: 1 },
        ],
      },
      ["spells.0.casterLevel", "spells.0.casterAbilityModifier", "spells.1.componentCost"],
    ],
  ])("%j warns of %j", (parts, expected, ruleset) => {
    expect(paths(quoted(parts, ruleset).warnings)).toEqual(expected);
  });
});

describe("rulings", () => {
  test.each<[Parts, TrapRuleset, string[]]>([
    [AXE, "REVISED", []],
    [{ disableDc: 15 }, "REVISED", []],
    [{ disableDc: 16 }, "REVISED", ["disableRow"]],
    [{ disableDc: 19 }, "REVISED", ["disableRow"]],
    [{ pit: { depthFeet: 10 }, poison: "Bloodroot" }, "REVISED", ["pitOnce", "poisonTable"]],
    [{ pit: { depthFeet: 10 }, disableDc: 17 }, "SRD_35", ["craftWeeks"]],
    [{ days: 3 }, "SRD_35", []],
    [AXE, "SONG_AND_SILENCE", ["missingTable", "craftWeeks"]],
    [DEVICE, "REVISED", ["deviceTime", "deviceCraftDc"]],
    [DEVICE, "SONG_AND_SILENCE", ["missingTable", "deviceTime"]],
    [GLYPH, "SONG_AND_SILENCE", []],
  ])("%j under %s names %j", (parts, ruleset, ids) => {
    const { rulings } = quoted(parts, ruleset);
    expect(rulings.map(({ id }) => id)).toEqual(ids.map((id) => `trap.${id}`));
    expect(TRAP_RULINGS).toEqual(expect.arrayContaining(rulings));
  });
});
