import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { GEMS, grant, heldBy, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";

const on = useServer();

const FORBIDDEN = { code: "FORBIDDEN" };

describe("a stack", () => {
  it("gives, sells and uses a part, joins its like, and is put back by undo", async () => {
    const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
    const friendId = await addCharacter();
    const itemId = await grant(gm, characterId, GEMS);
    expect(await grant(gm, characterId, { ...GEMS, name: "moonstones" })).toBe(itemId);

    const gift = await gm.must("giveItem", { itemId, toOwnerId: friendId, quantity: 2 });
    await gm.must("sellItem", { itemId, quantity: 3, price: 140, toOwnerId: campaignId });
    await gm.must("useItem", { itemId });
    expect(await heldBy(gm, characterId)).toEqual({ Moonstone: 4 });
    expect(await gm.balance(campaignId)).toBe(14_000);

    const rest = await gm.must("giveItem", { itemId, characterId: friendId }, "item { quantity }");
    expect(rest.item).toEqual({ id: gift.item.id, quantity: 6 });
    expect(await gm.get("item", itemId, "status ownerId")).toEqual({
      status: "MERGED",
      ownerId: null,
    });

    await gm.must("undoEvent", { eventId: gift.event.id, cascade: true });
    expect([await heldBy(gm, characterId), await heldBy(gm, friendId)]).toEqual([
      { Moonstone: 10 },
      {},
    ]);
    await expectSound(on.server.location, campaignId);
  });

  it("stays apart from what differs, and from what has uses", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const lots = [
      GEMS,
      { ...GEMS, value: 51 },
      { ...GEMS, notes: "Stolen" },
      { ...WAND, quantity: 2 },
    ];
    for (const item of lots) await grant(gm, characterId, item);
    const { items } = await gm.get("character", characterId, "items { nodes { quantity } }");
    expect(items.nodes.map(({ quantity }: any) => quantity)).toEqual([1, 1, 5, 5, 5]);
  });

  it("refuses more than it has, and spills into a second stack past its limit", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const beads = { name: "Bead", quantity: 1_000_000 };
    const itemId = await grant(gm, characterId, beads);
    expect(await grant(gm, characterId, { name: "Bead" })).not.toBe(itemId);
    await gm.must("useItem", { itemId, count: 999_998 });
    expect(
      await gm.refusal("giveItem", { itemId, toOwnerId: campaignId, quantity: 5 }),
    ).toMatchObject([{ code: "WRONG_STATE", path: ["quantity"], shortfall: 3 }]);
    expect(await heldBy(gm, characterId)).toEqual({ Bead: 3 });
  });
});

describe("shopping", () => {
  it("pays and delivers in one event, once for a key, and is undone whole", async () => {
    const { gm, characterId, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    const order = { ownerId: characterId, item: { name: "3 daggers" }, idempotencyKey: "knives" };
    const selection = "event { summary items { name } } item { origin value { gp } }";
    const bought = await player.must("buyItem", order, selection);
    expect(bought).toMatchObject({
      event: { summary: "Hatter bought Dagger × 3 at 6 gp.", items: [{ name: "Dagger" }] },
      item: { origin: "BOUGHT", value: { gp: 2 } },
    });
    expect(await player.must("buyItem", order, selection)).toEqual(bought);
    expect([await gm.balance(characterId), await heldBy(gm, characterId)]).toEqual([
      99_400,
      { Dagger: 3 },
    ]);
    await gm.must("undoEvent", { eventId: bought.event.id });
    expect([await gm.balance(characterId), await heldBy(gm, characterId)]).toEqual([100_000, {}]);
  });

  it("suggests what a shop does sell", async () => {
    const { characterId: ownerId, playerOf } = await openTable(on.admin);
    const order = { ownerId, item: { name: "longswrod" } };
    for (const api of [on.admin, await playerOf(ownerId)])
      expect((await api.refusal("buyItem", order))[0]?.message).toContain(
        'Did you mean "Longsword"',
      );
  });

  it("tells a player that a material needs its value", async () => {
    const { characterId: ownerId, playerOf } = await openTable(on.admin);
    const player = await playerOf(ownerId);
    const order = { ownerId, item: { name: "Ruby" }, price: 50 };
    expect(await player.refusal("buyItem", order)).toMatchObject([
      { code: "NEEDS_GM", path: ["item", "value"], message: expect.stringContaining("no value") },
    ]);
  });

  it("brings nothing when it is refused", async () => {
    const { gm, characterId: ownerId, playerOf } = await openTable(on.admin);
    const player = await playerOf(ownerId);
    expect(await player.refusalCodes("buyItem", { ownerId, item: { name: "Plate" } })).toEqual([
      "INSUFFICIENT_GOLD",
    ]);
    expect(await player.refusalCodes("buyItem", { ownerId, item: WAND, price: 900 })).toEqual([
      "NEEDS_GM",
    ]);
    expect(await gm.refusal("buyItem", { ownerId, item: WAND })).toMatchObject([
      { path: ["price"] },
    ]);
    expect([await gm.balance(ownerId), await heldBy(gm, ownerId)]).toEqual([100_000, {}]);
  });
});

describe("the stash and the treasury", () => {
  it("take from anyone, and give to players only under sharedTreasury", async () => {
    const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    await gm.must("grantGold", { ownerId: campaignId, amount: 10 });
    const itemId = await grant(gm, characterId, GEMS);
    await player.must("giveItem", { itemId, toOwnerId: campaignId });
    const drawings = [
      ["giveItem", { itemId, characterId, quantity: 1 }],
      ["useItem", { itemId }],
      ["spendGold", { ownerId: campaignId, amount: 1 }],
      ["buyItem", { ownerId: campaignId, item: { name: "Dagger" } }],
    ] as const;
    for (const [mutation, input] of drawings)
      await expect(player.attempt(mutation, input), mutation).rejects.toMatchObject(FORBIDDEN);
    await gm.must("updateCampaign", { campaignId, houseRules: { sharedTreasury: true } });
    for (const [mutation, input] of drawings) await player.must(mutation, input);
    expect([await gm.balance(campaignId), await heldBy(player, campaignId)]).toEqual([
      700,
      { Moonstone: 3, Dagger: 1 },
    ]);
  });

  it("get their shares of a split", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    await gm.must("splitGold", {
      characterIds: [characterId],
      amount: "302 cp",
      treasuryShares: 2,
    });
    expect([await gm.balance(characterId), await gm.balance(campaignId)]).toEqual([100_101, 201]);
  });
});

