import { describe, expect, it } from "vitest";
import { AMMUNITION, ARMOR, WEAPONS } from "../../../src/interchange/foundry/arms-table.js";
import { CONTAINERS } from "../../../src/interchange/foundry/container-table.js";
import { LISTED_TRAITS } from "../../../src/interchange/foundry/listed-traits.js";
import { linkTo } from "../../../src/interchange/foundry/spell-links.js";
import { toFoundryItem } from "../../../src/interchange/foundry/write-item.js";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { customSpellSchema } from "../../../src/rules/catalogue/custom-spell.js";
import { EQUIPMENT } from "../../../src/rules/catalogue/equipment.js";
import type { Edition } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import type { ItemDesignInput } from "../../../src/rules/items/design.js";
import { itemRules, type ItemRules } from "../../../src/rules/items/item-rules.js";
import { quoteItem } from "../../../src/rules/items/quote.js";

function exported(design: Partial<ItemDesignInput>, edition: Edition = "SRD_51"): any {
  const { quote, problems } = quoteItem(
    { name: "Thing", base: { name: "Wand" }, ...design },
    itemRules({ ...DEFAULT_HOUSE_RULES, catalogue: edition }),
  );
  expect(problems).toEqual([]);
  const item = quote && toFoundryItem(quote, { linkSpells: true });
  return { ...item, activities: Object.values(item?.system.activities ?? {}) };
}

const spending = (type: string, value = "1") => ({ consumption: { targets: [{ type, value }] } });

it("links every published spell, but not a table's own of the same name", () => {
  const activityOf = (name: string, rules: ItemRules) => {
    const { quote } = quoteItem({ name, base: { name: "Wand" }, spells: [{ name }] }, rules);
    return Object.values(
      toFoundryItem(quote ?? expect.unreachable(), { linkSpells: true }).system.activities ?? {},
    )[0];
  };
  const rules = itemRules(DEFAULT_HOUSE_RULES);
  const names = [...rules.catalogue.spells()]
    .filter(({ level }) => level < 4)
    .map(({ name }) => name);
  expect(names.filter((name) => activityOf(name, rules)?.type !== "cast")).toEqual([]);
  const own = customSpellSchema.parse({ name: "Fireball", level: 1, school: "EVOCATION" });
  expect(activityOf("Fireball", itemRules(DEFAULT_HOUSE_RULES, [{ ...own, level: 3 }]))?.type).toBe(
    "utility",
  );
});

