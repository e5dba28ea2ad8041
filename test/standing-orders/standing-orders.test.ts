import { describe, expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";
import { createOrder, pass, startActivity } from "../support/time.js";

const on = useServer();

const ORDER = "name nextDay timesLeft owed { gp } archived";
const REPORTS = "standingOrders { standingOrder { name } paid { gp } owed { gp } }";
const orderOf = (api: Api, id: string) => api.get("node", id, `... on StandingOrder { ${ORDER} }`);
const summariesOf = ({ events }: any) => events.map(({ summary }: any) => summary);

async function namesIn(api: Api, campaignId: string, archived = false) {
  const selection = `standingOrders(archived: ${archived}) { totalCount nodes { name } }`;
  const { totalCount, nodes } = (await api.get("campaign", campaignId, selection)).standingOrders;
  expect(totalCount).toBe(nodes.length);
  return nodes.map(({ name }: any) => name);
}

describe("as time passes", () => {
  it("pays on the road, reports what is owed, and is undone whole", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin, {
      sheet: { startingGold: 30 },
    });
    const terms = { campaignId, fromOwnerId: characterId, amount: 14, everyDays: 7 };
    const id = await createOrder(gm, { ...terms, name: "Wages" });
    const road = { campaignId, days: 28, characterIds: [] };
    const report = [{ standingOrder: { name: "Wages" }, paid: { gp: 28 }, owed: { gp: 28 } }];
    const trial = await gm.must("passTime", { ...road, dryRun: true }, REPORTS);
    expect(trial.standingOrders).toEqual(report);

    const keyed = { ...road, idempotencyKey: "road" };
    const passed = await gm.must("passTime", keyed, `${REPORTS} events { summary }`);
    expect(await gm.must("passTime", keyed, `${REPORTS} events { summary }`)).toEqual(passed);
    expect(passed.standingOrders).toEqual(report);
    expect(summariesOf(passed)[1]).toBe("Wages: 28 gp was paid from Hatter, and 28 gp is owed.");
    expect(await gm.balance(characterId)).toBe(200);
    expect(await orderOf(gm, id)).toMatchObject({ nextDay: 35, owed: { gp: 28 } });

    await gm.must("undoEvent", { eventId: passed.event.id });
    expect(await gm.balance(characterId)).toBe(3_000);
    expect(await orderOf(gm, id)).toMatchObject({ nextDay: 7, owed: { gp: 0 } });
    await expectSound(on.server.location, campaignId);
  });

  it("puts a loan away once it is paid off", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const ends = { fromOwnerId: characterId, toOwnerId: campaignId };
    const terms = { name: "Loan", amount: 35, everyDays: 30, times: 3 };
    const { event, standingOrder } = await gm.must(
      "createStandingOrder",
      { campaignId, ...ends, ...terms },
      "event { summary standingOrder { name } } standingOrder { from { ownerId } to { ownerId } }",
    );
    expect(event).toMatchObject({
      summary: expect.stringMatching(/35 gp from Hatter to .* every 30 days, 3 times/),
      standingOrder: { name: "Loan" },
    });
    expect([standingOrder.from.ownerId, standingOrder.to.ownerId]).toEqual(Object.values(ends));
    expect(summariesOf(await pass(gm, campaignId, 365))[1]).toMatch(/105 gp .* It is paid off\.$/);
    expect(await gm.balance(campaignId)).toBe(10_500);
    expect([await namesIn(gm, campaignId), await namesIn(gm, campaignId, true)]).toEqual([
      [],
      ["Loan"],
    ]);
    expect(
      await gm.refusalCodes("endStandingOrder", { standingOrderId: standingOrder.id }),
    ).toEqual(["WRONG_STATE"]);
  });

  it("writes gold that went round and round in as few events as a week's", async () => {
    const table = await openTable(on.admin, { sheet: { startingGold: 10 } });
    const { gm, campaignId, characterId: one } = table;
    const other = await table.addCharacter({ startingGold: 0 });
    await startActivity(gm, { characterId: other, days: 9_999, costPerDay: 1, incomePerDay: 3 });
    await gm.must("planDowntime", { characterId: one, lifestyle: "SQUALID" });
    const daily = { campaignId, everyDays: 1 };
    await createOrder(gm, { ...daily, fromOwnerId: one, toOwnerId: other, amount: 8 });
    await createOrder(gm, { ...daily, fromOwnerId: other, toOwnerId: one, amount: 9 });
    const [week, decade] = [await pass(gm, campaignId, 7), await pass(gm, campaignId, 3_650)];
    expect(decade.events).toHaveLength(week.events.length);
    const earned = week.reports[1].daysWorked * 200 + decade.reports[1].daysWorked * 200;
    expect((await gm.balance(one)) + (await gm.balance(other))).toBe(1_000 + earned - 36_570);
    await gm.must("undoEvent", { eventId: week.event.id, cascade: true });
    expect([await gm.balance(one), await gm.balance(other)]).toEqual([1_000, 0]);
    await expectSound(on.server.location, campaignId);
  });

  it("owes an archived character, and pays once they are back", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const id = await createOrder(gm, {
      campaignId,
      toOwnerId: characterId,
      amount: 5,
      everyDays: 1,
    });
    await gm.must("archiveCharacter", { characterId });
    await pass(gm, campaignId, 3);
    expect(await orderOf(gm, id)).toMatchObject({ owed: { gp: 15 } });
    await gm.must("archiveCharacter", { characterId, archived: false });
    await pass(gm, campaignId, 1);
    expect(await gm.balance(characterId)).toBe(102_000);
  });

  it("makes up the instalments missed while an ending stood", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const terms = { campaignId, fromOwnerId: characterId, amount: 5, everyDays: 7 };
    const standingOrderId = await createOrder(gm, terms);
    const { event } = await gm.must("endStandingOrder", { standingOrderId });
    await pass(gm, campaignId, 22);
    await gm.must("undoEvent", { eventId: event.id });
    await pass(gm, campaignId, 1);
    expect(await gm.balance(characterId)).toBe(98_500);
    expect(await orderOf(gm, standingOrderId)).toMatchObject({ nextDay: 28 });
  });

  it("pays nothing on an order whose creation was undone, alone or among other changes", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const input = { campaignId, name: "Rent", fromOwnerId: characterId, amount: 5, everyDays: 1 };
    const changes = [{ createStandingOrder: input }, { passTime: { campaignId, days: 3 } }];
    for (const { event } of [
      await gm.must("applyChanges", { campaignId, changes }),
      await gm.must("createStandingOrder", input),
    ].reverse())
      await gm.must("undoEvent", { eventId: event.id });
    await pass(gm, campaignId, 9);
    expect([await gm.balance(characterId), await namesIn(gm, campaignId)]).toEqual([100_000, []]);
    await expectSound(on.server.location, campaignId);
  });
});

