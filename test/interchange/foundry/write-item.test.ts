import { describe, expect, it } from "vitest";
import { AMMUNITION, ARMOR, WEAPONS } from "../../../src/interchange/foundry/arms-table.js";
import { linkTo } from "../../../src/interchange/foundry/spell-links.js";
import { toFoundryItem } from "../../../src/interchange/foundry/write-item.js";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { EQUIPMENT } from "../../../src/rules/catalogue/equipment.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import type { ItemDesignInput } from "../../../src/rules/items/design.js";
import { quoteItem } from "../../../src/rules/items/quote.js";

function exported(design: Partial<ItemDesignInput>): any {
  const { quote, problems } = quoteItem(
    { name: "Thing", base: { name: "Wand" }, ...design },
    DEFAULT_HOUSE_RULES,
    catalogueFor("SRD_51"),
  );
  expect(problems).toEqual([]);
  const item = quote && toFoundryItem(quote, { linkSpells: true });
  return { ...item, activities: Object.values(item?.system.activities ?? {}) };
}

const spending = (type: string, value = "1") => ({ consumption: { targets: [{ type, value }] } });

it("writes a charged wand whole", () => {
  const { activities: _, ...wand } = exported({ spells: [{ name: "Fireball", usage: "CHARGES" }] });
  expect(wand).toEqual({
    name: "Thing",
    type: "equipment",
    effects: [],
    system: {
      type: { value: "wand" },
      description: {
        value: expect.stringMatching(/^<p><em>Wand, uncommon.*<strong>Fireball.*Spends 3 charges/),
      },
      quantity: 1,
      weight: { value: 1, units: "lb" },
      price: { value: 1_500, denomination: "gp" },
      rarity: "uncommon",
      attunement: "required",
      attuned: false,
      properties: ["mgc"],
      uses: { spent: 0, max: "3", recovery: [{ period: "dawn", type: "formula", formula: "1d3" }] },
      activities: {
        forgebookSpell00: {
          _id: "forgebookSpell00",
          type: "cast",
          name: "Fireball",
          sort: 0,
          activation: { type: "action", override: false },
          duration: { units: "inst", concentration: false, override: false },
          uses: { spent: 0, max: "", recovery: [] },
          ...spending("itemUses", "3"),
          spell: {
            uuid: "Compendium.dnd5e.spells24.Item.phbsplFireball00",
            level: 3,
            challenge: { attack: 7, save: 15, override: true },
          },
        },
      },
    },
  });
});

describe("uses", () => {
  it("counts a lone spell on the item, and none at will", () => {
    const { system, activities } = exported({
      base: { name: "Signet ring" },
      spells: [
        { name: "Light", usage: "AT_WILL" },
        { name: "Shield", usage: "THRICE_PER_DAY" },
      ],
    });
    expect(system).toMatchObject({ type: { value: "ring" }, attunement: "required" });
    expect(system.uses).toEqual({
      spent: 0,
      max: "3",
      recovery: [{ period: "dawn", type: "recoverAll" }],
    });
    expect(activities).toMatchObject([
      { consumption: { targets: [] } },
      { ...spending("itemUses"), activation: { type: "reaction" } },
    ]);
  });

  it("counts other spells apart from the charges", () => {
    const spells = [
      { name: "Web", usage: "CHARGES" },
      { name: "Sleep", usage: "ONCE_PER_DAY" },
      { name: "Jump", usage: "LIMITED", uses: 4 },
    ] as const;
    expect(exported({ spells }).activities).toMatchObject([
      spending("itemUses", "2"),
      { ...spending("activityUses"), uses: { max: "1", recovery: [{ type: "recoverAll" }] } },
      { ...spending("activityUses"), uses: { max: "4", recovery: [] } },
    ]);
  });

  it.each([
    ["Sunset", "dusk"],
    ["a long rest", "lr"],
    ["short rest", "sr"],
    ["a short or long rest", "sr"],
    ["midnight", "day"],
  ])("recovers at %s by the period %s", (rechargesAt, period) => {
    const { system } = exported({ rechargesAt, spells: [{ name: "Web", usage: "ONCE_PER_DAY" }] });
    expect(system.uses.recovery).toMatchObject([{ period }]);
  });

  it.each([{ spells: [{ name: "Jump" }] }, { listedItem: "Potion of Climbing" }])(
    "uses up a potion of %j",
    (design) => {
      expect(exported({ base: { name: "Vial" }, quantity: 3, ...design })).toMatchObject({
        type: "consumable",
        system: {
          type: { value: "potion" },
          quantity: 3,
          uses: { max: "1", recovery: [], autoDestroy: true },
        },
        activities: [spending("itemUses")],
      });
    },
  );
});

