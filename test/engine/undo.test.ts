import { afterAll, describe, expect, it } from "vitest";
import { verifyCampaigns } from "../../src/engine/verify/verify.js";
import { openSession } from "../interchange/archive/support.js";
import { useServer } from "../support/api.js";
import { HATTER, openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

afterAll(async () => {
  const session = await openSession(on.server.location);
  const verifications = await verifyCampaigns(session).finally(() => session.db.close());
  expect(verifications.flatMap(({ discrepancies }) => discrepancies)).toEqual([]);
});

describe("undoing an edit", () => {
  it("puts a sheet back, whatever gold has moved since", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const { event } = await gm.must("updateCharacter", {
      characterId,
      name: "Milliner",
      spells: [],
    });
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });
    await gm.must("undoEvent", { eventId: event.id });
    expect(await gm.get("character", characterId, "name spells")).toEqual({
      name: "Hatter",
      spells: HATTER.spells,
    });
  });

  it("puts the house rules back, newest first", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const setRefund = async (cancelRefundPercent: number) =>
      (await gm.must("updateCampaign", { campaignId, houseRules: { cancelRefundPercent } })).event
        .id;
    const [, second, third] = [await setRefund(10), await setRefund(20), await setRefund(30)];
    await gm.must("updateCampaign", { campaignId, name: "Renamed" });
    expect(await gm.refusalCodes("undoEvent", { eventId: second })).toEqual(["WRONG_STATE"]);
    for (const eventId of [third, second]) await gm.must("undoEvent", { eventId });
    expect(await gm.get("campaign", campaignId, "name houseRules { cancelRefundPercent }")).toEqual(
      {
        name: "Renamed",
        houseRules: { cancelRefundPercent: 10 },
      },
    );
  });

  it("brings back a spell that was removed or replaced, and removes one that was new", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const spell = { name: "Tide Lash", level: 1, school: "EVOCATION" };
    const steps = [
      await gm.must("saveSpell", { campaignId, spell }),
      await gm.must("saveSpell", { campaignId, spell: { ...spell, level: 2 } }),
      await gm.must("removeSpell", { campaignId, name: "tide lash" }),
    ];
    const found = [];
    for (const { event } of steps.toReversed()) {
      await gm.must("undoEvent", { eventId: event.id });
      const { spells } = await gm.ask(
        `{ spells(campaignId: "${campaignId}", filter: { name: "Tide Lash" }) { nodes { level } } }`,
      );
      found.push(spells.nodes);
    }
    expect(found).toEqual([[{ level: 2 }], [{ level: 1 }], []]);
  });

  it("shows a character again, with its history", async () => {
    const { gm, characterId, start, playerOf } = await openTable(on.admin);
    const [{ eventId }, onlooker] = [await start(), await playerOf()];
    const { event } = await gm.must("hideCharacter", { characterId });
    expect(await onlooker.get("event", eventId, "id")).toBeNull();
    await gm.must("undoEvent", { eventId: event.id });
    expect(await onlooker.get("event", eventId, "id")).toEqual({ id: eventId });
  });
});

describe("undoing a batch", () => {
  it("takes all of it by any of its events, and puts away what it made", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin, {
      sheet: { trapmakingBonus: 15 },
    });
    const changes = [
      { createCharacter: { campaignId, ...HATTER, name: "Squire" } },
      { transferGold: { fromOwnerId: "$0", toOwnerId: characterId, amount: 900 } },
      { createTrap: { campaignId, design: SPEAR } },
      { startTrapProject: { characterId, trapId: "$2" } },
    ];
    const { events } = await gm.must("applyChanges", { campaignId, changes });
    const { event } = await gm.must(
      "undoEvent",
      { eventId: events[1].id },
      "event { undoes { id } batch { undoes { id } } }",
    );
    expect(event).toMatchObject({
      undoes: events[1],
      batch: events.toReversed().map((undoes: object) => ({ undoes })),
    });
    expect(await gm.balance(characterId)).toBe(100_000);
    expect(
      await gm.get("campaign", campaignId, "characters { nodes { name } } traps { nodes { id } }"),
    ).toEqual({
      characters: { nodes: [{ name: "Hatter" }] },
      traps: { nodes: [] },
    });
  });
});

describe("what stands in the way of an undo", () => {
  async function setScene() {
    const table = await openTable(on.admin);
    const { gm, campaignId, characterId: ownerId } = table;
    const { projectId, eventId } = await table.start(SCARF);
    const changes = [
      { grantGold: { ownerId, amount: 7 } },
      { logDowntime: { projectId, days: 2 } },
    ];
    const { events } = await gm.must(
      "applyChanges",
      { campaignId, changes },
      "events { items { id } }",
    );
    const bystander = await gm.must("spendGold", { ownerId, amount: 1 });
    const sale = await gm.must("sellItem", { itemId: events[1].items[0].id, price: 100 });
    return {
      ...table,
      projectId,
      eventId,
      bystander,
      blockers: [sale.event.id, events[1].id, events[0].id],
    };
  }

  it("is listed newest first, with whole batches, for the GM alone", async () => {
    const { gm, eventId, blockers, characterId, playerOf } = await setScene();
    expect(await gm.get("event", eventId, "undoBlockers { id }")).toEqual({
      undoBlockers: blockers.map((id) => ({ id })),
    });
    const player = await playerOf(characterId);
    await expect(player.get("event", eventId, "undoBlockers { id }")).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  });

  it("goes with it in a cascade, and nothing else does", async () => {
    const { gm, eventId, projectId, characterId } = await setScene();
    expect(await gm.refusalCodes("undoEvent", { eventId })).toEqual(["WRONG_STATE"]);
    await gm.must("undoEvent", { eventId, cascade: true });
    expect(await gm.get("project", projectId, "status")).toEqual({ status: "VOIDED" });
    expect(await gm.balance(characterId)).toBe(99_900);
  });

  it("stays if any of a cascade is refused", async () => {
    const { gm, eventId, blockers, characterId: ownerId } = await setScene();
    await gm.must("spendGold", { ownerId, amount: `${await gm.balance(ownerId)} cp` });
    expect(await gm.refusalCodes("undoEvent", { eventId, cascade: true })).toEqual([
      "INSUFFICIENT_GOLD",
    ]);
    expect((await gm.get("event", eventId, "undoBlockers { id }")).undoBlockers).toHaveLength(
      blockers.length,
    );
  });
});
