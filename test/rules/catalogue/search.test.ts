import { expect, test } from "vitest";
import { catalogueFor, customSpellSchema } from "../../../src/rules/catalogue/catalogue.js";
import {
  searchEquipment,
  searchMagicItems,
  searchSpells,
  type SpellFilter,
} from "../../../src/rules/catalogue/search.js";

const catalogue = catalogueFor("SRD_51", [
  customSpellSchema.parse({ name: "Tide Lash", level: 2, school: "EVOCATION" }),
]);
const names = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

test("an empty filter lets everything through", () => {
  expect(searchSpells(catalogue, { name: " ", level: null })).toHaveLength(320);
  expect(searchMagicItems(catalogue, null)).toEqual(catalogue.magicItems);
});

test.each<[SpellFilter, string[]]>([
  [{ name: "shield" }, ["Shield", "Shield of Faith", "Fire Shield"]],
  [{ name: "otiluke" }, ["Freezing Sphere", "Resilient Sphere"]],
  [{ level: 0, school: "NECROMANCY" }, ["Chill Touch", "Spare the Dying"]],
  [{ maxLevel: 1, className: "DRUID", damageType: "FIRE" }, ["Produce Flame"]],
  [{ name: "invisibility", concentration: false }, ["See Invisibility"]],
  [{ custom: true }, ["Tide Lash"]],
])("spells with %j", (filter, expected) => {
  expect(names(searchSpells(catalogue, filter))).toEqual(expected);
});

test("magic items", () => {
  const filter = { category: "WAND", rarity: "UNCOMMON", requiresAttunement: true } as const;
  expect(names(searchMagicItems(catalogue, filter))).toEqual([
    "Wand of the War Mage, +1",
    "Wand of Web",
  ]);
  expect(names(searchMagicItems(catalogue, { name: "heward" }))).toEqual(["Handy Haversack"]);
  expect(names(searchMagicItems(catalogue, { name: "elvenkind cloak" }))).toEqual([
    "Cloak of Elvenkind",
  ]);
});

test("equipment", () => {
  expect(
    names(searchEquipment(catalogueFor("SRD_51"), { category: "ARMOR", kind: "LEATHER" })),
  ).toEqual(["Hide Armor", "Leather Armor", "Studded Leather Armor"]);
  expect(names(searchEquipment(catalogueFor("SRD_51"), { name: "heavy cross" }))).toEqual([
    "Crossbow, heavy",
  ]);
});
