import { assertInputObjectType } from "graphql";
import { describe, expect, it } from "vitest";
import { schema, useServer } from "../support/api.js";
import { HATTER, openTable, SCARF, SPEAR, type Table } from "../support/table.js";

const on = useServer();

const eventCount = async ({ gm, campaignId }: Table) =>
  (await gm.get("campaign", campaignId, "events(first: 200) { nodes { id } }")).events.nodes.length;

it("has a change for each mutation but those on seats, proposals, webhooks and on a campaign as a whole", () => {
  const changes = assertInputObjectType(schema.getType("ChangeInput")).getFields();
  const mutations = Object.keys(schema.getMutationType()?.getFields() ?? {});
  expect(mutations.filter((name) => !(name in changes)).sort()).toEqual([
    "answerProposal",
    "applyChanges",
    "archiveCampaign",
    "createAccessToken",
    "createCampaign",
    "createProposal",
    "createSignInCode",
    "createWebhook",
    "deleteCampaign",
    "deleteWebhook",
    "revokeAccessToken",
    "settleRequest",
    "signIn",
    "updateAccessToken",
    "withdrawProposal",
  ]);
});

describe("a batch", () => {
  it("applies its changes in order, and gives its notes to each that has none", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const changes = [
      { grantGold: { ownerId, amount: 500 } },
      { spendGold: { ownerId, amount: 1_500, memo: "A horse" } },
    ];
    const { event, events, summaries } = await gm.must(
      "applyChanges",
      { campaignId, changes, memo: "Market day" },
      "events { memo batch { id } }",
    );
    expect(summaries).toEqual(["Hatter received 500 gp.", "Hatter spent 1,500 gp."]);
    const batch = [{ id: event.id }, { id: events[1].id }];
    expect(events).toMatchObject([
      { memo: "Market day", batch },
      { memo: "A horse", batch },
    ]);
    expect(await gm.balance(ownerId)).toBe(0);
  });

  it.each([false, true])("is refused whole, naming the change (dry run: %s)", async (dryRun) => {
    const table = await openTable(on.admin);
    const { gm, campaignId, characterId: ownerId } = table;
    const before = await eventCount(table);
    const spend = { spendGold: { ownerId, amount: 600 } };
    expect(
      await gm.attempt("applyChanges", { campaignId, changes: [spend, spend], dryRun }),
    ).toMatchObject({
      problems: [
        {
          code: "INSUFFICIENT_GOLD",
          path: ["changes", "1", "spendGold", "amount"],
          shortfall: 20_000,
        },
      ],
      events: [],
    });
    expect([await gm.balance(ownerId), await eventCount(table)]).toEqual([100_000, before]);
  });

  it("uses its key once, and not in a dry run", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const spend = { spendGold: { ownerId, amount: 1 } };
    const input = { campaignId, changes: [spend, spend], idempotencyKey: "ale" };
    const trial = await gm.must("applyChanges", { ...input, dryRun: true });
    expect(trial).toMatchObject({ event: null, events: [] });
    const [first, repeat] = await Promise.all([
      gm.must("applyChanges", input),
      gm.must("applyChanges", input),
    ]);
    expect(repeat).toEqual(first);
    expect(first.summaries).toEqual(trial.summaries);
    expect(await gm.balance(ownerId)).toBe(99_800);
    expect(await gm.refusalCodes("applyChanges", { ...input, changes: [spend] })).toEqual([
      "IDEMPOTENCY_CONFLICT",
    ]);
  });

  it("holds 1 to 100 changes, each of one kind, in one campaign, with no key of its own", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const spendGold = { ownerId, amount: 1 };
    const refusal = (changes: object[]) =>
      on.admin.refusalCodes("applyChanges", { campaignId, changes });
    await gm.must("applyChanges", { campaignId, changes: Array(100).fill({ spendGold }) });
    expect(await refusal(Array(101).fill({ spendGold }))).toEqual(["INVALID_INPUT"]);
    expect(await refusal([])).toEqual(["INVALID_INPUT"]);
    expect(await refusal([{ spendGold: { ...spendGold, idempotencyKey: "own" } }])).toEqual([
      "INVALID_INPUT",
    ]);
    const elsewhere = await openTable(on.admin);
    expect(
      await refusal([{ spendGold: { ...spendGold, ownerId: elsewhere.characterId } }]),
    ).toEqual(["NOT_FOUND"]);
    expect(
      await refusal([{ createRecipe: { campaignId: elsewhere.campaignId, design: SCARF } }]),
    ).toEqual(["NOT_FOUND"]);
    for (const change of [{}, { spendGold, grantGold: spendGold }]) {
      await expect(refusal([change])).rejects.toMatchObject({ code: "BAD_USER_INPUT" });
    }
    expect(await gm.balance(ownerId)).toBe(90_000);
  });

  it("changes nothing in a campaign that its own undo has archived", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    await gm.must("archiveCampaign", { campaignId });
    const { event } = await gm.must("archiveCampaign", { campaignId, archived: false });
    const changes = [{ undoEvent: { eventId: event.id } }, { spendGold: { ownerId, amount: 1 } }];
    expect(await gm.refusalCodes("applyChanges", { campaignId, changes })).toEqual(["WRONG_STATE"]);
  });
});