it("lets a player rename and annotate, which changes nothing else", async () => {
  const { gm, characterId, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const itemId = await grant(gm, characterId, { name: "Dagger" });
  const { item, event } = await player.must(
    "updateItem",
    { itemId, name: "Vorpal Sword", notes: "Honest" },
    "item { name notes rarity value { gp } }",
  );
  expect(item).toMatchObject({
    name: "Vorpal Sword",
    notes: "Honest",
    rarity: "MUNDANE",
    value: { gp: 2 },
  });
  await gm.must("undoEvent", { eventId: event.id });
  expect(await gm.get("item", itemId, "name notes")).toEqual({ name: "Dagger", notes: null });
});

it("counts found items against the attunement slots, which the GM may set", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const ring = async (ownerId: string) => ({
    itemId: await grant(gm, ownerId, { name: "Ring of Protection" }),
  });
  const [first, second] = [await ring(characterId), await ring(characterId)];
  const slots = async (changes: object) =>
    (await gm.must("updateCharacter", { characterId, ...changes }, "character { attunementSlots }"))
      .character.attunementSlots;
  expect(await slots({ attunementSlots: 1 })).toBe(1);
  await gm.must("attuneItem", first);
  expect(await gm.refusalCodes("attuneItem", second)).toEqual(["WRONG_STATE"]);
  expect(await slots({ attunementSlots: null })).toBe(3);
  expect(await slots({ classes: [{ name: "Artificer", level: 14 }], proficiencies: [] })).toBe(5);
  await gm.must("attuneItem", second);
  expect(await gm.refusalCodes("attuneItem", await ring(campaignId))).toEqual(["WRONG_STATE"]);
});

it("searches all that is held, by name, material and rarity", async () => {
  const { gm, campaignId, characterId, craft } = await openTable(on.admin);
  await craft();
  await grant(gm, campaignId, { name: "Étoile ruby", material: "RUBY" });
  await grant(gm, characterId, WAND);
  const found = async (filter: string) => {
    const { items } = await gm.get(
      "campaign",
      campaignId,
      `items(filter: { ${filter} }) { totalCount nodes { name } }`,
    );
    return [items.totalCount, ...items.nodes.map(({ name }: any) => name)];
  };
  expect(await found("")).toEqual([3, "Wand of Fireballs", "Étoile ruby", "Drifting scarf"]);
  expect(await found('name: "RUBIES etoile"')).toEqual([1, "Étoile ruby"]);
  expect(await found('name: "%"')).toEqual([0]);
  expect(await found("material: RUBY")).toEqual([1, "Étoile ruby"]);
  expect(await found("rarity: RARE")).toEqual([1, "Wand of Fireballs"]);
  expect(await found("rarity: COMMON")).toEqual([1, "Drifting scarf"]);
});

it("reads a party's inventories in the same statements for 6 characters as for 60", async () => {
  const { gm, campaignId, characterId, craft, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const recruit = (name: string) => ({
    createCharacter: { campaignId, name, classes: [{ name: "Bard", level: 1 }], abilities: {} },
  });
  const equip = (index: number) => ({
    grantItem: { ownerId: `$${index}`, item: { ...WAND, quantity: 10 } },
  });
  await craft();
  await grant(gm, campaignId, GEMS);
  const items =
    "totalCount nodes { id name value { text } rarity uses { remaining } project { name } }";
  const dashboard = `stash { ${items} } characters(first: 60) { nodes { id attunementSlots items(first: 9) { ${items} } } }`;
  const counts = [];
  for (const recruits of [5, 27, 27]) {
    const party = Array.from({ length: recruits }, (_, index) => index);
    await gm.must("applyChanges", {
      campaignId,
      changes: [...party.map((index) => recruit(`Recruit ${index}`)), ...party.map(equip)],
    });
    for (const api of [gm, player]) {
      on.server.statements.length = 0;
      const last = (await api.get("campaign", campaignId, dashboard)).characters.nodes.at(-1);
      counts.push(on.server.statements.length);
      expect(last.items.totalCount).toBe(10);
      expect(last.items).toEqual(
        (await api.get("character", last.id, `items(first: 9) { ${items} }`)).items,
      );
    }
  }
  expect(counts.slice(4)).toEqual(counts.slice(0, 2));
});
