import { describe, expect, it, onTestFinished } from "vitest";
import { comparable, exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { actorFile } from "../interchange/foundry/actors.js";
import { connect } from "../server/client.js";
import { useServer } from "../support/api.js";
import { crawl } from "../support/crawl.js";
import { GEMS, grant, heldBy, WAND } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { reasonsOf } from "../support/shops.js";
import { HAT, HATTER, SCARF } from "../support/table.js";
import { accept, twoPlayers } from "./support.js";

const on = useServer();

describe("a proposal to the GM", () => {
  it("shows what it would do, changes nothing, and is accepted and undone as one batch", async () => {
    const { gm, player, campaignId, characterId, propose } = await twoPlayers(on.admin);
    const itemId = await grant(gm, characterId, GEMS);
    const changes = [
      { sellItem: { itemId, quantity: 2, price: 90 } },
      { startItemProject: { characterId, design: HAT } },
      { logDowntime: { projectId: "$1", days: 10 } },
    ];
    const id = await propose(changes, { note: "For the ball" });
    const shown = `status proposer note mine answerable problems { code } calls { path }
      outcomes { gold { amount { gp } } items { itemId name quantity } }`;
    expect(await gm.get("proposal", id, shown)).toMatchObject({
      status: "WAITING",
      proposer: "player",
      note: "For the ball",
      mine: false,
      answerable: true,
      problems: [],
      calls: [
        { path: ["changes", "0", "sellItem"] },
        { path: ["changes", "1", "startItemProject", "design", "base", "suited"] },
        { path: ["changes", "1", "startItemProject", "design", "listedItem"] },
      ],
      outcomes: [
        { gold: [{ amount: { gp: 90 } }], items: [{ itemId, quantity: -2 }] },
        { gold: [{ amount: { gp: -325 } }] },
        { items: [{ itemId: null, name: "Hat of Disguise", quantity: 1 }] },
      ],
    });
    expect(await player.get("proposal", id, "mine answerable")).toEqual({
      mine: true,
      answerable: false,
    });
    expect(await heldBy(gm, characterId)).toEqual({ Moonstone: 5 });

    const answer = { ...accept(id), note: "Enjoy", idempotencyKey: "once" };
    const { event } = await gm.must("answerProposal", answer);
    expect((await gm.must("answerProposal", answer)).event).toEqual(event);
    expect(await heldBy(gm, characterId)).toEqual({ Moonstone: 3, "Hat of Disguise": 1 });
    const { events, answerNote } = await player.get(
      "proposal",
      id,
      "answerNote events { kind actor }",
    );
    expect(answerNote).toBe("Enjoy");
    expect(events).toEqual(
      ["ITEM_SOLD", "PROJECT_STARTED", "PROJECT_COMPLETED", "PROPOSAL_ACCEPTED"].map((kind) => ({
        kind,
        actor: "gm",
      })),
    );

    await gm.must("undoEvent", { eventId: event.id });
    expect([await gm.balance(characterId), await heldBy(gm, characterId)]).toEqual([
      100_000,
      { Moonstone: 5 },
    ]);
    expect(
      await player.get("proposal", id, "status answerNote events { id } problems { code }"),
    ).toEqual({
      status: "WAITING",
      answerNote: null,
      events: [],
      problems: [],
    });
    await expectSound(on.server.location, campaignId);
  });

  it("is declined or withdrawn once, and by the right side", async () => {
    const { gm, player, other, otherId, characterId, propose } = await twoPlayers(on.admin);
    const changes = [{ transferGold: { fromOwnerId: otherId, toOwnerId: characterId, amount: 1 } }];
    const [first, second] = [
      await propose(changes),
      await propose(changes, { toCharacterId: otherId }),
    ];
    await expect(player.attempt("answerProposal", accept(second))).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
    await expect(other.attempt("withdrawProposal", { proposalId: second })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
    expect(await other.refusalCodes("answerProposal", accept(first))).toEqual(["NOT_FOUND"]);
    await gm.must("answerProposal", { proposalId: first, accept: false });
    await player.must("withdrawProposal", { proposalId: second });
    for (const id of [first, second])
      expect(await reasonsOf(gm, "answerProposal", accept(id))).toEqual(["proposal.closed"]);
    expect(await gm.balance(characterId)).toBe(100_000);
  });

  it("is made once, however many accept it at the same time", async () => {
    const { gm, characterId, propose } = await twoPlayers(on.admin);
    const id = await propose([{ grantGold: { ownerId: characterId, amount: 5 } }]);
    await Promise.all(Array.from({ length: 8 }, () => gm.attempt("answerProposal", accept(id))));
    expect(await gm.balance(characterId)).toBe(100_500);
  });

  it("tells the GM what a harmless name hides", async () => {
    const { gm, characterId, propose } = await twoPlayers(on.admin);
    const item = { name: "Torch", listedItem: "Vorpal Sword", value: 9 };
    const id = await propose([{ grantItem: { ownerId: characterId, item } }]);
    const { calls, changesJson } = await gm.get("proposal", id, "changesJson calls { message }");
    expect(JSON.stringify(calls)).toMatch(/value of its own, 9 gp.*magic of Vorpal Sword/);
    expect(changesJson).toMatchObject([{ grantItem: { item: { listedItem: "Vorpal Sword" } } }]);
  });

  it("is stale once its recipe is edited, even to the same price and name", async () => {
    const { gm, player, campaignId, characterId, propose } = await twoPlayers(on.admin);
    const { recipe } = await player.must("createRecipe", {
      campaignId,
      authorId: characterId,
      design: SCARF,
    });
    const id = await propose([{ startItemProject: { characterId, recipeId: recipe.id } }]);
    await player.must("spendGold", { ownerId: characterId, amount: 1 });
    expect(await gm.get("proposal", id, "problems { code }")).toEqual({ problems: [] });
    const design = { ...SCARF, spells: [{ name: "Disguise Self", usage: "ONCE_PER_DAY" }] };
    await player.must("updateRecipe", { recipeId: recipe.id, design });
    expect(await gm.refusalCodes("answerProposal", accept(id))).toEqual(["STALE"]);
    expect(await gm.get("proposal", id, "status problems { code }")).toEqual({
      status: "WAITING",
      problems: [{ code: "STALE" }],
    });
  });

  it("changes no secret, house rule, time or history", async () => {
    const { player, campaignId, characterId, start } = await twoPlayers(on.admin);
    const { eventId } = await start();
    for (const change of [
      { hideCharacter: { characterId } },
      { updateCampaign: { campaignId, houseRules: { trustPlayers: true } } },
      { passTime: { campaignId, days: 1 } },
      { undoEvent: { eventId } },
    ]) {
      expect(await reasonsOf(player, "createProposal", { campaignId, changes: [change] })).toEqual([
        "proposal.notProposable",
      ]);
    }
    const changes = [{ createCharacter: { campaignId, ...HATTER, hidden: true } }];
    expect(await reasonsOf(player, "createProposal", { campaignId, changes })).toEqual([
      "proposal.notAllowed",
    ]);
  });
});

describe("a trade", () => {
  it("holds only changes that one of the two may make alone", async () => {
    const { player, campaignId, characterId, otherId } = await twoPlayers(on.admin);
    for (const change of [
      { grantGold: { ownerId: otherId, amount: 1 } },
      { spendGold: { ownerId: campaignId, amount: 0.01 } },
      { startItemProject: { characterId, design: HAT } },
      { startItemProject: { characterId, design: SCARF, payerId: otherId } },
    ]) {
      const input = { campaignId, toCharacterId: otherId, changes: [change] };
      expect(await player.refusalCodes("createProposal", input)).toContain("NEEDS_GM");
    }
  });

  it("goes by the rights that both have when it is accepted", async () => {
    const { gm, other, campaignId, characterId, otherId, propose } = await twoPlayers(on.admin);
    const seat = await gm.must("createAccessToken", {
      campaignId,
      role: "PLAYER",
      label: "Guest",
      characterIds: [characterId],
    });
    const changes = [{ transferGold: { fromOwnerId: characterId, toOwnerId: otherId, amount: 5 } }];
    const id = await propose(changes, { toCharacterId: otherId }, gm.as(seat.token));
    await gm.must("updateAccessToken", { accessTokenId: seat.id, characterIds: [] });
    expect(await reasonsOf(other, "answerProposal", accept(id))).toEqual(["proposal.notAllowed"]);
    await gm.must("revokeAccessToken", { accessTokenId: seat.id });
    expect(await reasonsOf(other, "answerProposal", accept(id))).toEqual(["proposal.seatGone"]);
    await gm.must("answerProposal", accept(id));
    expect(await gm.balance(otherId)).toBe(100_500);
  });

  it("is stale once the wand on offer has been used", async () => {
    const { gm, player, other, characterId, otherId, propose } = await twoPlayers(on.admin);
    const itemId = await grant(gm, characterId, { name: "Wand of Magic Missiles" });
    const id = await propose([{ giveItem: { itemId, toOwnerId: otherId } }], {
      toCharacterId: otherId,
    });
    await player.must("useItem", { itemId, count: 3 });
    expect(await other.refusalCodes("answerProposal", accept(id))).toEqual(["STALE"]);
  });

  it("may be the GM's offer, which the player accepts", async () => {
    const { gm, player, characterId, propose } = await twoPlayers(on.admin);
    const changes = [{ buyItem: { ownerId: characterId, item: WAND, price: 900 } }];
    const id = await propose(changes, { toCharacterId: characterId }, gm);
    expect(await player.get("proposal", id, "calls { message }")).toEqual({ calls: [] });
    await player.must("answerProposal", accept(id));
    expect(await heldBy(gm, characterId)).toEqual({ [WAND.name]: 1 });
  });

  it("is heard of live by both sides, and by nobody else", async () => {
    const table = await twoPlayers(on.admin);
    const { gm, player, other, campaignId, characterId, otherId, propose } = table;
    const third = await table.playerOf(await table.addCharacter());
    const { events } = await gm.get(
      "campaign",
      campaignId,
      "events(first: 1) { nodes { cursor } }",
    );
    const changes = [{ transferGold: { fromOwnerId: otherId, toOwnerId: characterId, amount: 1 } }];
    const id = await propose(changes, { toCharacterId: otherId });
    await other.must("answerProposal", accept(id));
    const query = `subscription { campaignEvents(campaignId: "${campaignId}", after: "${events.nodes[0].cursor}") { kind proposal { id } } }`;
    const moved = { kind: "GOLD_TRANSFERRED", proposal: null };
    const all = [
      { kind: "PROPOSAL_MADE", proposal: { id } },
      moved,
      { kind: "PROPOSAL_ACCEPTED", proposal: { id } },
    ];
    for (const [api, expected] of [
      [player, all],
      [other, all],
      [third, [moved]],
    ] as const) {
      const heard = connect(api.url, api.headers).iterate<any>({ query });
      for (const event of expected)
        expect((await heard.next()).value.data.campaignEvents).toEqual(event);
    }
    expect(await third.get("proposal", id, "id")).toBeNull();
  });
});

describe("a secret", () => {
  it("is not found by a proposal, nor told to the one who is asked", async () => {
    const { gm, player, campaignId, characterId, otherId, addCharacter, playerOf } =
      await twoPlayers(on.admin);
    const spyId = await addCharacter({ name: "Spy", hidden: true });
    const changes = [{ transferGold: { fromOwnerId: spyId, toOwnerId: characterId, amount: 1 } }];
    for (const [api, toCharacterId] of [
      [player, null],
      [gm, otherId],
      [await playerOf(spyId), otherId],
    ] as const) {
      expect(
        await api.refusalCodes("createProposal", { campaignId, toCharacterId, changes }),
      ).toEqual(["NOT_FOUND"]);
    }
  });

  it("takes in the proposals that tell of a character who is hidden later", async () => {
    const { gm, player, campaignId, characterId, otherId, propose } = await twoPlayers(on.admin);
    const ids = [
      await propose([
        { transferGold: { fromOwnerId: otherId, toOwnerId: characterId, amount: 1 } },
      ]),
      await propose([{ spendGold: { ownerId: characterId, amount: 1 } }], {
        toCharacterId: otherId,
      }),
    ];
    const { event } = await gm.must("hideCharacter", { characterId: otherId });
    expect(
      await crawl(player, [campaignId, ...ids], {
        characterId: `"${characterId}"`,
        campaignId: `"${campaignId}"`,
        location: '"Loft"',
      }),
    ).not.toContain("Smith");
    const count = async () =>
      (await player.get("campaign", campaignId, "proposals { totalCount }")).proposals.totalCount;
    expect(await count()).toBe(0);
    await expectSound(on.server.location, campaignId);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await count()).toBe(2);
  });
});

it("keeps proposals in the archive, where the GM can still accept one", async () => {
  const { gm, campaignId, characterId, propose } = await twoPlayers(on.admin);
  const itemId = await grant(gm, campaignId, GEMS);
  await gm.must(
    "answerProposal",
    accept(await propose([{ grantGold: { ownerId: campaignId, amount: 1 } }])),
  );
  const id = await propose([
    { giveItem: { itemId, quantity: 2, toOwnerId: characterId } },
    { sellItem: { itemId: "$0", price: 7, toOwnerId: campaignId } },
  ]);
  const session = await openSession(on.server.location);
  onTestFinished(() => session.db.close());
  const archive = await exportText(session, campaignId);
  const copyId = await importFrom(session, archive);
  const copy = await exportText(session, copyId);
  expect(copy).not.toContain(campaignId);
  expect(comparable(copy)).toEqual(comparable(archive));
  await on.admin.must("answerProposal", accept(id.replace(campaignId, copyId)));
  expect([await on.admin.balance(copyId), await heldBy(on.admin, copyId)]).toEqual([
    800,
    { Moonstone: 3 },
  ]);
  expect(await heldBy(gm, campaignId)).toEqual({ Moonstone: 5 });
});

describe("where sheets are locked", () => {
  it("leaves all but a name to the GM, and each can be proposed", async () => {
    const houseRules = { lockSheets: true, trustPlayers: true };
    const { gm, player, characterId, propose } = await twoPlayers(on.admin, { houseRules });
    const itemId = await grant(gm, characterId, WAND);
    await gm.must("useItem", { itemId, count: 2 });
    await player.must("updateCharacter", {
      characterId,
      name: "Milliner",
      spells: HATTER.spells.toReversed(),
    });
    for (const [mutation, input] of Object.entries({
      updateCharacter: { characterId, spells: ["Revivify"] },
      rechargeItem: { itemId, roll: 2 },
      startActivity: {
        characterId,
        name: "Lessons",
        days: 250,
        costPerDay: 1,
        trains: "SMITHS_TOOLS",
      },
    })) {
      expect(await reasonsOf(player, mutation, input)).toEqual(["gm.locked"]);
      await gm.must("answerProposal", accept(await propose([{ [mutation]: input }])));
    }
  });

  it("lets a seat with no character propose one, which it then plays", async () => {
    const { gm, campaignId, playerOf, propose } = await twoPlayers(on.admin, {
      houseRules: { lockSheets: true },
    });
    const newcomer = await playerOf();
    for (const [mutation, input] of Object.entries({
      createCharacter: { campaignId, ...HATTER, startingGold: 0 },
      importFoundryActor: { campaignId, json: actorFile() },
    })) {
      expect(await reasonsOf(newcomer, mutation, input)).toEqual(["gm.locked"]);
      await gm.must("answerProposal", accept(await propose([{ [mutation]: input }], {}, newcomer)));
    }
    expect((await newcomer.ask("{ viewer { characters { id } } }")).viewer.characters).toHaveLength(
      2,
    );
  });
});

it("is stale once a debt to be forgiven has grown, or the table's own item has changed", async () => {
  const { gm, other, campaignId, characterId, otherId, propose } = await twoPlayers(on.admin);
  const terms = { name: "Debt", amount: 5_000, everyDays: 1, times: 9 };
  const { standingOrder } = await gm.must("createStandingOrder", {
    ...terms,
    campaignId,
    fromOwnerId: characterId,
    toOwnerId: otherId,
  });
  const ending = { endStandingOrder: { standingOrderId: standingOrder.id } };
  const pardon = await propose([ending], { toCharacterId: otherId });
  await gm.must("passTime", { campaignId, days: 3 });
  expect(await other.refusalCodes("answerProposal", accept(pardon))).toEqual(["STALE"]);

  const item = { name: "Moon Rod", rarity: "COMMON", category: "ROD" };
  await gm.must("saveMagicItem", { campaignId, item });
  const purchase = await propose([
    { buyItem: { ownerId: characterId, item: { name: item.name }, price: 10 } },
  ]);
  await gm.must("saveMagicItem", { campaignId, item: { ...item, rarity: "RARE" } });
  expect(await gm.refusalCodes("answerProposal", accept(purchase))).toEqual(["STALE"]);
});