describe("spells", () => {
  it("gives each 2024 spell an id of its own", () => {
    const uuids = catalogueFor("SRD_52")
      .spells()
      .map((spell) => linkTo(spell)?.uuid);
    expect(new Set(uuids).size).toBe(uuids.length);
    for (const uuid of uuids) expect(uuid).toMatch(/\.Item\.[A-Za-z0-9]{16}$/);
  });

  it.each([
    ["Hideous Laughter", "phbsplTashasHide"],
    ["Enlarge/Reduce", "phbsplEnlargeRed"],
    ["Mordenkainen's Magnificent Mansion", "phbMagnificentMa"],
  ])("finds %s", (name, id) => {
    expect(linkTo({ name, level: 9 })?.uuid).toBe(`Compendium.dnd5e.spells24.Item.${id}`);
  });

  it("only counts the uses of a spell that Foundry lacks", () => {
    const [activity] = exported({
      spells: [{ name: "Mirthful Moth", level: 1, school: "ILLUSION" }],
    }).activities;
    expect(activity).toMatchObject({
      type: "utility",
      name: "Mirthful Moth",
      ...spending("itemUses"),
    });
    expect(activity).not.toHaveProperty("spell");
  });

  it("leaves the DC to a crystal's wielder", () => {
    const [activity] = exported({
      spells: [{ name: "Web" }],
      materials: [{ material: "CRYSTAL" }],
    }).activities;
    expect(activity.spell.challenge).toEqual({ attack: 5, save: null, override: true });
    expect(activity.duration).toMatchObject({ value: "1", units: "hour", concentration: true });
  });
});

describe("bases", () => {
  it("has figures for every weapon, ammunition and armor of the equipment list", () => {
    const namesOf = (category: string) =>
      new Set(EQUIPMENT.filter((each) => each.category === category).map(({ name }) => name));
    expect([WEAPONS, AMMUNITION, ARMOR].map((table) => new Set(table.keys()))).toEqual(
      ["WEAPON", "AMMUNITION", "ARMOR"].map(namesOf),
    );
  });

  it("arms a weapon", () => {
    expect(exported({ base: { name: "Light crossbow" }, listedItem: "Weapon, +2" })).toMatchObject({
      type: "weapon",
      activities: [{ type: "attack", _id: expect.stringMatching(/^\w{16}$/) }],
      system: {
        type: { value: "simpleR", baseItem: "lightcrossbow" },
        damage: { base: { number: 1, denomination: 8, types: ["piercing"] } },
        range: { value: 80, long: 320 },
        magicalBonus: 2,
        rarity: "rare",
        properties: ["amm", "lod", "two", "mgc"],
      },
    });
  });

  it("gives mundane armor no magic, and mithril no burden", () => {
    const base = { name: "Plate", source: "CRAFTED" } as const;
    expect(exported({ base }).system).toMatchObject({
      rarity: "",
      attunement: "",
      armor: { value: 18, dex: 0 },
      strength: 15,
      properties: ["stealthDisadvantage"],
    });
    expect(exported({ base, materials: [{ material: "MITHRIL" }] }).system).toMatchObject({
      strength: null,
      properties: ["mgc"],
    });
  });

  it("prices one piece in a whole number of coins", () => {
    expect(exported({ base: { name: "Arrow", source: "CRAFTED" }, quantity: 20 })).toMatchObject({
      type: "consumable",
      system: {
        type: { value: "ammo", subtype: "arrow" },
        price: { value: 3, denomination: "cp" },
      },
    });
  });
});

it("keeps users' text from becoming HTML, a link or a roll", () => {
  const text = `<img src=x onerror="a()"> @UUID[Macro.a]{b} [[/r 1d20]] [[[1]]] &Reference[prone] https://a.example www.a.example`;
  const { name, system, activities } = exported({
    name: text,
    base: { name: text, kind: "WAND" },
    rechargesAt: text,
    spells: [{ name: text, level: 1, school: "ILLUSION", usage: "CHARGES", flavor: text }],
  });
  const html: string = system.description.value;
  expect(new Set(html.match(/<[^>]*>/g))).toEqual(
    new Set(["<p>", "</p>", "<em>", "</em>", "<strong>", "</strong>"]),
  );
  for (const written of [name, activities[0].name, html.replace(/<[^>]*>/g, "")]) {
    expect(written).not.toMatch(/[<>]|\w\[|\[\[|:\/\/|www\./);
    expect(written.replaceAll("\u2060", "")).toContain("@UUID[Macro.a]{b} [[/r 1d20]]");
  }
});
