import { expect, test } from "vitest";
import type { TrapRuleset } from "../../../src/rules/choices.js";
import { countermeasures } from "../../../src/rules/traps/countermeasures.js";
import { statBlock } from "../../../src/rules/traps/stat-block.js";
import { ALARM, AXE, BOLT, DEVICE, GLYPH, type Parts, quoted } from "./designs.js";

test.each<[Parts, TrapRuleset, string]>([
  [
    {
      trigger: "TOUCH_ATTACHED",
      bypass: { kind: "LOCK" },
      attack: { kind: "RANGED", bonus: 12, count: "1d3", strengthBonus: 2 },
      damage: "1d4+1",
      poison: "bloodroot",
    },
    "REVISED",
    "Trap: CR 3; mechanical; touch trigger (attached); manual reset; lock bypass (Disable Device DC 30); Atk +12 ranged (1d4+3, 1d3 attacks per target); poison (Bloodroot, DC 12 Fortitude save resists, 0/1d4 Con plus 1d3 Wis); Search DC 20; Disable Device DC 20. Market Price: 1,700 gp.",
  ],
  [
    {
      reset: "NONE",
      bypass: { kind: "HIDDEN_LOCK" },
      reflexDc: 20,
      pit: { depthFeet: 30, spikes: true },
      multipleTargets: true,
    },
    "SRD_35",
    "Trap: CR 4; mechanical; location trigger; no reset; hidden lock bypass (Search DC 25, Open Lock DC 30); DC 20 Reflex save avoids; 30 ft. deep (3d6, fall); pit spikes (Atk +10 melee, 1d4 spikes per target for 1d4+3 each); multiple targets; Search DC 20; Disable Device DC 20. Market Price: 3,200 gp.",
  ],
  [
    { gas: true, neverMiss: true, onsetRounds: 1, poison: "Ungol dust" },
    "REVISED",
    "Trap: CR 7; mechanical; location trigger; manual reset; gas; never miss; onset delay (1 round); poison (Ungol dust, DC 15 Fortitude save resists, 1 Cha/1d6 Cha plus 1 Cha drain); Search DC 20; Disable Device DC 20. Market Price: 5,000 gp.",
  ],
  [
    { ...DEVICE, trigger: "PROXIMITY", reset: "AUTOMATIC", damage: "6d6", spells: [BOLT, ALARM] },
    "SRD_35",
    "Trap: CR 4; magic device; proximity trigger (Alarm); automatic reset; spell effect (Lightning Bolt at caster level 6, 6d6 damage, save DC 14); Search DC 28; Disable Device DC 28. Cost: 9,000 gp, 720 XP.",
  ],
])("stat block %#", (parts, ruleset, text) => {
  expect(statBlock(quoted(parts, ruleset))).toBe(text);
});

test.each<[Parts, string[], RegExp]>([
  [AXE, ["smash", "block", "study"], /\+4 dodge/],
  [{ attack: { kind: "RANGED", bonus: 10 } }, ["smash", "plug"], /total cover/],
  [{ pit: { depthFeet: 10, spikes: true } }, ["bridge", "breakSpikes"], /dagger/],
  [GLYPH, ["plug", "dispel", "trapfinding"], /caster level 6.*1d4 rounds.*trapfinding.*DC 28/],
])("%j can be beaten by %j", (parts, rules, figures) => {
  const ways = countermeasures(quoted(parts));
  expect(ways.map(({ rule }) => rule)).toEqual(rules.map((rule) => `trap.counter.${rule}`));
  expect(ways.map(({ text }) => text).join(" ")).toMatch(figures);
});
