import { describe, expect, test } from "vitest";
import type { MaterialInput } from "../../../src/rules/items/design.js";
import {
  type Material,
  type MaterialOrigin,
  MATERIALS,
} from "../../../src/rules/items/material-table.js";
import { MATERIAL_ROWS } from "../../../src/rules/items/table-rows.js";
import { type Changes, pathsOf, POTION, problemsOf, quoted, RING } from "./support.js";

interface Case {
  words: string;
  gold?: number;
  origin?: MaterialOrigin;
  /** A design that meets its condition, where the usual wand does not. */
  met?: Changes;
  unmet?: Changes;
  gives?: object;
}

const casting = (name: string): Changes => ({ spells: [{ name }] });
const NO_SPELL: Changes = { listedItem: "Wand of Secrets", spells: [] };
const PLACE = "MAGICAL_LOCATION";
const DELVING: Case = { words: "how deep", origin: PLACE };

function damage(type: string, origin?: MaterialOrigin): Case {
  return {
    words: type.toLowerCase(),
    origin,
    unmet: casting("Light"),
    gives: { spells: [{ damageTypes: [type] }] },
  };
}

const CASES: Record<Material, Case> = {
  ADAMANTINE: { words: "unbreakable", gold: 500, gives: { unbreakable: true } },
  AGATE: { words: "bright light" },
  AMBER: { words: "clean" },
  BLACK_ONYX: {
    words: "That is 3d10",
    met: { base: RING, spells: [{ name: "Shield" }, { name: "Web" }] },
    unmet: {},
  },
  BLACK_PEARL: { words: "selfish" },
  BLOOD: damage("POISON", "MAGICAL_CREATURE"),
  BONE: damage("NECROTIC", "MAGICAL_CREATURE"),
  CHRYSOLITE: { words: "silence", unmet: NO_SPELL },
  CLAY: DELVING,
  COAL: { words: "sooty" },
  COPPER: damage("PSYCHIC"),
  CRYSTAL: { words: "save DC", unmet: NO_SPELL, gives: { usesWielderDc: true } },
  DIAMOND: {
    words: "Awaken",
    gold: 1_000,
    gives: { sentience: { senseRangeFeet: 30, speech: false } },
  },
  DIRT: DELVING,
  GLASS: damage("LIGHTNING", PLACE),
  GOLD: { words: "One minute", met: { base: RING }, unmet: {} },
  INCENSE: { words: "The deity: Chosen." },
  IRON: { words: "north", origin: PLACE },
  IVORY: { words: "+2 to initiative" },
  JACINTH: { words: "The language: Chosen." },
  JADE: { words: "song" },
  LEAD: { words: "Detect Magic" },
  LODESTONE: {
    words: "halved",
    met: casting("Alarm"),
    unmet: {},
    gives: { spells: [{ castingTime: "5 rounds" }] },
  },
  MERCURY: {
    words: "doubled",
    met: casting("Mage Armor"),
    unmet: {},
    gives: { spells: [{ duration: "16 hours" }] },
  },
  MICA: damage("THUNDER"),
  MITHRIL: { words: "half as heavy", gold: 800, gives: { weightPounds: 0.5 } },
  OPAL: { words: "looks" },
  PEARL: { words: "conscience" },
  PERIDOT: { words: "300 feet" },
  PITCH: damage("ACID", PLACE),
  PLATINUM: { words: "soul", gold: 5_000, gives: { sentience: { senseRangeFeet: 30 } } },
  QUARTZ: damage("COLD"),
  RUBY: { words: "The kind of creature: Chosen." },
  SALT: {
    words: "1d4 hours",
    origin: PLACE,
    met: { base: POTION, ...casting("Longstrider") },
    unmet: casting("Longstrider"),
    gives: { spells: [{ duration: "1d4 hours" }] },
  },
  SAND: { words: "floats", origin: PLACE },
  SAPPHIRE: {
    words: "60 feet",
    gold: 500,
    met: { materials: [{ material: "DIAMOND" }] },
    unmet: {},
    gives: { sentience: { senseRangeFeet: 60 } },
  },
  SILVER: {
    words: "silvered",
    met: { base: { name: "Mace" } },
    unmet: {},
    gives: { silvered: true },
  },
  STONE: DELVING,
  SULFUR: damage("FIRE"),
  SUNSTONE: damage("RADIANT"),
  WATER: { words: "-20 to 120", origin: PLACE },
};

test("there are 41 materials", () => {
  expect(MATERIALS).toHaveLength(41);
});

describe.each(MATERIALS)("%s", (material) => {
  const { words, gold = 25, origin, met = {}, unmet, gives = {} } = CASES[material];
  const added = (design: Changes): Changes => ({
    ...design,
    materials: [{ material, origin, choice: "Chosen" }, ...(design.materials ?? [])],
  });

  test("is paid for and applied", () => {
    const quote = quoted(added(met));
    expect(quote.cost - quoted(met).cost).toBe(gold * 100);
    expect(quote.properties[0]?.text).toContain(words);
    expect(quote).toMatchObject({ ...gives, warnings: [] });
  });

  test("needs the origin and the condition that its row states", () => {
    const row = MATERIAL_ROWS.find((each) => each.material === material);
    expect(row?.origin).toBe(origin ?? null);
    expect(row?.effects[0]?.condition !== null).toBe(unmet !== undefined);
    expect(problemsOf({ materials: [{ material }] })).toEqual(
      origin ? ["ILLEGAL_DESIGN design.materials.0.origin"] : [],
    );
  });

  if (unmet) {
    test("is paid for and does nothing when its condition is not met", () => {
      const plain = quoted(unmet);
      const quote = quoted(added(unmet));
      expect(quote.cost).toBeGreaterThan(plain.cost);
      expect(quote).toMatchObject({
        properties: [],
        spells: plain.spells,
        sentience: null,
        silvered: false,
        usesWielderDc: false,
      });
      expect(pathsOf(quote.warnings)).toEqual(["design.materials.0"]);
    });
  }
});

