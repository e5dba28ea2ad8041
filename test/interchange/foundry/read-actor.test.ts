import { describe, expect, it } from "vitest";
import { readActor } from "../../../src/interchange/foundry/read-actor.js";
import { atOnce } from "../../../src/rules/steps.js";
import { TOOL_TABLE, TOOLS } from "../../../src/rules/characters/tools.js";
import { SCHOOLS } from "../../../src/rules/schools.js";
import { actor, actorFile, classItem, effect, EVOKER_ITEMS, item } from "./actors.js";

const read = (changes?: object) => atOnce(readActor(actorFile(changes)));
const withItems = (...items: object[]) => read({ items: [...EVOKER_ITEMS, ...items] });
const withTools = (system: object, top = {}) =>
  read({ system: { skills: {}, tools: {}, ...system }, ...top });
const toolsOf = ({ training }: ReturnType<typeof read>) => training.map(({ tool }) => tool);
const noting = (...words: string[]) => words.map((each) => expect.stringContaining(each));

it("reads a whole character, with nothing to note", () => {
  expect(read()).toMatchObject({
    name: "Évocatrice",
    classes: [{ name: "Wizard", level: 17 }],
    abilities: {
      strength: 8,
      dexterity: 14,
      constitution: 12,
      intelligence: 20,
      wisdom: 11,
      charisma: 10,
    },
    wizardSchool: "EVOCATION",
    training: [
      { tool: "CALLIGRAPHERS_SUPPLIES", expertise: false },
      { tool: "ARCANA", expertise: true },
    ],
    feats: ["Alert"],
    spells: ["Fireball", "Magic Missile"],
    coins: 900_050,
    notes: [],
  });
});

it.each([
  ["a byte-order mark", `\uFEFF${actorFile()}`],
  ["Windows line ends", `${actorFile().replaceAll("\n", "\r\n")}\r\n`],
  ["tabs", JSON.stringify(actor(), null, "\t")],
  ["no indentation", JSON.stringify(actor())],
  ["numbers as text", actorFile().replace(/("(?:value|levels|gp)"): (\d+)/g, '$1: "$2"')],
])("reads the same with %s", (_, json) => {
  expect(atOnce(readActor(json))).toEqual(read());
});

describe("classes", () => {
  it("reads several, and knows a translated one by its identifier", () => {
    const items = [classItem("Schurke", 3, "rogue"), classItem("Blood Hunter", 2, "")];
    expect(read({ items }).classes).toEqual([
      { name: "Rogue", level: 3 },
      { name: "Blood Hunter", level: 2 },
    ]);
  });

  const schoolOf = (identifier: string, classIdentifier = "wizard") =>
    read({
      items: [classItem("Wizard", 2), item("subclass", "Mine", { identifier, classIdentifier })],
    });

  it("reads each school under both editions' names", () => {
    const of2024 =
      "abjurer conjurer diviner enchanter evoker illusionist necromancer transmuter".split(" ");
    const of2014 = SCHOOLS.map((school) => `school-of-${school.toLowerCase()}`);
    for (const names of [of2014, of2024]) {
      expect(names.map((name) => schoolOf(name).wizardSchool)).toEqual(SCHOOLS);
    }
  });

  it("gives no school for another tradition, or another class's subclass", () => {
    expect(schoolOf("bladesinging")).toMatchObject({
      wizardSchool: null,
      notes: noting("none of the eight"),
    });
    expect(schoolOf("illusion-domain", "cleric")).toMatchObject({ wizardSchool: null, notes: [] });
  });
});

