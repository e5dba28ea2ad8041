import { expect, test } from "vitest";
import { catalogueFor, customSpellSchema } from "../../../src/rules/catalogue/catalogue.js";
import { upcast } from "../../../src/rules/catalogue/upcasting.js";
import type { Edition } from "../../../src/rules/choices.js";
import { quoted } from "../items/support.js";

test.each<[string, number, string, boolean, Edition?]>([
  ["Animal Messenger", 3, "3 days", false],
  ["Animal Messenger", 9, "15 days", false],
  ["Bestow Curse", 3, "1 minute", true],
  ["Bestow Curse", 4, "10 minutes", true],
  ["Bestow Curse", 6, "8 hours", false],
  ["Bestow Curse", 9, "Until dispelled", false],
  ["Dominate Beast", 9, "8 hours", true],
  ["Dominate Monster", 9, "8 hours", true],
  ["Dominate Person", 7, "1 hour", true],
  ["Geas", 6, "30 days", false],
  ["Geas", 8, "365 days", false],
  ["Hunter's Mark", 5, "24 hours", true],
  ["Magic Circle", 5, "3 hours", false],
  ["Major Image", 5, "10 minutes", true],
  ["Major Image", 6, "Until dispelled", false],
  ["Major Image", 4, "Until dispelled", false, "SRD_52"],
  ["Mass Suggestion", 9, "366 days", false],
  ["Planar Binding", 8, "180 days", false],
  ["Hex", 2, "4 hours", true, "SRD_52"],
  ["Fly", 9, "10 minutes", true],
])("%s at level %i lasts %s", (name, level, duration, concentration, catalogue = "SRD_51") => {
  expect(quoted({ spells: [{ name, level }] }, { catalogue }).spells).toMatchObject([
    { level, duration, concentration },
  ]);
});

test("mercury doubles the longer duration", () => {
  const { spells } = quoted({
    spells: [{ name: "Hunter's Mark", level: 3 }],
    materials: [{ material: "MERCURY" }],
  });
  expect(spells).toMatchObject([{ duration: "16 hours" }]);
});

test("a table's own spell keeps its duration, whatever its name", () => {
  const own = { name: "Geas", level: 5, school: "ENCHANTMENT", duration: "1 hour" };
  const spells = catalogueFor("SRD_51", [customSpellSchema.parse(own)]).spells();
  expect(
    spells.filter(({ custom }) => custom).map((spell) => upcast(spell, 9, "SRD_51")),
  ).toMatchObject([{ level: 9, duration: "1 hour" }]);
});