describe("a reference to an earlier change", () => {
  it("saves a trap and pays for it, or does neither", async () => {
    const { gm, campaignId, characterId, playerOf } = await openTable(on.admin, {
      sheet: { trapmakingBonus: 15, startingGold: 600 },
    });
    const player = await playerOf(characterId);
    const changes = [
      { createTrap: { campaignId, designerId: characterId, design: SPEAR } },
      { startTrapProject: { characterId, trapId: "$0" } },
    ];
    await player.must("applyChanges", { campaignId, changes });
    expect(await player.refusalCodes("applyChanges", { campaignId, changes })).toEqual([
      "INSUFFICIENT_GOLD",
    ]);
    const { traps } = await gm.get("campaign", campaignId, "traps { nodes { status } }");
    expect(traps.nodes).toEqual([{ status: "UNDER_CONSTRUCTION" }]);
  });

  it("takes the id that its field asks for, and leaves other text alone", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const changes = [
      { createCharacter: { campaignId, ...HATTER } },
      { grantDowntime: { characterIds: ["$0"], days: 2, memo: "$0" } },
      { startItemProject: { characterId: "$0", design: SCARF } },
      { logDowntime: { projectId: "$2", days: 2 } },
      { attuneItem: { itemId: "$3" } },
    ];
    const { events } = await gm.must(
      "applyChanges",
      { campaignId, changes },
      "events { memo items { attuned } }",
    );
    expect(events).toMatchObject([{}, { memo: "$0" }, {}, {}, { items: [{ attuned: true }] }]);
  });

  it("must name an earlier one", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const changes = [{ spendGold: { ownerId: "$0", amount: 1 } }];
    expect(await gm.refusal("applyChanges", { campaignId, changes })).toMatchObject([
      { code: "INVALID_INPUT", path: ["changes", "0", "spendGold", "ownerId"] },
    ]);
  });
});

describe("a player's batch", () => {
  it("has no right that its changes lack singly", async () => {
    const { gm, campaignId, characterId: ownerId, playerOf } = await openTable(on.admin);
    const player = await playerOf(ownerId);
    for (const change of [
      { grantGold: { ownerId, amount: 1 } },
      { spendGold: { ownerId: campaignId, amount: 1 } },
    ]) {
      const changes = [{ spendGold: { ownerId, amount: 1 } }, change];
      await expect(player.attempt("applyChanges", { campaignId, changes })).rejects.toMatchObject({
        code: "FORBIDDEN",
      });
    }
    expect(await gm.balance(ownerId)).toBe(100_000);
  });

  it("acts for a character that it has just created", async () => {
    const { campaignId, playerOf } = await openTable(on.admin);
    const changes = [
      {
        createCharacter: {
          campaignId,
          name: "Squire",
          abilities: {},
          classes: [{ name: "Fighter", level: 1 }],
        },
      },
      { updateCharacter: { characterId: "$0", name: "Knight" } },
    ];
    expect(
      (await (await playerOf()).must("applyChanges", { campaignId, changes })).events,
    ).toHaveLength(2);
  });

  it("tells nothing of an event that is secret from them", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
    const spy = await addCharacter({ name: "The spy", hidden: true });
    const { project } = await gm.must("startItemProject", {
      characterId,
      design: SCARF,
      payerId: spy,
    });
    const player = await playerOf(characterId);
    const changes = [
      { grantGold: { ownerId: spy, amount: 1 } },
      { renameProject: { projectId: project.id, name: "Shawl" } },
    ];
    const { events } = await gm.must("applyChanges", { campaignId, changes });
    expect(await player.get("event", events[1].id, "batch { id }")).toEqual({ batch: [events[1]] });
    const gift = { transferGold: { fromOwnerId: characterId, toOwnerId: spy, amount: 1 } };
    expect(
      await player.refusalCodes("applyChanges", { campaignId, changes: [gift], dryRun: true }),
    ).toEqual(["NOT_FOUND"]);
  });
});
