import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { EQUIPMENT } from "../../../src/rules/catalogue/equipment.js";
import { readItemName } from "../../../src/rules/catalogue/item-names.js";
import { basesOf } from "../../../src/rules/catalogue/listed-bases.js";
import { EDITIONS } from "../../../src/rules/choices.js";

describe.each(EDITIONS)("%s", (edition) => {
  const catalogue = catalogueFor(edition);
  const read = (typed: string) => {
    const { count, listedItem, base, spell } = readItemName(typed, catalogue);
    return [count, listedItem?.name, base?.name, spell?.name].filter(Boolean).join(" | ");
  };

  test.each([
    ["3 arrows", "3 | Arrow"],
    ["Arrows (20)", "20 | Arrow"],
    ["2 daggers", "2 | Dagger"],
    ["Dagger (2)", "2 | Dagger"],
    ["torches x10", "10 | Torch"],
    ["10× bolts", "10 | Crossbow bolt"],
    ["1,000 ball bearings", "1 | Ball bearings (bag of 1,000)"],
    ["Full Plate", "Plate Armor"],
    ["Shield", "Shield"],
    ["+1 longsword", "Weapon, +1 | Longsword"],
    ["3 +1 arrows", "3 | Ammunition, +1 | Arrow"],
    ["Dagger +2 (3)", "3 | Weapon, +2 | Dagger"],
    ["Mithral Plate", "Mithral Armor | Plate Armor"],
    ["adamantine half plate", "Adamantine Armor | Half Plate Armor"],
    ["Flame Tongue Long Sword", "Flame Tongue | Longsword"],
    ["Greatsword of Sharpness", "Sword of Sharpness | Greatsword"],
    ["Sword of Wounding (rapier)", "Sword of Wounding | Rapier"],
    ["+1 Shield", "Shield, +1 | Shield"],
    ["Ioun Stone (Protection)", "Ioun Stone of Protection"],
    ["Health potion", "Potion of Healing"],
    ["3 Potions of Healing", "3 | Potion of Healing"],
    ["a bag of holding", "Bag of Holding"],
    ["Scroll of Fireball", "Spell Scroll (3rd) | Fireball"],
    ["2 spell scrolls (Mage Armour)", "2 | Spell Scroll (1st) | Mage Armor"],
    ["3rd-level scroll", "Spell Scroll (3rd)"],
    ["4 dragon's teeth", "4"],
    ["Elemental Gem (Emerald)", "Water Elemental Gem"],
    ["Emerald Elemental Gem", "Water Elemental Gem"],
    ["Belt of Giant Strength (Hill Giant)", "Belt of Hill Giant Strength"],
    ["Carpet of Flying (3x5)", "Carpet of Flying (3 ft. × 5 ft.)"],
    ["Chain Mail of Fire Resistance", "Armor of Resistance | Chain Mail"],
    ["Bag of Holding (uncommon)", "Bag of Holding"],
    ["Elemental Gem, Fire", "Fire Elemental Gem"],
    ["Potion of Healing (Greater) x2", "2 | Potion of Greater Healing"],
    ["Armor of Fire Resistance", "Armor of Resistance"],
    ["Figurine of Wondrous Power (Onyx Dog)", "Onyx Dog Figurine of Wondrous Power"],
    ["Ring (Protection)", "Ring of Protection"],
    ["Cloak of the Bat (attuned)", "Cloak of the Bat"],
    ["two Cloaks of the Bat", "2 | Cloak of the Bat"],
    ["Magic Missile Wand", "Wand of Magic Missiles | Magic Missile"],
    ["Nine Lives Stealer (5 charges)", "Nine Lives Stealer"],
    ["3 Beads of Force", "3 | Bead of Force"],
    ["3 x Beads of Force", "3 | Bead of Force"],
    ["half a dozen torches", "6 | Torch"],
    ["Twenty-five arrows", "25 | Arrow"],
    ["Arrows +1 x10", "10 | Ammunition, +1 | Arrow"],
  ])("%s is %s", (typed, reading) => {
    expect(read(typed)).toBe(reading);
  });

  test.each([
    "Longsword -1",
    "−2 shield",
    "+4 dagger",
    "a dragon's tooth",
    "100 gp ruby",
    "Bag of Holdng",
    "Cloak of Bats",
    "Ring of Rams",
    "Bean bag",
    "Potion of Healing (rare)",
    "Climbing rope",
    "Flask of iron",
    "Hammer of Light",
    "Holy Avenger (replica)",
    "Four Leaf Clover",
    "Seven League Boots",
    "One Ring",
    "two handed sword",
    "Flame Tongue Club of Doom",
    "",
    "(2)",
  ])("%j is nothing that the catalogue knows", (typed) => {
    expect(read(typed)).toBe("");
  });

  test.each<[typed: string, name: string, count: number | null, cp?: number | null, left?: number]>(
    [
      ["3 x Bloodstone (50 gp)", "Bloodstone", 3, 5000],
      ["Bloodstone (50 gp) x3", "Bloodstone", 3, 5000],
      ["Bloodstone x3 (50 gp)", "Bloodstone", 3, 5000],
      ["Bloodstone (3) - 50gp", "Bloodstone", 3, 5000],
      ["Bloodstones (3 @ 50 gp)", "Bloodstones", 3, 5000],
      ["Bloodstone [50 gp, x3]", "Bloodstone", 3, 5000],
      ["3 50 gp bloodstones", "bloodstones", 3, 5000],
      ["Three bloodstones worth 150 gold pieces in all", "bloodstones", 3, 5000],
      ["3 bloodstones, each worth 49 gp 10 sp", "bloodstones", 3, 5000],
      ["3 bloodstones (150 gp)", "bloodstones", 3, null],
      ["Arrows (20) (1 gp)", "Arrows", 20, 5],
      ["300 gp worth of diamond dust", "diamond dust", null, 30000],
      ["Gold bar (10 lb, 1,500 gp)", "Gold bar (10 lb)", null, 150000],
      ["Pouch of 50 gp", "Pouch of 50 gp", null, 5000],
      ["100 gold", "100 gold", null, 10000],
      ["Bloodstone 3x (50g)", "Bloodstone", 3, 5000],
      ["Sack of 100 beans", "Sack of 100 beans", null],
      ["5 gold rings", "gold rings", 5],
      ["Ruby (50 gp or 100 gp)", "Ruby (50 gp or 100 gp)", null],
      ["2 doses of poison", "doses of poison", 2],
      ["2 x Glass Beads", "Glass Beads", 2],
      ["2 x 4 beads", "4 beads", 2],
      ["Wand of Web with 3 charges left", "Wand of Web", null, undefined, 3],
      ["Wand of Web (0/7)", "Wand of Web", null, undefined, 0],
      ["2x Wand of Web (400 gp each, 3 of 7 charges)", "Wand of Web", 2, 40000, 3],
      ["Wand of Web - charges: 3, 400 gp", "Wand of Web", null, 40000, 3],
    ],
  )("%s is %s", (typed, name, count, cp, left) => {
    const reading = readItemName(typed, catalogue);
    expect([reading.name, reading.count, reading.price?.each, reading.charges?.left]).toEqual([
      name,
      count,
      cp,
      left,
    ]);
  });

  test("what is not known keeps its name, less the count", () => {
    expect(readItemName(" Dragon's  teeth (4)", catalogue).name).toBe("Dragon's teeth");
  });

  test("every row's own name reads as that row, with no count", () => {
    for (const item of catalogue.magicItems) {
      expect(readItemName(item.name, catalogue)).toMatchObject({ count: null, listedItem: item });
    }
    for (const base of EQUIPMENT) {
      const expected = { count: null, listedItem: null, base: { name: base.name } };
      expect(readItemName(base.name, catalogue)).toMatchObject(expected);
    }
  });

  test("every magic weapon and armor has a base", () => {
    const arms = catalogue.magicItems.filter(({ category }) => /WEAPON|ARMOR|AMMU/.test(category));
    expect(arms.filter((item) => basesOf(item, edition).length === 0)).toEqual([]);
  });

  test.each([
    ["Mage Armour", "Mage Armor"],
    ["Colour Spray", "Color Spray"],
    ["Magic Missiles", "Magic Missile"],
    ["Cure Wound", "Cure Wounds"],
    ["Protection from Evil & Good", "Protection from Evil and Good"],
    ["Detect Good and Evil", "Detect Evil and Good"],
    ["Tenser's Floating Disc", "Floating Disk"],
    ["Restoration, Lesser", "Lesser Restoration"],
    ["Enlarge", "Enlarge/Reduce"],
    ["Stone to Flesh", undefined],
    ["Firebal", undefined],
  ])("the spell %s is %s", (typed, name) => {
    expect(catalogue.findSpell(typed)?.name).toBe(name);
  });
});
