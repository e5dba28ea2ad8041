import { describe, expect, it, onTestFinished } from "vitest";
import { comparable, exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { type Api, useServer } from "../support/api.js";
import { crawl } from "../support/crawl.js";
import { GEMS, grant, heldBy, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { offerOf, openShop, openTown, reasonsOf, spreadsheets } from "../support/shops.js";
import { HAT, SCARF } from "../support/table.js";
import { pass } from "../support/time.js";

const on = useServer();

const START = 100_000;

async function waresOf(api: Api, shopId: string, args = "first: 200") {
  const selection = `wares(${args}) { totalCount nodes { name } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }`;
  const { nodes, totalCount, pageInfo } = (await api.get("shop", shopId, selection)).wares;
  return { names: nodes.map(({ name }: any) => name) as string[], totalCount, ...pageInfo };
}

describe("saving a shop", () => {
  it("changes only what is given, and names a bad field", async () => {
    const { gm, campaignId, shopId } = await openTown(on.admin, {
      location: "Quay",
      pricePercent: 120,
    });
    const input = { campaignId, shopId };
    const { shop } = await gm.must(
      "saveShop",
      { ...input, name: null, location: " ", offerPercent: 30, expectedVersion: 1 },
      "shop { name location open pricePercent offerPercent version }",
    );
    expect(shop).toMatchObject({
      name: "The Anvil",
      location: null,
      open: true,
      pricePercent: 120,
      offerPercent: 30,
      version: 2,
    });
    expect(await gm.refusalCodes("saveShop", { ...input, expectedVersion: 1 })).toEqual(["STALE"]);
    for (const bad of [{ pricePercent: 0 }, { offerPercent: 101 }, { name: " " }])
      expect(await gm.refusal("saveShop", { ...input, ...bad })).toMatchObject([
        { path: Object.keys(bad) },
      ]);
    expect(await gm.refusal("saveShop", { campaignId })).toMatchObject([{ path: ["name"] }]);
  });

  it("is undone by putting the shop away", async () => {
    const { gm, player, campaignId } = await openTown(on.admin);
    const { shop, event } = await gm.must("saveShop", { campaignId, name: "Stall", open: true });
    await gm.must("undoEvent", { eventId: event.id });
    expect(await player.get("shop", shop.id, "name")).toBeNull();
    expect((await gm.get("campaign", campaignId, "shops { totalCount }")).shops.totalCount).toBe(1);
  });
});

describe("a deal", () => {
  it("is one event, which moves a limited shop's gold, is repeated safely and is undone", async () => {
    const town = await openTown(on.admin, { limitedGold: true, pricePercent: 150 });
    const { gm, player, shopId, campaignId, characterId: ownerId } = town;
    const itemId = await grant(gm, shopId, GEMS);
    const input = { shopId, ownerId, itemId, quantity: 2, idempotencyKey: "once" };
    const outcome =
      "event { batch { id } outcome { gold { ownerName amount { cp } } items { ownerName quantity } } }";
    const { event, item } = await player.must("buyFromShop", input, outcome);
    expect((await player.must("buyFromShop", input)).event.id).toBe(event.id);
    expect(event.batch).toHaveLength(1);
    expect(event.outcome).toEqual({
      gold: [
        { ownerName: "Hatter", amount: { cp: -15_000 } },
        { ownerName: "The Anvil", amount: { cp: 15_000 } },
      ],
      items: [
        { ownerName: "The Anvil", quantity: -2 },
        { ownerName: "Hatter", quantity: 2 },
      ],
    });
    await player.must("sellToShop", { shopId, itemId: item.id });
    expect(
      await gm.get("shop", shopId, "purse { balance { cp } } stock { nodes { quantity } }"),
    ).toEqual({
      purse: { balance: { cp: 5_000 } },
      stock: { nodes: [{ quantity: 5 }] },
    });
    await gm.must("undoEvent", { eventId: event.id, cascade: true });
    expect([await gm.balance(ownerId), await heldBy(gm, ownerId)]).toEqual([START, {}]);
    await expectSound(on.server.location, campaignId);
  });

  it("gives the last pieces to as many buyers as there are pieces", async () => {
    const { gm, player, shopId, characterId: ownerId } = await openTown(on.admin);
    const input = { shopId, ownerId, itemId: await grant(gm, shopId, { ...GEMS, quantity: 3 }) };
    await Promise.all(Array.from({ length: 8 }, () => player.attempt("buyFromShop", input)));
    expect([await gm.balance(ownerId), await heldBy(gm, ownerId)]).toEqual([
      START - 15_000,
      { Moonstone: 3 },
    ]);
  });

  it("says why it is refused", async () => {
    const town = await openTown(on.admin, { equipment: ["WEAPON"], limitedGold: true });
    const { gm, player, shopId, characterId: ownerId } = town;
    const [sword, wand, pebble, stick, kit] = [
      await grant(gm, ownerId, { name: "Longsword" }),
      await grant(gm, ownerId, WAND),
      await grant(gm, ownerId, { name: "Pebble" }),
      await grant(gm, ownerId, { ...GEMS, unidentifiedAs: "Stick" }),
      await grant(gm, ownerId, { name: "Chime of Opening (0 charges)" }),
    ];
    const hoard = await grant(gm, shopId, { name: "Crown", value: 1_000_000, quantity: 1_000_000 });
    for (const [mutation, input, reason] of [
      ["sellToShop", { itemId: wand }, "shop.noMagic"],
      ["sellToShop", { itemId: pebble }, "shop.noValue"],
      ["sellToShop", { itemId: stick }, "shop.unidentified"],
      ["sellToShop", { itemId: kit }, "shop.spent"],
      ["sellToShop", { itemId: sword }, "gold.insufficient"],
      ["sellToShop", { itemId: sword, minPrice: 8 }, "shop.offerBelowLimit"],
      ["buyFromShop", { ownerId, itemId: sword }, "shop.notInStock"],
      ["buyFromShop", { ownerId, name: "Torch" }, "shop.notCarried"],
      ["buyFromShop", { ownerId, name: "Dagger (900 gp)" }, "shop.notCarried"],
      ["buyFromShop", { ownerId, name: "daggers", maxCost: 1 }, "shop.priceAboveLimit"],
      ["buyFromShop", { ownerId, name: "Dagger", quantity: 0 }, "input.outOfRange"],
      ["buyFromShop", { ownerId, itemId: hoard, quantity: 1_000_000 }, "shop.dealTooLarge"],
    ] as const) {
      expect(await reasonsOf(player, mutation, { shopId, ...input })).toContain(reason);
    }
    for (const itemId of [wand, pebble, stick, kit, hoard])
      expect(await offerOf(player, shopId, itemId)).toBeNull();
    expect(await gm.balance(ownerId)).toBe(START);
  });

  it("is a player's only way to a shop's gold and stock", async () => {
    const town = await openTown(
      on.admin,
      { limitedGold: true },
      { trustPlayers: true, sharedTreasury: true },
    );
    const { gm, player, shopId, campaignId, characterId } = town;
    await gm.must("grantGold", { ownerId: shopId, amount: 500 });
    const [own, stock] = [await grant(gm, characterId, GEMS), await grant(gm, shopId, GEMS)];
    const dagger = { name: "Dagger" };
    for (const [mutation, input] of [
      ["transferGold", { fromOwnerId: characterId, toOwnerId: shopId, amount: 1 }],
      ["transferGold", { fromOwnerId: shopId, toOwnerId: characterId, amount: 1 }],
      ["spendGold", { ownerId: shopId, amount: 1 }],
      ["splitGold", { fromOwnerId: shopId, characterIds: [characterId], amount: 1 }],
      ["giveItem", { itemId: own, toOwnerId: shopId }],
      ["buyItem", { ownerId: shopId, payerId: characterId, item: dagger }],
      ["buyItem", { ownerId: characterId, payerId: shopId, item: dagger }],
      ["buyFromShop", { shopId, ownerId: characterId, payerId: shopId, itemId: stock }],
      ["startItemProject", { characterId, design: SCARF, payerId: shopId }],
      ["startItemProject", { characterId, design: SCARF, forOwnerId: shopId }],
    ] as const) {
      expect(await reasonsOf(player, mutation, input), mutation).toEqual(["owner.outsider"]);
    }
    for (const [mutation, input] of [
      ["giveItem", { toOwnerId: characterId }],
      ["sellToShop", { shopId }],
      ["updateItem", { name: "Mine" }],
      ["useUpItem", {}],
    ] as const) {
      await expect(player.attempt(mutation, { itemId: stock, ...input })).rejects.toMatchObject({
        code: "FORBIDDEN",
      });
    }
    await gm.must("giveItem", { itemId: own, toOwnerId: shopId });
    await gm.must("transferGold", { fromOwnerId: shopId, toOwnerId: campaignId, amount: 1 });
    await expectSound(on.server.location, campaignId);
  });
});

describe("gold for nothing", () => {
  it("doesn't come of a bundle's rounded value, whatever the pieces are called", async () => {
    const {
      gm,
      player,
      shopId,
      characterId: ownerId,
    } = await openTown(on.admin, { offerPercent: 100 });
    const { item } = await player.must("buyItem", {
      ownerId,
      item: { name: "Sling bullet", quantity: 2_000 },
    });
    await player.must("updateItem", { itemId: item.id, name: "Ruby (900 gp)" });
    await player.must("sellToShop", { shopId, itemId: item.id });
    expect(await gm.balance(ownerId)).toBe(START);
  });

  it("doesn't come of carrying equipment from a cheap shop to a generous one", async () => {
    const {
      gm,
      player,
      shopId,
      campaignId,
      characterId: ownerId,
    } = await openTown(on.admin, { offerPercent: 90 });
    const cheapId = await openShop(gm, campaignId, { pricePercent: 40, equipment: ["WEAPON"] });
    const { item } = await player.must("buyFromShop", {
      shopId: cheapId,
      ownerId,
      name: "Longsword",
    });
    expect(await offerOf(player, shopId, item.id)).toBe(600);
    await gm.must("saveShop", { campaignId, shopId: cheapId, open: false });
    expect(await offerOf(player, shopId, item.id)).toBe(1_350);
    const offers = `open: offer(shopId: "${shopId}") { cp } closed: offer(shopId: "${cheapId}") { cp }`;
    expect(await player.get("item", item.id, offers)).toEqual({
      open: { cp: 1_350 },
      closed: null,
    });
  });

  it("doesn't come of crafting, while days are free", async () => {
    const town = await openTown(on.admin, { offerPercent: 100, buysMagic: true });
    const { gm, player, shopId, campaignId, characterId } = town;
    const { itemId } = await town.craft(HAT);
    const { value } = await gm.get("item", itemId, "value { cp }");
    const cost = START - (await gm.balance(characterId));
    expect(value.cp).toBeGreaterThan(cost);
    expect(await offerOf(player, shopId, itemId)).toBe(cost);
    await gm.must("updateCampaign", { campaignId, houseRules: { downtimeMode: "BANKED" } });
    expect(await offerOf(player, shopId, itemId)).toBe(value.cp);
  });

  it("doesn't come of a rarity that cost little, once days are banked", async () => {
    const town = await openTown(on.admin, { buysMagic: true });
    const { gm, player, shopId, campaignId, characterId } = town;
    const { itemId } = await town.craft({ ...HAT, spells: [{ name: "Disguise Self" }] });
    const cost = START - (await gm.balance(characterId));
    await gm.must("updateCampaign", { campaignId, houseRules: { downtimeMode: "BANKED" } });
    expect((await gm.get("item", itemId, "value { cp }")).value.cp).toBeGreaterThan(4 * cost);
    expect(await offerOf(player, shopId, itemId)).toBe(2 * cost);
  });
});

describe("wares", () => {
  it("are the stock that is for sale and then the equipment, in pages either way", async () => {
    const { gm, player, shopId } = await openTown(on.admin, { equipment: ["AMMUNITION"] });
    for (const item of [
      { name: "Silver arrow", value: 1 },
      { name: "Pebble" },
      { name: "Chime of Opening (0 charges)" },
      { name: "Arrow of Slaying", unidentifiedAs: "Black shaft" },
      WAND,
      GEMS,
    ])
      await grant(gm, shopId, item);
    const all = await waresOf(player, shopId);
    expect(all.names.slice(0, 4)).toEqual(["Silver arrow", WAND.name, "Moonstone", "Arrow"]);
    expect(all.totalCount).toBe(all.names.length);
    expect(await waresOf(gm, shopId, 'name: "ARROWS"')).toMatchObject({
      names: ["Silver arrow", "Arrow"],
      totalCount: 2,
    });

    const [forward, backward]: [string[], string[]] = [[], []];
    for (let page: any = { hasNextPage: true }; page.hasNextPage; forward.push(...page.names))
      page = await waresOf(
        player,
        shopId,
        `first: 2, after: ${JSON.stringify(page.endCursor ?? null)}`,
      );
    for (
      let page: any = { hasPreviousPage: true };
      page.hasPreviousPage;
      backward.unshift(...page.names)
    )
      page = await waresOf(
        player,
        shopId,
        `last: 2, before: ${JSON.stringify(page.startCursor ?? null)}`,
      );
    expect([forward, backward]).toEqual([all.names, all.names]);
  });

  it("are in no list or export of the party's", async () => {
    const { gm, shopId, campaignId } = await openTown(on.admin);
    await grant(gm, shopId, GEMS);
    await gm.must("grantGold", { ownerId: shopId, amount: 777 });
    const lists = 'items { totalCount } named: items(filter: { name: "moon" }) { totalCount }';
    expect(await gm.get("campaign", campaignId, lists)).toEqual({
      items: { totalCount: 0 },
      named: { totalCount: 0 },
    });
    expect(await spreadsheets(gm, campaignId)).not.toMatch(/Moonstone|Anvil/);
    expect(await spreadsheets(gm, campaignId, [shopId])).toMatch(
      /"The Anvil","GRANT",777[^]*"The Anvil","Moonstone"/,
    );
  });
});

it("hides a closed shop with its stock and gold, but not the party's deals", async () => {
  const town = await openTown(on.admin, { limitedGold: true, location: "SECRET" });
  const { gm, player, shopId, campaignId, characterId: ownerId } = town;
  await gm.must("grantGold", { ownerId: shopId, amount: 4_321, memo: "SECRET" });
  const stockIds = [
    await grant(gm, shopId, GEMS),
    await grant(gm, shopId, { name: "SECRET", listedItem: "Wand of Web (2 charges)" }),
  ];
  const { event } = await player.must("buyFromShop", { shopId, ownerId, itemId: stockIds[0] });
  await pass(gm, campaignId, 1, { characterIds: [] });
  const { event: closing } = await gm.must("saveShop", {
    campaignId,
    shopId,
    open: false,
    name: "SECRET",
  });
  await gm.must("buyFromShop", { shopId, ownerId, itemId: stockIds[0] });

  const seenBy = async (api: Api) =>
    (await crawl(api, [shopId, ...stockIds], {
      campaignId: `"${campaignId}"`,
      characterId: `"${ownerId}"`,
      itemId: `"${stockIds[0]}"`,
      shopId: `"${shopId}"`,
      level: "5",
      location: '"Hall"',
    })) + (await spreadsheets(api, campaignId, [ownerId, shopId]));
  const leaksIn = (text: string) =>
    ["SECRET", "4,371", shopId, ...stockIds].filter((secret) => text.includes(secret));
  expect(leaksIn(await seenBy(gm))).toHaveLength(5);
  expect(leaksIn(await seenBy(player))).toEqual([]);
  expect(await player.get("event", event.id, "summary outcome { gold { ownerName } }")).toEqual({
    summary: "Hatter bought Moonstone from The Anvil at 50 gp.",
    outcome: { gold: [{ ownerName: "Hatter" }] },
  });
  expect(
    await player.refusalCodes("buyFromShop", { shopId, ownerId, itemId: stockIds[0] }),
  ).toEqual(["NOT_FOUND"]);

  const session = await openSession(on.server.location);
  onTestFinished(() => session.db.close());
  const archive = await exportText(session, campaignId);
  expect(comparable(await exportText(session, await importFrom(session, archive)))).toEqual(
    comparable(archive),
  );
  await gm.must("undoEvent", { eventId: closing.id });
  expect((await waresOf(player, shopId)).totalCount).toBe(2);
  await expectSound(on.server.location, campaignId);
});

it("reads a page of wares in the same statements for 5 stacks as for 60", async () => {
  const { gm, player, shopId, campaignId } = await openTown(on.admin);
  const counts = [];
  for (const length of [5, 55]) {
    const changes = Array.from({ length }, (_, index) => ({
      grantItem: { ownerId: shopId, item: { ...GEMS, name: `Gem ${length}.${index}` } },
    }));
    await gm.must("applyChanges", { campaignId, changes });
    on.server.statements.length = 0;
    const selection = "totalCount nodes { price { cp } item { card uses { max } shop { id } } }";
    await player.get("shop", shopId, `wares { ${selection} }`);
    counts.push(on.server.statements.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

it("refuses the 501st shop, and the 2,001st item of the table's own", async () => {
  const { gm, campaignId, shopId } = await openTown(on.admin);
  const item = { name: "Moon Rod", rarity: "RARE", category: "ROD" };
  await gm.must("saveMagicItem", { campaignId, item });
  const { db } = await openSession(on.server.location);
  onTestFinished(() => db.close());
  const copies = (row: any, length: number) => ({
    data: Array.from({ length }, (_, n) => ({
      ...row,
      id: `${row.id}${n}`,
    })),
  });
  await db.write(async (tx) => {
    await tx.shop.createMany(copies(await tx.shop.findFirst({ where: { id: shopId } }), 498));
    const saved = await tx.campaignMagicItem.findFirst({ where: { campaignId } });
    await tx.campaignMagicItem.createMany(copies(saved, 1_998));
  });
  for (const [name, reasons] of [
    ["Last", []],
    ["One more", ["campaign.full"]],
  ] as const) {
    expect(await reasonsOf(gm, "saveShop", { campaignId, name })).toEqual(reasons);
    const input = { campaignId, item: { ...item, name } };
    expect(await reasonsOf(gm, "saveMagicItem", input)).toEqual(reasons);
  }
});
