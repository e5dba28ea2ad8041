// The other places where dnd5e and its modules keep a character's tools and spells.
import { describe, expect, it } from "vitest";
import { readActor } from "../../../src/interchange/foundry/read-actor.js";
import { atOnce } from "../../../src/rules/steps.js";
import { actorFile, classItem, effect, item } from "./actors.js";

const read = (changes: object) => atOnce(readActor(actorFile(changes)));
const withItems = (...items: object[]) => read({ items: [classItem("Wizard", 5), ...items] });
const changing = (key: string, value: string) => ({
  ...effect("", 2, value),
  changes: [{ key, mode: 2, value }],
});

describe("tools", () => {
  it.each([
    ["flag", { flags: { dnd5e: { toolExpertise: true } } }],
    ["effect", { effects: [changing("flags.dnd5e.toolExpertise", "1")] }],
  ])("an artificer's %s doubles each proficient tool, and not Arcana", (_, source) => {
    const system = {
      skills: { arc: { value: 1 } },
      tools: { smith: { value: 1 }, cook: { value: 0.5 } },
    };
    expect(read({ ...source, system }).training).toEqual([
      { tool: "SMITHS_TOOLS", expertise: true },
      { tool: "ARCANA", expertise: false },
    ]);
  });

  it.each([
    [item("tool", "Smith's Tools", { proficient: 1 }), false],
    [item("tool", "Schmiedewerkzeug", { proficient: 2, type: { baseItem: "smith" } }), true],
    [item("tool", "Old Faithful", { proficient: 1, baseItem: "smith" }), false],
    [item("tool", "Smith's Tools", { proficient: null }), undefined],
    [item("tool", "Smith's Tools", { proficient: 0.5 }), undefined],
  ])("a tool item states its own proficiency: %j", (tool, expertise) => {
    const smith = withItems(tool).training.find((each) => each.tool === "SMITHS_TOOLS");
    expect(smith?.expertise).toBe(expertise);
  });
});

describe("a bonus to checks", () => {
  const luckstone = (system: object) => ({
    items: [
      classItem("Wizard", 5),
      item("equipment", "Luckstone", system, {
        effects: [changing("system.bonuses.abilities.check", "+1")],
      }),
    ],
  });

  it.each([
    [luckstone({ attunement: "required", attuned: true }), "Luckstone (+1)"],
    [{ system: { bonuses: { abilities: { check: "1d4" } } } }, "all checks (1d4)"],
    [{ system: { bonuses: { abilities: { skill: 2 } } } }, "all skills (2)"],
    [{ effects: [changing("system.abilities.int.bonuses.check", "@prof")] }, "Boon (@prof)"],
    [{ items: [classItem("Wizard", 5), item("tool", "Lute", { bonus: "3" })] }, "Lute (3)"],
  ])("%#: is left out with a note", (changes, bonus) => {
    expect(read(changes).notes).toEqual([expect.stringContaining(`left out: ${bonus}.`)]);
  });

  it("needs no note while its item is not in use", () => {
    expect(read(luckstone({ attunement: "required" })).notes).toEqual([]);
  });
});

describe("spells", () => {
  const spell = (name: string, identifier = "", flags = {}) =>
    item("spell", name, { identifier }, { flags });

  it.each([
    [spell("Fireball (Legacy)"), "Fireball"],
    [spell("Booming Blade (Legacy)"), "Booming Blade"],
    [spell("Boule de feu", "", { babele: { originalName: "Fireball" } }), "Fireball"],
    [spell("Lame tonnante", "", { babele: { originalName: "Booming Blade" } }), "Booming Blade"],
    [spell("Feuerball", "fireball"), "Fireball"],
    [spell("火球術", "fireball"), "Fireball"],
    [spell("Melf's Acid Arrow", "acid-arrow"), "Melf's Acid Arrow"],
    [spell("Fly", "fireball"), "Fly"],
    [spell("Fly", "", { babele: true, ddbimporter: { dndbeyond: { lookup: "race" } } }), "Fly"],
  ])("%j is known as %s", (owned, name) => {
    expect(withItems(owned).spells).toEqual([name]);
  });

  it("lists both editions' versions once, and says what it translated", () => {
    const spells = [spell("Fireball"), spell("Fireball (Legacy)"), spell("Feuerball", "fireball")];
    expect(withItems(...spells)).toMatchObject({
      spells: ["Fireball"],
      notes: [expect.stringContaining('"Feuerball" as Fireball')],
    });
  });

  it("leaves out what ddb-importer added for an item", () => {
    const fromWand = spell("Web", "web", { ddbimporter: { dndbeyond: { lookup: "item" } } });
    expect(withItems(fromWand)).toMatchObject({
      spells: [],
      notes: [expect.stringContaining("left out: Web.")],
    });
  });
});

it("reads an item's numbers that were saved as text", () => {
  const { items, training } = withItems(
    item("tool", "Smith's Tools", { proficient: "2", attunement: "0" }),
    item("equipment", "Ring", { attunement: "2" }),
  );
  expect(training).toContainEqual({ tool: "SMITHS_TOOLS", expertise: true });
  expect(items).toMatchObject([{ requiresAttunement: false }, { attuned: true }]);
});
