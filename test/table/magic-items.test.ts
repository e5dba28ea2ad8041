import { expect, it, onTestFinished } from "vitest";
import { comparable, exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { useServer } from "../support/api.js";
import { grant, heldBy, usesLeftOn } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { offerOf, openTown } from "../support/shops.js";
import { pass } from "../support/time.js";

const on = useServer();

const MOTHS = {
  name: "Wand of Moths",
  rarity: "UNCOMMON",
  category: "WAND",
  charges: 9,
  rechargeDice: "1D4 + 1",
  spells: ["feather fall"],
  value: 900,
  description: "Moths *pour* out.",
};

async function tableWith(item: object) {
  const town = await openTown(on.admin, { buysMagic: true }, { itemRuleset: "XANATHAR" });
  const { event } = await town.gm.must("saveMagicItem", { campaignId: town.campaignId, item });
  return { ...town, eventId: event.id as string };
}

it("is found, used, recharged and sold like a catalogue's, and outlasts its removal", async () => {
  const { gm, player, campaignId, characterId, shopId } = await tableWith(MOTHS);
  await gm.must("importItems", { ownerId: shopId, csv: "Item,Quantity\nwands of moths,2\n" });
  const { wares } = await player.get("shop", shopId, "wares { nodes { name price { gp } } }");
  expect(wares.nodes).toEqual(Array(2).fill({ name: MOTHS.name, price: { gp: 900 } }));

  const itemId = await grant(gm, characterId, { name: "Moths wand (4 charges)" });
  await gm.must("removeMagicItem", { campaignId, name: "WAND OF MOTHS" });
  await player.must("useItem", { itemId, spell: "Feather Fall" });
  await pass(gm, campaignId, 1, { characterIds: [] });
  expect(await usesLeftOn(player, itemId)).toEqual([6]);
  expect((await player.get("item", itemId, "card")).card).toContain("Moths \\*pour\\* out");
  expect(await offerOf(player, shopId, itemId)).toBe(45_000);
  expect(await usesLeftOn(gm, await grant(gm, characterId, { name: MOTHS.name }))).toEqual([]);

  await expectSound(on.server.location, campaignId);
  const session = await openSession(on.server.location);
  onTestFinished(() => session.db.close());
  const archive = await exportText(session, campaignId);
  expect(comparable(await exportText(session, await importFrom(session, archive)))).toEqual(
    comparable(archive),
  );
});

it("is priced by its own row, suggested and made", async () => {
  const { gm, campaignId, characterId, addCharacter, craft } = await tableWith(MOTHS);
  const itemTables = { listedItems: [{ name: "wand of moths", cost: 33, days: 2 }] };
  await gm.must("updateCampaign", { campaignId, houseRules: { itemTables } });
  const arcanist = { proficiencies: [{ tool: "ARCANA" }] };
  const { craftableItems } = await gm.get(
    "character",
    await addCharacter(arcanist),
    "craftableItems(first: 200) { nodes { quote { listedName days } } }",
  );
  expect(craftableItems.nodes).toContainEqual({ quote: { listedName: MOTHS.name, days: 2 } });
  await gm.must("updateCharacter", { characterId, ...arcanist });
  const { itemId } = await craft({ name: "Dusty", listedItem: MOTHS.name, base: { name: "Wand" } });
  expect(await usesLeftOn(gm, itemId)).toEqual([9]);
});

it("takes the place of a catalogue's item until it is undone, and a dry run leaves no trace", async () => {
  const potion = { name: "Potion of Healing", rarity: "COMMON", category: "POTION", value: 500 };
  const { gm, player, campaignId, characterId: ownerId, eventId } = await tableWith(potion);
  const valueNow = async () =>
    (await gm.get("item", await grant(gm, campaignId, { name: "healing potion" }), "value { gp }"))
      .value.gp;
  const changes = [
    { saveMagicItem: { campaignId, item: { ...potion, value: 1 } } },
    { grantItem: { ownerId, item: { name: potion.name } } },
  ];
  await gm.must("applyChanges", { campaignId, changes, dryRun: true });
  await gm.must("saveMagicItem", {
    campaignId,
    item: { ...potion, value: 600 },
    expectedVersion: 1,
  });
  expect(await valueNow()).toBe(600);
  expect(await player.refusalCodes("buyItem", { ownerId, item: { name: potion.name } })).toEqual([
    "NEEDS_GM",
  ]);
  const { magicItems } = await player.ask(
    `{ magicItems(campaignId: "${campaignId}", filter: { name: "Potion of Healing" }) { nodes { name custom } } }`,
  );
  expect(magicItems.nodes.filter(({ name }: any) => name === potion.name)).toEqual([
    { name: potion.name, custom: true },
  ]);
  await gm.must("undoEvent", { eventId, cascade: true });
  expect(await valueNow()).toBe(50);
});

it("stacks and is used up if it is a consumable", async () => {
  const dust = {
    name: "Scroll of Fireball",
    rarity: "RARE",
    category: "WONDROUS",
    consumable: true,
    spells: ["Fly"],
  };
  const { gm, characterId } = await tableWith(dust);
  const itemId = await grant(gm, characterId, { name: dust.name, quantity: 3 });
  await gm.must("useItem", { itemId, spell: "Fly" });
  expect(await heldBy(gm, characterId)).toEqual({ [dust.name]: 2 });
  expect(await gm.get("item", itemId, "value { gp }")).toEqual({ value: { gp: 2_000 } });
});

it("names the field that is wrong", async () => {
  const { gm, campaignId } = await tableWith(MOTHS);
  for (const [bad, ...path] of [
    [{ name: "Daggers" }, "name"],
    [{ name: "Rod (500 gp)" }, "name"],
    [{ rarity: "MUNDANE" }, "rarity"],
    [{ charges: 0 }, "charges"],
    [{ charges: null }, "rechargeDice"],
    [{ rechargeDice: "0" }, "rechargeDice"],
    [{ spells: ["Fly", "Firebal"] }, "spells", "1"],
  ] as const) {
    const problems = await gm.refusal("saveMagicItem", { campaignId, item: { ...MOTHS, ...bad } });
    expect(problems).toMatchObject([{ path: ["item", ...path] }]);
  }
  expect(await gm.refusalCodes("removeMagicItem", { campaignId, name: "Wand of Web" })).toEqual([
    "UNKNOWN_NAME",
  ]);
});