it("prices a crafted item at its value", () => {
  const design = {
    name: "Wand",
    base: { name: "Wand" },
    spells: [{ name: "Fireball", usage: "CHARGES" as const }],
  };
  const { quote } = quoteItem(design, itemRules(DEFAULT_HOUSE_RULES));
  const item = { name: "Wand", attuned: false, valueCp: null };
  expect(
    toFoundryItem(quote ?? expect.unreachable(), { linkSpells: true, item }).system.price,
  ).toEqual({
    value: 400,
    denomination: "gp",
  });
});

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
            uuid: "Compendium.dnd5e.spells.Item.ztgcdrWPshKRpFd0",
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
  it.each(["SRD_51", "SRD_52"] as const)("gives each spell of %s an id of its own", (edition) => {
    const uuids = catalogueFor(edition)
      .spells()
      .map((spell) => linkTo(spell, edition)?.uuid);
    expect(new Set(uuids).size).toBe(uuids.length);
    for (const uuid of uuids) expect(uuid).toMatch(/\.Item\.[A-Za-z0-9]{16}$/);
  });

  it.each([
    ["Hideous Laughter", "phbsplTashasHide"],
    ["Enlarge/Reduce", "phbsplEnlargeRed"],
    ["Mordenkainen's Magnificent Mansion", "phbMagnificentMa"],
  ])("finds %s", (name, id) => {
    expect(linkTo({ name, level: 9 }, "SRD_52")?.uuid).toBe(`Compendium.dnd5e.spells24.Item.${id}`);
  });

  it.each([
    ["SRD_51", "spells", true],
    ["SRD_52", "spells24", false],
  ] as const)(
    "casts a spell of %s from that edition's compendium",
    (edition, pack, concentration) => {
      const [activity] = exported({ spells: [{ name: "Barkskin" }] }, edition).activities;
      expect(activity.spell.uuid).toContain(`.dnd5e.${pack}.Item.`);
      expect(activity.duration).toMatchObject({ concentration, override: false });
    },
  );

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
  it.each(["SRD_51", "SRD_52"] as const)("has figures for all arms and armor of %s", (edition) => {
    const tables = { WEAPON: WEAPONS[edition], AMMUNITION, ARMOR };
    for (const [category, table] of Object.entries(tables)) {
      const pieces = catalogueFor(edition).equipment.pieces.filter(
        (piece) => piece.category === category,
      );
      expect(pieces.filter(({ name }) => !table.has(name))).toEqual([]);
    }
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

  it("gives a weapon its edition's figures", () => {
    const trident = { base: { name: "Trident" }, listedItem: "Weapon, +1" };
    expect(exported(trident).system.damage.base.denomination).toBe(6);
    expect(exported(trident).system).not.toHaveProperty("mastery");
    expect(exported(trident, "SRD_52").system).toMatchObject({
      damage: { base: { denomination: 8 } },
      mastery: "topple",
    });
  });

  it("marks armor of adamantine", () => {
    const { system } = exported({
      base: { name: "Breastplate", source: "CRAFTED" },
      materials: [{ material: "ADAMANTINE" }],
    });
    expect(system.properties).toContain("ada");
  });

  it("makes a container of a plain backpack, but not of one that casts", () => {
    const base = { name: "Backpack", source: "CRAFTED", tool: "LEATHERWORKERS_TOOLS" } as const;
    const pack = exported({ base, quantity: 2 });
    expect(pack).toMatchObject({
      type: "container",
      system: { capacity: { type: "weight", value: 30 }, properties: [], quantity: 1 },
    });
    expect(pack.system).not.toHaveProperty("activities");
    expect(exported({ base, spells: [{ name: "Light" }] })).toMatchObject({
      type: "equipment",
      activities: [{ type: "cast" }],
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

describe("listed items", () => {
  const listed = (listedItem: string, name: string, edition?: Edition) =>
    exported({ listedItem, base: { name, tool: "TINKERS_TOOLS" } }, edition);

  it("names only items and bases that the catalogues have", () => {
    const known = (["SRD_51", "SRD_52"] as const).flatMap((edition) =>
      catalogueFor(edition).magicItems.map(({ name }) => name),
    );
    expect(known).toEqual(expect.arrayContaining([...LISTED_TRAITS.keys()]));
    const bases = [...LISTED_TRAITS.values()].flatMap(({ usualBase }) => usualBase ?? []);
    expect(EQUIPMENT.map(({ name }) => name)).toEqual(
      expect.arrayContaining([...bases, ...CONTAINERS.keys()]),
    );
  });

  it.each([
    ["SRD_51", 7],
    ["SRD_52", 3],
  ] as const)("gives a Wand of Fireballs of %s its charges", (edition, most) => {
    const { system, activities } = listed("Wand of Fireballs", "Wand", edition);
    expect(system.uses).toEqual({
      spent: 0,
      max: "7",
      recovery: [{ period: "dawn", type: "formula", formula: "1d6+1" }],
    });
    expect(system.description.value).toMatch(/Fireball \(.*7 charges/);
    expect(activities).toMatchObject([
      {
        type: "cast",
        name: "Fireball",
        spell: { level: 3, challenge: { save: 15, attack: null } },
        activation: { override: false },
        consumption: {
          targets: [{ type: "itemUses", value: "1" }],
          scaling: { allowed: true, max: `min(@item.uses.value,${most})` },
        },
      },
    ]);
  });

  it("lets a design's own spells take the place of the published ones", () => {
    const { system, activities } = exported({
      listedItem: "Wand of Fireballs",
      spells: [{ name: "Fireball", usage: "CHARGES" }],
    });
    expect(system.uses.max).toBe("3");
    expect(activities.map(({ consumption }: any) => consumption)).toEqual([
      spending("itemUses", "3").consumption,
    ]);
  });

  it("counts each daily spell of a 2024 Helm of Telepathy by itself", () => {
    expect(listed("Helm of Telepathy", "Amulet", "SRD_52")).toMatchObject({
      system: { uses: { max: "" } },
      activities: [spending("activityUses"), spending("activityUses")],
    });
  });

  it.each([
    ["Ring of Three Wishes", "Signet ring", { max: "3", recovery: [] }, [spending("itemUses")]],
    ["Wand of Secrets", "Wand", { max: "3" }, [{ type: "utility", ...spending("itemUses") }]],
    [
      "Cape of the Mountebank",
      "Robes",
      { max: "1", recovery: [{ period: "dawn" }] },
      [spending("itemUses")],
    ],
    ["Necklace of Fireballs", "Amulet", { max: "9" }, [{ type: "cast", ...spending("itemUses") }]],
    ["Robe of Stars", "Robes", { max: "" }, [{ type: "cast", consumption: { targets: [] } }]],
    ["Potion of Speed", "Vial", { max: "1", autoDestroy: true }, [{ type: "utility" }]],
    [
      "Potion of Supreme Healing",
      "Vial",
      { max: "1" },
      [{ type: "heal", healing: { number: 10, denomination: 4, bonus: "20" } }],
    ],
  ])("counts the uses of a %s", (name, base, uses, activities) => {
    expect(listed(name, base)).toMatchObject({ system: { uses }, activities });
  });

  it.each([
    ["Mithral Armor", "Plate", { strength: null, properties: ["mgc"] }],
    [
      "Adamantine Armor",
      "Plate",
      { strength: 15, properties: ["stealthDisadvantage", "ada", "mgc"] },
    ],
    ["Elven Chain", "Chain Shirt", { proficient: 1, armor: { value: 13, magicalBonus: 1 } }],
    ["Red Dragon Scale Mail", "Scale Mail", { armor: { value: 14, magicalBonus: 1 } }],
    ["Holy Avenger", "Greatsword", { magicalBonus: 3 }],
    [
      "Sun Blade",
      "Longsword",
      { damage: { base: { types: ["radiant"] } }, properties: ["fin", "ver", "mgc"] },
    ],
    [
      "Staff of Power",
      "Staff",
      { type: { baseItem: "quarterstaff" }, magicalBonus: 2, uses: { max: "20" } },
    ],
  ])("gives %s what it has over a plain %s", (name, base, system) => {
    expect(listed(name, base).system).toMatchObject(system);
  });

  it.each([
    [
      "Bag of Holding",
      "SRD_51",
      { type: "weight", value: 500, weight: { value: 500, units: "lb" } },
    ],
    ["Heward's Handy Haversack", "SRD_51", { type: "weight", value: 120 }],
    ["Handy Haversack", "SRD_52", { type: "weight", value: 900 }],
    ["Efficient Quiver", "SRD_51", { type: "items", value: 84, count: 84 }],
  ] as const)("makes a container of a %s of %s", (name, edition, capacity) => {
    expect(listed(name, "Sack", edition)).toMatchObject({
      type: "container",
      system: { capacity, properties: ["weightlessContents", "mgc"] },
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