describe("a player", () => {
  const forbidden = { code: "FORBIDDEN" };

  it("sets up only the payments that they could make", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    const terms = { campaignId, toOwnerId: characterId, amount: 1, everyDays: 1 };
    for (const fromOwnerId of [null, campaignId, await addCharacter()])
      await expect(createOrder(player, { ...terms, fromOwnerId })).rejects.toMatchObject(forbidden);
    await gm.must("updateCampaign", { campaignId, houseRules: { sharedTreasury: true } });
    await createOrder(player, { ...terms, fromOwnerId: campaignId });
  });

  it("may stop paying, but may not forgive their own debt", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
    const lenderId = await addCharacter();
    const [payer, lender] = [await playerOf(characterId), await playerOf(lenderId)];
    const ends = { campaignId, fromOwnerId: characterId, toOwnerId: lenderId, everyDays: 7 };
    const [wages, loan, arrears] = [
      await createOrder(payer, { ...ends, amount: 1 }),
      await createOrder(payer, { ...ends, amount: 1, times: 9 }),
      await createOrder(payer, { ...ends, amount: 5_000, name: "Ransom" }),
    ];
    await pass(gm, campaignId, 7);
    const end = (api: Api, standingOrderId: string) =>
      api.must("endStandingOrder", { standingOrderId }, "event { summary }");
    await expect(end(await playerOf(), wages)).rejects.toMatchObject(forbidden);
    await end(payer, wages);
    for (const debt of [loan, arrears])
      await expect(end(payer, debt)).rejects.toMatchObject(forbidden);
    await end(lender, loan);
    expect((await end(lender, arrears)).event.summary).toBe(
      "Ransom was ended, and the 5,000 gp owed was forgiven.",
    );
    expect(await orderOf(payer, arrears)).toMatchObject({ nextDay: null, owed: { gp: 0 } });
  });

  it("sees a hidden character's orders, and their events, only with the character", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
    const spyId = await addCharacter({ name: "Spy" });
    const [player, spy] = [await playerOf(characterId), await playerOf(spyId)];
    const terms = { campaignId, name: "Bribe", amount: 1, everyDays: 1 };
    const ids = [
      await createOrder(gm, { ...terms, fromOwnerId: spyId, toOwnerId: characterId }),
      await createOrder(gm, { ...terms, fromOwnerId: campaignId, toOwnerId: spyId }),
    ];
    await pass(gm, campaignId, 1);
    await gm.must("hideCharacter", { characterId: spyId });
    await pass(gm, campaignId, 1);
    const seenBy = async (api: Api) =>
      JSON.stringify([
        await api.get("campaign", campaignId, "events { nodes { summary } }"),
        await namesIn(api, campaignId),
        await Promise.all(ids.map((id) => orderOf(api, id))),
      ]);
    expect(await seenBy(player)).not.toMatch(/Bribe|Spy/);
    expect(await player.refusalCodes("endStandingOrder", { standingOrderId: ids[0] })).toEqual([
      "NOT_FOUND",
    ]);
    expect(await namesIn(spy, campaignId)).toHaveLength(2);
    await gm.must("hideCharacter", { characterId: spyId, hidden: false });
    expect((await seenBy(player)).match(/Bribe/g)).toHaveLength(10);
    await expectSound(on.server.location, campaignId);
  });
});

it("names the field of an order that makes no sense", async () => {
  const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
  const archivedId = await addCharacter();
  await gm.must("archiveCharacter", { characterId: archivedId });
  const input = { campaignId, name: "Rent", fromOwnerId: characterId, amount: 1, everyDays: 7 };
  for (const fault of [
    { name: " " },
    { amount: 0 },
    { amount: 1_000_001 },
    { everyDays: 0 },
    { times: 0 },
    { fromOwnerId: null },
    { toOwnerId: characterId },
    { toOwnerId: archivedId },
    { toOwnerId: `${campaignId}_nobody` },
  ]) {
    const problems = await gm.refusal("createStandingOrder", { ...input, ...fault });
    expect(problems.map(({ path }) => path)).toEqual([Object.keys(fault)]);
  }
});
