import { expect, test } from "vitest";
import {
  PUBLISHED_TRAPS,
  type PublishedTrap,
  searchPublishedTraps,
} from "../../../src/rules/traps/published/library.js";
import { attempt, AXE, type Parts, quoted } from "./designs.js";

const label = (trap: PublishedTrap) => `${trap.name}, CR ${trap.printedChallengeRating}`;

test("the library has the SRD's 105 sample traps, each once", () => {
  expect(new Set(PUBLISHED_TRAPS.map(label)).size).toBe(105);
  expect(PUBLISHED_TRAPS).toHaveLength(105);
});

test("a trap has a note exactly where the SRD's formulas miss a printed figure", () => {
  const disagreeing = PUBLISHED_TRAPS.filter((trap) => {
    const { challengeRating, cost, xpCost } = quoted(trap.design, "SRD_35");
    return (
      challengeRating !== trap.printedChallengeRating ||
      cost !== trap.printedCost ||
      xpCost !== trap.printedXpCost
    );
  });
  expect(PUBLISHED_TRAPS.filter(({ note }) => note !== null).map(label)).toEqual(
    disagreeing.map(label),
  );
  expect(disagreeing).toHaveLength(13);
});

test.each(["REVISED", "SONG_AND_SILENCE"] as const)(
  "every design has a price under %s",
  (ruleset) => {
    expect(PUBLISHED_TRAPS.filter(({ design }) => !attempt(design, ruleset).quote)).toEqual([]);
  },
);

test.each([
  [{ name: "basic arrow" }, ["Basic Arrow Trap, CR 1"]],
  [{ name: " BURNING  hands " }, ["Burning Hands Trap, CR 2", "Burning Hands Trap, CR 3"]],
  [{ name: "razor wire" }, ["Razor-Wire across Hallway, CR 1"]],
  [
    { name: "pit", challengeRating: 3 },
    ["Pit Trap, CR 3", "Camouflaged Pit Trap, CR 3", "Spiked Pit Trap, CR 3"],
  ],
  [
    { kind: "SPELL", challengeRating: 4 },
    ["Glyph of Warding (Blast), CR 4", "Sepia Snake Sigil Trap, CR 4"],
  ],
  [{ name: "trebuchet" }, []],
] as const)("%j finds %j", (filter, found) => {
  expect(searchPublishedTraps(filter).map(label)).toEqual(found);
});

test.each<[Parts, string | null]>([
  [{ name: "Basic Arrow Trap" }, "Basic Arrow Trap"],
  [{ name: "basic  arrow", searchDc: 25 }, "Basic Arrow Trap"],
  [{ name: "Razor wire across hallway trap" }, "Razor-Wire across Hallway"],
  [{ name: "Glyph of warding" }, "Glyph of Warding (Blast)"],
  [{ name: "Basic Arrow Trap", ...AXE }, null],
  [{ name: "Cellar door" }, null],
])("%j is only the name of %s", (parts, namesake) => {
  const problems = attempt(parts).problems.filter(({ reason }) => reason === "trap.onlyAName");
  expect(problems.map(({ message }) => /"(.*)" is a published/.exec(message)?.[1])).toEqual(
    namesake ? [namesake] : [],
  );
});

test("no published design is only a name", () => {
  const problems = PUBLISHED_TRAPS.flatMap(({ design }) => attempt(design).problems);
  expect(problems.map(({ reason }) => reason)).not.toContain("trap.onlyAName");
});

test("a magic trap with only a published name is pointed to the library as it is refused", () => {
  const { problems } = attempt({ name: "fireball trap", kind: "MAGIC_DEVICE" });
  expect(problems[0]?.message).toMatch(/needs a spell.* "Fireball Trap" is a published trap/);
});
