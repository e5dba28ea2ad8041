import { expect, test } from "vitest";
import { combineTraps } from "../../../src/rules/traps/group.js";
import { lairSheet, type LairTrap, lairTotals, placeKey } from "../../../src/rules/traps/lair.js";
import { AXE, GLYPH, quoted, SAP } from "./designs.js";

const PIT: LairTrap = {
  name: "Pit",
  status: "ARMED",
  quote: quoted({ reflexDc: 20, pit: { depthFeet: 20 } }),
};
const AXES: LairTrap = { name: "Axe", status: "UNDER_CONSTRUCTION", quote: quoted(AXE) };
const REVEALED: LairTrap = { name: "Glyph", status: "SPRUNG", quote: null };

test.each([
  ["Great Hall", " great   HALL "],
  ["Room 12", "room12"],
  ["King's tomb", "King’s\u00a0Tomb"],
  ["Église", "e\u0301glise"],
])("%j and %j are one place", (a, b) => {
  expect(placeKey(a)).toBe(placeKey(b));
});

test.each([
  ["Level 1", "Level -1"],
  ["Room 1.2", "Room 12"],
  ["Room 1  2", "Room 12"],
  ["🏰", "🕳"],
])("%j and %j are two places", (a, b) => {
  expect(placeKey(a)).not.toBe(placeKey(b));
});

test("the totals are those of the traps whose figures are known", () => {
  expect(lairTotals([PIT, AXES, REVEALED])).toEqual({ cost: 110_000, days: 4 });
  expect(lairTotals([REVEALED])).toEqual({ cost: 0, days: 0 });
});

test("a sheet has each trap's status, figures and countermeasures", () => {
  expect(lairSheet("Cellar", [PIT, REVEALED], { fifthEdition: false }).split("\n\n")).toEqual([
    "# Cellar",
    "2 traps. In all 600 gp and 2 days of work, not counting 1 trap of unknown design.",
    "## Pit",
    "*Status: armed*",
    expect.stringMatching(/^CR 1; mechanical;.*DC 20 Reflex save.*600 gp\.$/),
    expect.stringMatching(/^- Disable Device wrecks the lid/),
    "## Glyph",
    "*Status: sprung*\n",
  ]);
});

test("a sheet of revealed traps has no figure", () => {
  expect(lairSheet("Cellar", [REVEALED], { fifthEdition: true })).toBe(
    "# Cellar\n\n1 trap.\n\n## Glyph\n\n*Status: sprung*\n",
  );
});

test("a fifth-edition sheet has no third-edition term", () => {
  const sheet = lairSheet("Cellar", [PIT, AXES, { ...REVEALED, quote: quoted(GLYPH) }], {
    fifthEdition: true,
  });
  expect(sheet).toContain("DC 15 Dexterity save");
  expect(sheet).not.toMatch(/Reflex|Search|Disable Device|Atk|CR \d/);
});

test.each([false, true])("users' text stays text (fifth edition: %s)", (fifthEdition) => {
  const text = "<b>*x*</b> [a](http://b) #";
  const quote = quoted({
    ...GLYPH,
    spells: [{ name: text, level: 1, casterLevel: 1 }],
    customPoison: { ...SAP, name: text },
    alchemicalItem: { name: text, price: 1 },
  });
  const sheet = lairSheet(`Hall\n\n${text}`, [{ name: text, status: "ARMED", quote }], {
    fifthEdition,
  });
  expect(sheet.split(String.raw`\<b\>\*x\*\</b\> \[a\](http\://b) \#`)).toHaveLength(6);
  expect(sheet).toMatch(/^# Hall \\</);
});

test.each([
  ["DEPENDENT", 0, "Part 1 of 3 of Gauntlet. It leads to Axe."],
  ["DEPENDENT", 1, "Part 2 of 3 of Gauntlet. It acts only if Pit succeeds. It leads to Gas."],
  ["DEPENDENT", 2, "Part 3 of 3 of Gauntlet. It acts only if Axe succeeds."],
  ["INDEPENDENT", 1, "Part 2 of 3 of Gauntlet. It acts whatever Pit and Gas may do."],
] as const)("a sheet says where a part stands in a %s group (%i)", (link, index, text) => {
  const group = { groupId: "g", name: "Gauntlet", link, parts: ["Pit", "Axe", "Gas"], index };
  expect(lairSheet("Cellar", [{ ...PIT, group }]).split("\n\n")[4]).toBe(text);
});

test("the totals count the days that connect a group, once all of it is there", () => {
  const group = { groupId: "g", name: "Pair", link: "DEPENDENT", parts: ["Pit", "Axe"] } as const;
  const parts = [PIT, AXES].map((trap, index) => ({ ...trap, group: { ...group, index } }));
  const quotes = parts.flatMap(({ quote }) => quote ?? []);
  expect(lairTotals(parts).days).toBe(combineTraps(quotes, "DEPENDENT").days);
  expect(lairTotals(parts).days).toBeGreaterThan(lairTotals([PIT, AXES]).days);
  expect(lairTotals(parts.slice(1))).toEqual(lairTotals([AXES]));
});
