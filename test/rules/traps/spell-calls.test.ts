import { expect, test } from "vitest";
import { PUBLISHED_TRAPS } from "../../../src/rules/traps/published/library.js";
import { BOLT, DEVICE, GLYPH, type Parts, quoted } from "./designs.js";

const callsOn = (parts: Parts) => quoted(parts).gmCalls.map(({ path }) => path.slice(1).join("."));
const casting = (changes: object) => ({ ...GLYPH, spells: [{ ...BOLT, ...changes }] });

test.each<[Parts, string[]]>([
  [casting({ name: "Meteor Swarm", level: 1 }), ["spells.0.level"]],
  [casting({ name: "wail of the banshee" }), ["spells.0.level"]],
  [casting({ name: "Greater Meteor Swarm" }), ["spells.0.name"]],
  [casting({ casterLevel: 4 }), ["spells.0.casterLevel"]],
  [casting({ casterLevel: 21 }), ["spells.0.casterLevel"]],
  [casting({ casterLevel: 21, hired: true }), []],
  [casting({ casterAbilityModifier: 6 }), ["spells.0.casterAbilityModifier"]],
  [casting({ name: "Glyph of Warding" }), ["spells.0.componentCost"]],
  [casting({ name: "Glyph of Warding", componentCost: "1 cp" }), ["spells.0.componentCost"]],
  [casting({ name: "Glyph of Warding", componentCost: 200, casterAbilityModifier: 5 }), []],
  [{ ...DEVICE, damage: "20d6", attack: { kind: "RANGED", bonus: 11 } }, []],
  [{ ...DEVICE, damage: "21d6" }, ["damage"]],
  [{ ...DEVICE, damage: "1d6", attack: { kind: "RANGED", count: "21" } }, ["damage"]],
  [{ ...DEVICE, attack: { kind: "RANGED", bonus: 12 } }, ["attack.bonus"]],
])("%j leaves %j to the GM", (parts, expected) => {
  expect(callsOn(parts)).toEqual(expected);
});

test("no published magic trap is the GM's call", () => {
  const magic = PUBLISHED_TRAPS.filter(({ design }) => design.kind !== "MECHANICAL");
  expect(magic.flatMap(({ design }) => callsOn(design))).toEqual([]);
});
