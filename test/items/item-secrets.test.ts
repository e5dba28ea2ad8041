import { assertInputObjectType, assertObjectType, getNamedType } from "graphql";
import { describe, expect, it } from "vitest";
import { actorFile, EVOKER_ITEMS, item as foundryItem } from "../interchange/foundry/actors.js";
import { accept, twoPlayers } from "../proposals/support.js";
import { type Api, mutationDocument, schema, useServer } from "../support/api.js";
import { crawl, selectAll } from "../support/crawl.js";
import { GEMS, grant, heldBy, usesLeftOn, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTown, reasonsOf, spreadsheets } from "../support/shops.js";
import { SCARF } from "../support/table.js";
import { pass } from "../support/time.js";

const on = useServer();

const STICK = { unidentifiedAs: "Charred stick" };

describe("an unidentified item", () => {
  /** All that a player can learn of two pieces, from every field, export and mutation. */
  async function allKnownOf(truth: object) {
    const { gm, player, campaignId, characterId, shopId } = await openTown(on.admin, {
      buysMagic: true,
    });
    const itemId = await grant(gm, characterId, { ...truth, quantity: 2, ...STICK });
    await grant(gm, characterId, { ...GEMS, quantity: 1, ...STICK });
    await gm.must("updateItem", { itemId, value: 77, gmNotes: JSON.stringify(truth) });
    await pass(gm, campaignId, 1, { characterIds: [] });

    const values = { campaignId: `"${campaignId}"`, characterId: `"${characterId}"` };
    const answers = [
      await player.get("item", itemId, selectAll(assertObjectType(schema.getType("Item")), values)),
      await player.get(
        "campaign",
        campaignId,
        `events { nodes { kind summary outcome { items { name quantity } } } }
        rare: items(filter: { rarity: RARE }) { totalCount }
        ruby: items(filter: { material: RUBY }) { totalCount }
        named: items(filter: { name: "of" }) { totalCount }`,
      ),
      await player.ask(
        `{ quoteItem(design: { name: "X", base: { name: "Wand" } }, upgradeItemId: "${itemId}") { problems { message } } }`,
      ),
      (await spreadsheets(player, campaignId)).replace(/\d{4}-\S+ ?[\d:.Z]+/g, "time"),
    ];
    const given = {
      itemId,
      shopId,
      ownerId: characterId,
      toOwnerId: campaignId,
      quantity: 1,
      price: 1,
    };
    for (const { name, args } of Object.values(schema.getMutationType()?.getFields() ?? {})) {
      const fields = assertInputObjectType(getNamedType(args[0]?.type)).getFields();
      if (!("itemId" in fields)) continue;
      const input = Object.fromEntries(Object.entries(given).filter(([field]) => field in fields));
      answers.push(await player.raw(mutationDocument(name, "event { summary }"), { input }));
    }
    for (const held of [{ upgradeItemId: itemId }, { supplies: [{ itemId }] }])
      answers.push(
        await player.attempt("startItemProject", { characterId, design: SCARF, ...held }),
      );
    return JSON.stringify(answers)
      .replace(new RegExp(`${campaignId}\\w*`, "g"), "id")
      .replace(/"(requestId|durationMs|statements)":[^,}]+/g, "");
  }

  it("answers a player alike, whatever it is", async () => {
    const plain = await allKnownOf({ name: "Twig" });
    for (const truth of [
      { name: "Wand of Fireballs (2 charges)", notes: "Hot" },
      { name: "Ring of Protection", cursed: true },
      { name: "Ruby", value: 900, materialOrigin: "ORDINARY", suitedFor: "Drifting scarf" },
    ])
      expect((await allKnownOf(truth)).split(",")).toEqual(plain.split(","));
  });

  it("is the GM's to use, and tells the party nothing until it is identified", async () => {
    const { gm, player, campaignId, characterId } = await openTown(on.admin);
    const lotId = await grant(gm, characterId, {
      ...WAND,
      ...STICK,
      quantity: 3,
      notes: "Fireball",
      gmNotes: "The lich's",
    });
    const { item } = await gm.must("useItem", { itemId: lotId, count: 3 });
    const itemId = item.id;
    await gm.must("attuneItem", { itemId });
    await gm.must("rechargeItem", { itemId, roll: 2 });
    await pass(gm, campaignId, 1, { characterIds: [] });
    await player.must("updateItem", { itemId, name: "Lucky stick", notes: null });
    expect(await reasonsOf(player, "updateItem", { itemId, notes: "Mine" })).toEqual([
      "item.unidentified",
    ]);
    expect(await gm.get("item", itemId, "name unidentifiedAs notes rarity identified")).toEqual({
      name: WAND.name,
      unidentifiedAs: "Lucky stick",
      notes: "Fireball",
      rarity: "RARE",
      identified: false,
    });

    const values = {
      campaignId: `"${campaignId}"`,
      characterId: `"${characterId}"`,
      itemId: `"${itemId}"`,
      level: "5",
      location: '"Hall"',
    };
    const seenBy = async (api: Api) =>
      (await crawl(api, [itemId, lotId], values)) +
      (await spreadsheets(api, campaignId, [characterId]));
    const secrets = /Wand of Fireballs|The lich's|4,000 gp|regained 2|3 charges/g;
    expect(new Set((await seenBy(gm)).match(secrets)).size).toBe(4);
    expect((await seenBy(player)).match(secrets)).toBeNull();

    const { event } = await gm.must("identifyItem", { itemId: lotId });
    expect(await heldBy(player, characterId)).toEqual({ [WAND.name]: 2, "Lucky stick": 1 });
    expect(await player.get("item", lotId, "quantity notes gmNotes")).toEqual({
      quantity: 1,
      notes: "Fireball",
      gmNotes: null,
    });
    expect(await usesLeftOn(player, lotId)).toEqual([7]);
    const { events } = await player.get(
      "campaign",
      campaignId,
      "events(filter: { kinds: [ITEM_GRANTED] }) { nodes { outcome { items { name } } } }",
    );
    expect(events.nodes).toEqual([{ outcome: { items: [{ name: "Charred stick" }] } }]);
    expect(await reasonsOf(gm, "identifyItem", { itemId: lotId })).toEqual(["item.identified"]);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await heldBy(player, characterId)).toEqual({ "Charred stick": 2, "Lucky stick": 1 });
    await expectSound(on.server.location, campaignId);
  });

  it("keeps its truth when a player gives part of it, and joins its like once identified", async () => {
    const { gm, player, campaignId, characterId } = await openTown(on.admin);
    const stackId = await grant(gm, campaignId, GEMS);
    const itemId = await grant(gm, characterId, { ...GEMS, unidentifiedAs: "Moonstone" });
    const { item } = await player.must("giveItem", { itemId, toOwnerId: campaignId, quantity: 2 });
    expect(item.id).not.toBe(stackId);
    expect((await gm.must("identifyItem", { itemId: item.id }, "item { quantity }")).item).toEqual({
      id: stackId,
      quantity: 7,
    });
  });

  it("is used up by a proposal", async () => {
    const { gm, player, characterId, propose } = await twoPlayers(on.admin);
    const itemId = await grant(gm, characterId, { name: "Potion of Poison", ...STICK });
    expect(await player.refusalCodes("useUpItem", { itemId })).toEqual(["NEEDS_GM"]);
    await gm.must("answerProposal", accept(await propose([{ useUpItem: { itemId } }])));
    expect(await heldBy(player, characterId)).toEqual({});
  });

  it("comes from Foundry and goes back as such", async () => {
    const { gm, playerOf, campaignId } = await openTown(on.admin);
    const fileWith = (identified: boolean) =>
      actorFile({
        items: [
          ...EVOKER_ITEMS,
          foundryItem("equipment", "Ring of Protection", {
            rarity: "rare",
            quantity: 1,
            identified,
            unidentified: { name: "" },
          }),
        ],
      });
    const { character } = await gm.must("importFoundryActor", {
      campaignId,
      json: fileWith(false),
    });
    const player = await playerOf(character.id);
    const exported = async (api: Api) =>
      (await api.get("character", character.id, "items { nodes { foundryItem } }")).items.nodes.map(
        (node: any) => node.foundryItem,
      );
    const system = { identified: false, unidentified: { name: "Unidentified item" } };
    expect(await exported(gm)).toMatchObject([{ name: "Ring of Protection", system }]);
    expect(await exported(player)).toMatchObject([
      { name: "Unidentified item", system: { ...system, rarity: "" } },
    ]);

    // A player's dry run would otherwise leave out only the wrong guesses.
    const guess = actorFile({
      items: [
        ...EVOKER_ITEMS,
        { ...foundryItem("equipment", "Ring of Protection", { quantity: 1 }), _id: "guess" },
      ],
    });
    const input = { campaignId, characterId: character.id, json: guess, dryRun: true };
    const { notes } = await player.must("importFoundryActor", input, "notes");
    expect(notes.join()).toContain("brings items: Ring of Protection");

    await gm.must("importFoundryActor", { campaignId, json: fileWith(false) });
    expect(await heldBy(player, character.id)).toEqual({ "Unidentified item": 1 });
    await gm.must("importFoundryActor", { campaignId, json: fileWith(true) });
    expect(await heldBy(player, character.id)).toEqual({ "Ring of Protection": 1 });
    await expectSound(on.server.location, campaignId);
  });
});

