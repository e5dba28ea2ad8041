import { describe, expect, test } from "vitest";
import {
  catalogueFor,
  customSpellSchema,
  spellKey,
} from "../../../src/rules/catalogue/catalogue.js";
import { EQUIPMENT, findEquipment } from "../../../src/rules/catalogue/equipment.js";
import { readCastingTime, readDuration } from "../../../src/rules/catalogue/times.js";
import { EDITIONS } from "../../../src/rules/choices.js";

const OLD = catalogueFor("SRD_51");
const NEW = catalogueFor("SRD_52");

describe.each(EDITIONS)("%s", (edition) => {
  const catalogue = catalogueFor(edition);

  test("every spell is found by its name, and has readable times and a class", () => {
    for (const spell of catalogue.spells()) {
      expect(catalogue.findSpell(spell.name.toUpperCase())).toBe(spell);
      expect(readCastingTime(spell.castingTime ?? "")).toBe(spell.castingTime);
      expect(readDuration(spell.duration ?? "")).toBe(spell.duration);
      expect(spell.classes).not.toContain("");
    }
  });

  test("every item is found by its name, and has a rarity or variants that do", () => {
    for (const item of catalogue.magicItems) {
      expect(catalogue.findMagicItem(item.name)).toBe(item);
      expect(item.rarity !== null || item.variants.length > 1).toBe(true);
    }
  });

  test.each([
    ["Melf’s  acid arrow", "Acid Arrow"],
    ["Tasha's Hideous Laughter", "Hideous Laughter"],
    ["Bigby's Hand", "Arcane Hand"],
    ["Mordenkainen's Sword", "Arcane Sword"],
    ["nystuls magic aura", "Arcanist's Magic Aura"],
    ["Léomund's Tiny Hut", "Tiny Hut"],
    ["enlarge / reduce", "Enlarge/Reduce"],
  ])("the spell %s is %s", (typed, name) => {
    expect(catalogue.findSpell(typed)?.name).toBe(name);
    expect(spellKey(typed)).toBe(spellKey(name));
  });

  test.each([
    ["Heward's Handy Haversack", "Handy Haversack"],
    ["Mithril Armor", "Mithral Armor"],
    ["+1 Weapon", "Weapon, +1"],
    ["Longsword +2", "Weapon, +2"],
    ["+3 hand crossbow", "Weapon, +3"],
    ["+1 plate", "Armor, +1"],
    ["+1 arrows", "Ammunition, +1"],
    ["healing potion", "Potion of Healing"],
    ["greater healing potion", "Potion of Greater Healing"],
    ["Potion of Healing (Greater)", "Potion of Greater Healing"],
    ["Potion of Giant Strength (hill)", "Potion of Hill Giant Strength"],
    ["+1 Shield", "Shield, +1"],
    ["Luckstone", "Stone of Good Luck (Luckstone)"],
  ])("the item %s is %s", (typed, name) => {
    expect(catalogue.findMagicItem(typed)?.name).toBe(name);
  });

  test("one Potion of Healing is common, though the family varies", () => {
    expect(catalogue.findMagicItem("Potion of Healing")?.rarity).toBe("COMMON");
    expect(catalogue.findMagicItem("Potions of Healing")?.variants).toHaveLength(4);
  });

  test("the two staffs that some data has as very rare", () => {
    expect(catalogue.findMagicItem("Staff of the Python")?.rarity).toBe("UNCOMMON");
    expect(catalogue.findMagicItem("Staff of Swarming Insects")?.rarity).toBe("RARE");
  });

  test("an object's own keys are no names", () => {
    expect([catalogue.findSpell("constructor"), catalogue.findMagicItem("__proto__")]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test("5.2 adds, drops and changes", () => {
  expect([OLD.spells().length, NEW.spells().length]).toEqual([319, 339]);
  expect([OLD, NEW].map((each) => each.findMagicItem("Sending Stones")?.rarity)).toEqual([
    undefined,
    "UNCOMMON",
  ]);
  expect([OLD.findSpell("Hex"), NEW.findSpell("Feeblemind")]).toEqual([undefined, undefined]);
  expect([OLD, NEW].map((each) => each.findSpell("Cure Wounds")?.school)).toEqual([
    "EVOCATION",
    "ABJURATION",
  ]);
  expect(
    [OLD, NEW].map((each) => each.findMagicItem("Ring of Fire Resistance")?.requiresAttunement),
  ).toEqual([true, false]);
  expect([OLD, NEW].map((each) => each.findMagicItem("Dragon Orb")?.name)).toEqual([
    "Orb of Dragonkind",
    "Dragon Orb",
  ]);
});

test("a table's spell takes the place of the SRD's under either name, for that table alone", () => {
  const own = customSpellSchema.parse({
    name: "Melf's Acid Arrow",
    level: 1,
    school: "CONJURATION",
  });
  const catalogue = catalogueFor("SRD_51", [own]);
  expect(catalogue.findSpell("Acid Arrow")).toMatchObject({ level: 1, custom: true });
  expect(catalogue.spells()).toHaveLength(319);
  expect(catalogue.findSpell("Web")).toBe(OLD.findSpell("Web"));
  expect(catalogueFor("SRD_51").findSpell("Acid Arrow")?.level).toBe(2);
});

describe("equipment", () => {
  test("every piece is found by its name", () => {
    for (const piece of EQUIPMENT) expect(findEquipment(piece.name)).toBe(piece);
  });

  test.each([
    ["Hand crossbow", "Crossbow, hand"],
    ["plate", "Plate Armor"],
    ["Plate mail", "Plate Armor"],
    ["studded leather armour", "Studded Leather Armor"],
    ["silk rope", "Rope, silk (50 feet)"],
    ["Tankard", "Flask or tankard"],
    ["robe", "Robes"],
    ["arrows", "Arrow"],
    ["long sword", "Longsword"],
  ])("%s is %s", (typed, name) => {
    expect(findEquipment(typed)?.name).toBe(name);
  });

  test("a bundle is priced and weighed by the piece, never for nothing", () => {
    expect(findEquipment("Arrow")).toMatchObject({ price: 5, weightPounds: 0.05 });
    expect(findEquipment("Sling bullet")?.price).toBe(1);
  });
});