describe("larger amounts", () => {
  const sentient = (material: MaterialInput, changes: Changes = {}) =>
    quoted({ materials: [material, { material: "PLATINUM" }], ...changes });

  test.each([
    ["AGATE", 500, "darkvision"],
    ["COPPER", 500, "speech"],
    ["SILVER", 5_000, "telepathy"],
  ] as const)(
    "%s at %i gp gives a sentient item %s in place of its usual effect",
    (material, amount, gift) => {
      const base = { name: "Mace" };
      const quote = sentient({ material, amount }, { base });
      expect(quote).toMatchObject({
        sentience: { [gift]: true },
        silvered: false,
        spells: [{ damageTypes: ["FORCE"] }],
      });
      expect(quote.properties).toHaveLength(2);
      expect(sentient({ material, amount: amount - 1 }, { base }).sentience?.[gift]).toBe(false);

      const mindless = quoted({ base, materials: [{ material, amount }] });
      expect(mindless.properties).toHaveLength(1);
      expect(mindless.warnings[0]?.message).toContain("needs a sentient item");
    },
  );

  test("a high spell level swaps copper's effect only where the usual one is idle", () => {
    expect(sentient({ material: "COPPER" }, casting("Fire Storm")).sentience?.speech).toBe(false);
    expect(sentient({ material: "COPPER" }, casting("Teleport")).sentience?.speech).toBe(true);
  });

  test.each([
    [499, 1],
    [500, 2],
    [4_999, 2],
    [5_000, 3],
  ])("lead at %i gp has %i effects", (amount, count) => {
    expect(quoted({ materials: [{ material: "LEAD", amount }] }).properties).toHaveLength(count);
  });

  test.each([
    [100, 30, 1],
    [500, 60, 0],
    [999, 60, 1],
    [1_000, 90, 0],
    [1_500, 120, 0],
    [2_000, 120, 1],
  ])("sapphire costs exactly %i gp and reaches %i feet", (amount, senseRangeFeet, warnings) => {
    const quote = sentient({ material: "SAPPHIRE", amount }, casting("Wish"));
    expect(quote).toMatchObject({
      cost: (250_000 + 5_000 + amount) * 100,
      sentience: { senseRangeFeet },
    });
    expect(quote.warnings).toHaveLength(warnings);
  });

  test("an amount below the least is raised to it", () => {
    expect(quoted({ materials: [{ material: "MITHRIL", amount: 1 }] }).cost).toBe(82_500);
  });
});

describe("effects on spells", () => {
  test.each([
    ["Simulacrum", "6 hours"],
    ["Find Familiar", "30 minutes"],
    ["Hallow", "12 hours"],
    ["Shield", "1 reaction"],
  ])("with lodestone %s takes %s", (name, castingTime) => {
    expect(
      quoted({ spells: [{ name }], materials: [{ material: "LODESTONE" }] }).spells,
    ).toMatchObject([{ castingTime }]);
  });

  test.each([
    ["Shield", "2 rounds"],
    ["Fly", "20 minutes"],
    ["Water Breathing", "24 hours"],
    ["Geas", "30 days"],
    ["Arcane Lock", "Until dispelled"],
  ])("with mercury %s lasts %s", (name, duration) => {
    expect(
      quoted({ spells: [{ name }], materials: [{ material: "MERCURY" }] }).spells,
    ).toMatchObject([{ duration }]);
  });

  test("salt and mercury both count", () => {
    const materials = [{ material: "SALT", origin: PLACE }, { material: "MERCURY" }] as const;
    expect(quoted({ base: POTION, ...casting("Longstrider"), materials }).spells).toMatchObject([
      { duration: "2 × 1d4 hours" },
    ]);
  });

  test("several damage materials give a choice, to the spells that deal damage", () => {
    const { spells } = quoted({
      spells: [{ name: "Spike Growth" }, { name: "Light" }],
      materials: [{ material: "QUARTZ" }, { material: "MICA" }],
    });
    expect(spells.map(({ damageTypes }) => damageTypes)).toEqual([["COLD", "THUNDER"], []]);
  });

  test("a spell that the catalogue lacks gets the benefit of the doubt", () => {
    const materials = (["QUARTZ", "MERCURY", "LODESTONE"] as const).map((material) => ({
      material,
    }));
    const quote = quoted({ spells: [{ name: "Tide Lash", level: 1 }], materials });
    expect(quote.properties).toHaveLength(3);
    expect(quote).toMatchObject({ warnings: [], spells: [{ damageTypes: null, duration: null }] });
  });
});

test.each(["ADAMANTINE", "MITHRIL"] as const)("%s makes its own kind of armor", (material) => {
  const { properties } = quoted({ base: { name: "Breastplate" }, materials: [{ material }] });
  expect(properties[1]?.text).toBe(`It counts as ${material.toLowerCase()} armor.`);
});

test("a material that asks for a choice warns without one", () => {
  expect(pathsOf(quoted({ materials: [{ material: "RUBY" }] }).warnings)).toEqual([
    "design.materials.0.choice",
  ]);
});