it("keeps a curse secret, and a cursed item on whoever attuned to it", async () => {
  const { gm, player, campaignId, characterId, shopId } = await openTown(
    on.admin,
    { buysMagic: true },
    { trustPlayers: true },
  );
  const itemId = await grant(gm, characterId, { name: "Ring of Protection" });
  await player.must("attuneItem", { itemId });
  const known = () =>
    Promise.all([
      player.get("item", itemId, "version cursed gmNotes"),
      player.get("campaign", campaignId, "events { totalCount }"),
    ]);
  const before = await known();
  await gm.must("updateItem", { itemId, cursed: true, gmNotes: "It whispers" });
  expect(await known()).toEqual(before);

  for (const [mutation, input] of [
    ["endAttunement", { itemId }],
    ["giveItem", { itemId, toOwnerId: campaignId }],
    ["sellToShop", { itemId, shopId }],
    ["useUpItem", { itemId }],
    ["useItem", { itemId, count: 1 }],
    ["startItemProject", { characterId, design: SCARF, supplies: [{ itemId }] }],
  ] as const) {
    expect(await reasonsOf(player, mutation, input), mutation).toEqual(["item.cursed"]);
  }
  for (const [mutation, input] of [
    ["updateItem", { itemId, cursed: false }],
    ["buyItem", { ownerId: characterId, item: { name: "Dagger", ...STICK } }],
  ] as const) {
    await expect(player.attempt(mutation, input)).rejects.toMatchObject({ code: "FORBIDDEN" });
  }
  await gm.must("endAttunement", { itemId });
  const changes = [{ attuneItem: { itemId } }, { endAttunement: { itemId } }];
  await player.must("applyChanges", { campaignId, changes, dryRun: true });
  await player.must("giveItem", { itemId, toOwnerId: campaignId });
});

