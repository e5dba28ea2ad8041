import { expect, test } from "vitest";
import { itemCard } from "../../../src/rules/items/card.js";
import { describeItem } from "../../../src/rules/items/description.js";
import { quoted, SCROLL } from "./support.js";

test("a card describes the finished item", () => {
  const quote = quoted({
    name: "Hailstaff",
    base: { name: "staff" },
    spells: [
      { name: "Fireball", usage: "CHARGES", flavor: "A burst of hail." },
      { name: "Fly", usage: "ONCE_PER_DAY" },
    ],
    chargePool: "TEN",
    rechargesAt: "dusk",
    materials: [{ material: "QUARTZ" }, { material: "MERCURY" }],
  });
  expect(itemCard(quote).trimEnd().split("\n\n")).toEqual([
    "## Hailstaff",
    "*Staff, rare, 4 lb. (requires attunement)*",
    "**Fireball (level 3).** Spends 3 charges. Save DC 15. Casting time: 1 action. Duration: instantaneous. Damage: cold. A burst of hail.",
    "**Fly (level 3).** 1 use a day, regained at dusk. Casting time: 1 action. Duration: concentration, up to 20 minutes.",
    "**Charges.** It holds 10 charges and regains 1d6+4 each day at dusk. Whoever spends the last one rolls a d20, and a 1 destroys the item.",
    "**Quartz.** Its spells can deal cold damage in place of their own.",
    "**Mercury.** Durations are doubled, up to 24 hours.",
  ]);
});

test.each([
  ["Magic Missile", "SRD_51", ""],
  ["Disguise Self", "SRD_51", " Save DC 13."],
  ["Fire Bolt", "SRD_51", " +5 to hit."],
  ["Ray of Enfeeblement", "SRD_51", " Save DC 13, +5 to hit."],
  ["Ray of Enfeeblement", "SRD_52", " Save DC 13."],
  ["Sleep", "SRD_51", ""],
  ["Sleep", "SRD_52", " Save DC 13."],
] as const)("%s in %s shows only the rolls that it has", (name, catalogue, rolls) => {
  expect(itemCard(quoted({ spells: [{ name }] }, { catalogue }))).toContain(
    `1 use.${rolls} Casting`,
  );
});

test("a spell that the catalogue lacks may have either roll", () => {
  const spells = [{ name: "constructor", level: 1 }];
  expect(itemCard(quoted({ spells }))).toContain("Save DC 13, +5 to hit.");
});

test("it says when the magic runs out", () => {
  expect(itemCard(quoted({ base: SCROLL }))).toContain("After its last use it is gone.");
  expect(itemCard(quoted({}))).toContain("After its last use it is no longer magical.");
  expect(itemCard(quoted({ spells: [{ name: "Light", usage: "AT_WILL" }] }))).not.toContain(
    "last use",
  );
});

test("it gives the wielder's DC, the mind and the listed item", () => {
  const materials = [
    { material: "CRYSTAL" },
    { material: "DIAMOND" },
    { material: "AGATE", amount: 500 },
  ] as const;
  const card = itemCard(
    quoted({ listedItem: "wand of magic missiles", materials, spells: [{ name: "Web" }] }),
  );
  expect(card).toContain("The wielder's save DC.");
  expect(card).toContain("It sees (even in the dark) and hears to 30 feet");
  expect(card).toContain("It has the rarity of the published Wand of Magic Missiles.");
});

test("users' text stays text, and is escaped only on the card", () => {
  const flavor = "<b>hot</b>\n\n# [here](https://example.com) `x` www.example.com";
  const quote = quoted({ spells: [{ name: "Web", flavor }] });
  const card = itemCard(quote, "*Star* & co");
  expect(card).toContain(String.raw`## \*Star\* \& co`);
  expect(card).toContain(
    "\\<b\\>hot\\</b\\> \\# \\[here\\](https\\://example.com) \\`x\\` www\\.example.com",
  );
  expect(describeItem(quote).entries[0]?.text).toContain(flavor);
});

test.each([
  ["Wand of Fireballs", "**Fireball (level 3).** Spends 1 charge. Save DC 15."],
  ["Wand of Fireballs", "It holds 7 charges and regains 1d6+1 each day at dawn. Whoever spends"],
  ["Gem of Brightness", "**Charges.** It holds 50 charges.\n"],
  ["Cape of the Mountebank", "1 use a day, regained at dawn.\n"],
  ["Helm of Brilliance", "**Fireball (level 3).** As the published item says."],
  ["Dust of Dryness", "It holds up to 10 pinches."],
  ["Horn of Valhalla (Silver)", "It is full again 7 days after it runs out."],
])("the card of a %s has its published powers", (listedItem, text) => {
  expect(itemCard(quoted({ listedItem, spells: [] }))).toContain(text);
});