describe("tools", () => {
  it("knows every key, one tool each", () => {
    const keys =
      `alchemist brewer calligrapher carpenter cartographer cobbler cook glassblower jeweler
      leatherworker mason painter potter smith tinker weaver woodcarver disg forg chess herb lute navg
      pois thief land water`.split(/\s+/);
    const toolsFor = (key: string) => toolsOf(withTools({ tools: { [key]: { value: 1 } } }));
    expect(keys.map(toolsFor)).toEqual(TOOLS.slice(0, -1).map((tool) => [tool]));
    expect(["card", "dice"].flatMap(toolsFor)).toEqual(Array(2).fill("GAMING_SET"));
    expect(
      "bagpipes drum dulcimer flute horn lyre panflute shawm viol".split(" ").flatMap(toolsFor),
    ).toEqual(Array(9).fill("MUSICAL_INSTRUMENT"));
  });

  it.each(TOOLS.slice(0, -1))("knows %s by its name in free text", (tool) => {
    expect(toolsOf(withTools({ traits: { toolProf: { custom: TOOL_TABLE[tool].name } } }))).toEqual(
      [tool],
    );
  });

  it("reads version 2.1, whose expertise is on the tool itself", () => {
    const toolProf = {
      value: ["thief"],
      custom: "Smith Tools; Tinkerer’s Tools, Vehicles (land, water);Locksmith's kit",
    };
    const tools = [
      item("tool", "Thieves' Tools", { proficient: 2 }),
      item("tool", "Herbalism Kit", { proficient: 0 }),
    ];
    const character = withTools(
      { tools: undefined, traits: { toolProf } },
      { items: [classItem("Rogue", 1), ...tools] },
    );
    expect(toolsOf(character)).toEqual([
      "SMITHS_TOOLS",
      "TINKERS_TOOLS",
      "THIEVES_TOOLS",
      "LAND_VEHICLES",
      "WATER_VEHICLES",
    ]);
    expect(character.training.filter(({ expertise }) => expertise)).toEqual([
      { tool: "THIEVES_TOOLS", expertise: true },
    ]);
    expect(character.notes).toEqual(
      noting(`"Smith Tools" as Smith's Tools`, `left out: "Locksmith's kit"`),
    );
  });

  it("takes the best of several instruments, and leaves out half proficiency", () => {
    const tools = {
      lute: { value: 2 },
      drum: { value: 1 },
      smith: { value: 0.5 },
      cook: { value: 0 },
    };
    expect(withTools({ tools })).toMatchObject({
      training: [{ tool: "MUSICAL_INSTRUMENT", expertise: true }],
      notes: noting(
        "Half proficiency is not enough to craft with, and was left out: Smith's Tools.",
      ),
    });
  });

  it("says what it made of whole categories and of bonuses", () => {
    const tools = {
      art: { value: 1 },
      game: { value: 1 },
      vehicle: { value: 1, bonuses: { check: "1d4" } },
    };
    const character = withTools({ tools });
    expect(toolsOf(character)).toEqual(["GAMING_SET", "LAND_VEHICLES", "WATER_VEHICLES"]);
    expect(character.notes).toEqual(
      noting("artisan's tools was left out", "as Gaming Set", "as Land Vehicles and", "(1d4)"),
    );
  });
});

describe("effects", () => {
  const worn = (system: object, ...effects: object[]) =>
    item("equipment", "Band", { equipped: true, ...system }, { effects });
  const mighty = effect("abilities.str", 4, "19");

  it.each([
    ["attuned", worn({ attunement: "required", attuned: true }, mighty), 19],
    ["attuned, in version 3", worn({ attunement: 2 }, mighty), 19],
    ["not attuned", worn({ attunement: "required", attuned: false }, mighty), 8],
    ["not attuned, in version 3", worn({ attunement: 1 }, mighty), 8],
    ["not equipped", worn({ equipped: false }, mighty), 8],
    ["disabled", worn({}, { ...mighty, disabled: true }), 8],
    ["for others", worn({}, { ...mighty, transfer: false }), 8],
    [
      "an addition, which comes before an upgrade",
      worn({}, mighty, effect("abilities.str", 2, "+2")),
      19,
    ],
    [
      "in Foundry 14's shape",
      worn(
        {},
        {
          transfer: true,
          system: { changes: [{ key: "system.abilities.str.value", type: "add", value: 3 }] },
        },
      ),
      11,
    ],
  ])("on an item: %s", (_, band, strength) => {
    expect(withItems(band).abilities.strength).toBe(strength);
  });

  it("counts version 2's copy on the actor once", () => {
    const boon = effect("abilities.str", 2, "2");
    const band = worn({}, boon);
    const effects = [{ ...boon, transfer: false, origin: `Actor.a.Item.${band._id}` }];
    expect(read({ items: [...EVOKER_ITEMS, band], effects })).toMatchObject({
      abilities: { strength: 10 },
      notes: ["Effects that were applied: Band (str 8 to 10)."],
    });
  });

  it("grants a tool, and notes what is temporary or a formula", () => {
    const character = read({
      effects: [
        effect("tools.smith", 4, "1"),
        effect("abilities.str", 5, "25", { name: "Potion", duration: { seconds: 3_600 } }),
        effect("abilities.str", 2, "@prof", { name: "Knack" }),
      ],
    });
    expect(toolsOf(character)).toContain("SMITHS_TOOLS");
    expect(character.abilities.strength).toBe(8);
    expect(character.notes).toEqual(
      noting("smith 0 to 1", "Temporary effects were left out: Potion", "left out: Knack"),
    );
  });
});

