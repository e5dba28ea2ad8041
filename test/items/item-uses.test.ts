import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { grant, heldBy, usesLeftOn, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTable, SCARF } from "../support/table.js";
import { pass } from "../support/time.js";

const on = useServer();

const STATE = "status attuned uses { remaining }";

it("says what using and recharging a listed item will ask for", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const askedBy = async (name: string) =>
    gm.get("item", await grant(gm, characterId, { name }), "spellNames rechargeDice breakChance");
  expect(await askedBy("Wand of Magic Missiles")).toEqual({
    spellNames: ["Magic Missile"],
    rechargeDice: "1d6+1",
    breakChance: 0.05,
  });
  expect(await askedBy("Dagger")).toEqual({ spellNames: [], rechargeDice: null, breakChance: 0 });
});

it("spends charges, and gets them back by a roll or with the days", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const itemId = await grant(gm, characterId, WAND);
  await gm.must("useItem", { itemId, count: 6 });
  expect(await gm.refusal("useItem", { itemId, count: 3 })).toMatchObject([
    { code: "WRONG_STATE", shortfall: 2 },
  ]);
  for (const roll of [null, 1, 8])
    expect(await gm.refusal("rechargeItem", { itemId, roll })).toMatchObject([{ path: ["roll"] }]);

  const { event } = await pass(gm, campaignId, 1, { characterIds: [] });
  expect(await usesLeftOn(gm, itemId)).toEqual([5]);
  const { foundryItem } = await gm.get("item", itemId, "foundryItem");
  expect(foundryItem.system.uses).toMatchObject({ max: "7", spent: 2 });
  await gm.must("undoEvent", { eventId: event.id });
  await gm.must("rechargeItem", { itemId, roll: 2 });
  expect(await usesLeftOn(gm, itemId)).toEqual([3]);
  await gm.must("rechargeItem", { itemId, roll: 7 });
  expect(await usesLeftOn(gm, itemId)).toEqual([7]);
  await expectSound(on.server.location, campaignId);
});

it("asks for a d20 on the last charge, breaks on a 1, and is mended by undo", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const itemId = await grant(gm, characterId, WAND);
  await gm.must("attuneItem", { itemId });
  expect(await gm.refusal("useItem", { itemId, count: 7 })).toMatchObject([
    { path: ["breakRoll"] },
  ]);
  const { event } = await gm.must("useItem", { itemId, count: 7, breakRoll: 1 });
  expect(await gm.get("item", itemId, STATE)).toMatchObject({ status: "USED_UP", attuned: false });
  await gm.must("undoEvent", { eventId: event.id });
  await gm.must("useItem", { itemId, count: 7, breakRoll: 2 });
  expect(await gm.get("item", itemId, STATE)).toEqual({
    status: "HELD",
    attuned: true,
    uses: [{ remaining: 0 }],
  });
});

it("counts each spell's own uses, and refills only the daily ones", async () => {
  const { gm, characterId, craft } = await openTable(on.admin);
  const { itemId } = await craft({
    ...SCARF,
    spells: [...SCARF.spells, { name: "Disguise Self" }],
  });
  expect(await gm.refusal("useItem", { itemId })).toMatchObject([{ path: ["spell"] }]);
  expect(await gm.refusal("useItem", { itemId, spell: "Wish" })).toMatchObject([
    { path: ["spell"] },
  ]);
  for (const spell of ["feather fall", "Disguise Self"])
    await gm.must("useItem", { itemId, spell });
  await gm.must("rechargeItem", { itemId });
  expect(await usesLeftOn(gm, itemId)).toEqual([1, 0]);
  const { foundryItem } = await gm.get("item", itemId, "foundryItem");
  expect(Object.values<any>(foundryItem.system.activities).map(({ uses }) => uses.spent)).toEqual([
    0, 1,
  ]);
  expect(await heldBy(gm, characterId)).toEqual({ [SCARF.name]: 1 });
});

it("says on its card and in its export that a spent item is no longer magical", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const itemId = await grant(gm, characterId, { name: "Chime of Opening" });
  await gm.must("useItem", { itemId, count: 9 });
  const before = await gm.get("item", itemId, "card foundryItem");
  expect(before.card).not.toContain("**Spent.**");
  expect(before.foundryItem.system.properties).toContain("mgc");
  await gm.must("useItem", { itemId });
  const { card, foundryItem } = await gm.get("item", itemId, "card foundryItem");
  expect(card).toContain("**Spent.** Its last use is gone, and it is no longer magical.");
  expect(foundryItem.system.description.value).toContain("Its last use is gone");
  expect(foundryItem.system.properties).not.toContain("mgc");
});

it("uses up a consumable, and leaves any other spent item behind", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const scrolls = await grant(gm, characterId, { name: "Scroll of Shield", quantity: 2 });
  const potion = await grant(gm, characterId, { name: "Potion of Healing" });
  const ring = await grant(gm, characterId, { name: "Ring of Three Wishes" });
  for (const itemId of [scrolls, potion]) await gm.must("useItem", { itemId });
  const { event } = await gm.must("useItem", { itemId: ring, count: 3 }, "event { summary }");
  expect(event.summary).toContain("no longer magical");
  expect(await heldBy(gm, characterId)).toEqual({
    "Scroll of Shield": 1,
    "Ring of Three Wishes": 1,
  });
  expect(await gm.refusalCodes("rechargeItem", { itemId: ring })).toEqual(["WRONG_STATE"]);
  expect(await gm.refusalCodes("useItem", { itemId: potion })).toEqual(["WRONG_STATE"]);
});

it("does not take a lasting magic item for a use", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const itemId = await grant(gm, characterId, { name: "Bag of Holding" });
  expect(await gm.refusalCodes("useItem", { itemId })).toEqual(["WRONG_STATE"]);
});

it("values what has lost its magic as its base, until the GM says otherwise", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const design = { name: "Zap", base: { name: "Longsword" }, spells: [{ name: "Fireball" }] };
  const itemId = await grant(gm, characterId, { name: "Zap", design });
  const worth = async () => (await gm.get("item", itemId, "value { gp }")).value.gp;
  expect(await worth()).toBe(415);
  await gm.must("useItem", { itemId });
  expect(await worth()).toBe(15);
  await gm.must("updateItem", { itemId, value: 40 });
  expect(await worth()).toBe(40);
});