describe("an attuned wand that is cursed", () => {
  async function open() {
    const table = await twoPlayers(on.admin);
    const itemId = await grant(table.gm, table.characterId, { ...WAND, cursed: true });
    await table.player.must("attuneItem", { itemId });
    return { ...table, itemId, gift: { giveItem: { itemId, toOwnerId: table.otherId } } };
  }

  it("stays even in a batch that first uses it", async () => {
    const { player, campaignId, itemId, gift } = await open();
    const changes = [{ useItem: { itemId } }, gift];
    expect(await reasonsOf(player, "applyChanges", { campaignId, changes })).toEqual([
      "item.cursed",
    ]);
  });

  it("goes once the GM accepts a proposal that says so", async () => {
    const { gm, otherId, gift, propose } = await open();
    const proposalId = await propose([gift]);
    expect((await gm.get("proposal", proposalId, "calls { message }")).calls).toEqual([
      { message: expect.stringContaining("can't part with") },
    ]);
    await gm.must("answerProposal", accept(proposalId));
    expect(await heldBy(gm, otherId)).toEqual({ [WAND.name]: 1 });
  });

  it("tells another player nothing by a trade, which its holder can't accept", async () => {
    const { player, other, characterId, gift, propose } = await open();
    const proposalId = await propose([gift], { toCharacterId: characterId }, other);
    const seen = await other.get("proposal", proposalId, "calls { message } problems { message }");
    expect(JSON.stringify(seen)).not.toContain("part with");
    expect(await reasonsOf(player, "answerProposal", accept(proposalId))).toEqual(["item.cursed"]);
  });
});