it("lists a spell once, and none that only an item casts", () => {
  const cached = (name: string) =>
    item("spell", name, {}, { flags: { dnd5e: { cachedFor: ".Item.a" } } });
  expect(
    withItems(item("spell", "Fireball"), cached("Fireball"), cached("Levitate")),
  ).toMatchObject({
    spells: ["Fireball", "Magic Missile"],
    notes: noting("left out: Levitate."),
  });
});

it("takes Prodigy for a feat even with no type", () => {
  expect(withItems(item("feat", "Prodigy (Human)"), item("feat", "Darkvision"))).toMatchObject({
    feats: ["Alert", "Prodigy"],
    notes: noting("not taken for feats: Darkvision."),
  });
});

it("adds the coins in containers", () => {
  expect(withItems(item("container", "Pouch", { currency: { sp: 3 } }))).toMatchObject({
    coins: 900_080,
    notes: noting("Pouch"),
  });
});

it("keeps notes short and printable, whatever the file holds", () => {
  const custom = Array.from(
    { length: 500 },
    (_, index) => `${index}\u0000\u001b${"😀".repeat(300)}`,
  ).join(";");
  const [note] = withTools({ traits: { toolProf: { custom } } }).notes;
  expect(note).toMatch(/^[^\p{Cc}\p{Cs}]{1,1500}$/u);
  expect(note).toContain("488 more");
});

describe("refusals", () => {
  const { system, ...rest } = actor();
  it.each([
    [" \n", "is empty"],
    ["<html>", "is not JSON"],
    [actorFile().slice(0, 300), "is cut short"],
    ["[]", "holds a list"],
    [actorFile({ flags: Array(150_000).fill(0) }), "more than 150,000 values"],
    [actorFile({ items: [{ effects: Array(3_000).fill({}) }] }), "more than 3,000 items, effects"],
    ["null", "not a Foundry actor"],
    ['{"name":"Notes","pages":[]}', "not a Foundry actor"],
    [actorFile({ type: "npc" }), "holds an NPC"],
    [JSON.stringify(item("weapon", "Dagger")), 'item or other document of type "weapon"'],
    [actorFile({ _stats: { systemId: "pf2e" } }), 'game system "pf2e"'],
    [JSON.stringify({ ...rest, data: system }), "version 1"],
    [actorFile({ system: { abilities: null } }), "system.abilities is missing"],
    [actorFile({ system: { currency: { gp: -1 } } }), "system.currency.gp must not be negative"],
    [actorFile({ system: { currency: { gp: "lots" } } }), "system.currency.gp must be a number"],
    [actorFile({ system: { currency: { pp: 1e30 } } }), "more than the limit"],
    [actorFile({ items: {} }), "items is not as dnd5e writes it"],
    [actorFile({ items: [] }), "has no class"],
    [
      actorFile({ items: [classItem("Bard", 11), classItem("Monk", 10)] }),
      "must total 1 to 20, not 21",
    ],
    [
      actorFile({ effects: [effect("abilities.int", 2, "11")] }),
      "intelligence must be a whole number from 1 to 30",
    ],
    [actorFile({ name: " " }), "name must not be blank"],
  ])("%#: $1", (json, cause) => {
    const problems = [
      expect.objectContaining({
        code: "INVALID_INPUT",
        path: ["json"],
        message: expect.stringContaining(cause),
      }),
    ];
    expect(() => atOnce(readActor(json))).toThrow(expect.objectContaining({ problems }));
  });

  it("lists the faults of several items and of the rest together", () => {
    const items = [
      classItem("Bard", 1),
      ...["Rope", "Lamp"].map((name) => item("loot", name, { currency: { gp: -1 } })),
    ];
    const problems = [
      "items.1.system.currency.gp",
      "items.2.system.currency.gp",
      "system.abilities",
    ].map((place) => expect.objectContaining({ params: expect.objectContaining({ place }) }));
    expect(() => atOnce(readActor(actorFile({ items, system: { abilities: null } })))).toThrow(
      expect.objectContaining({ problems }),
    );
  });
});
