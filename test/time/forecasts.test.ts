import fc from "fast-check";
import { expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF, SPEAR } from "../support/table.js";
import { createOrder, pass, startActivity } from "../support/time.js";

const on = useServer();

const FORECAST = `forecast(characterId: $characterId) {
  shortfall { gp } affordableOn finishesOn affordableDate finishDate }`;

async function forecastOf(api: Api, characterId: string, design: object = HAT) {
  const query = `query ($characterId: ID!, $design: ItemDesignInput!) {
    quoteItem(design: $design) { quote { ${FORECAST} } } }`;
  return (await api.ask(query, { characterId, design })).quoteItem.quote.forecast;
}

it("gives the shortfall, the days and their dates, but only for one who could make it", async () => {
  const table = await openTable(on.admin, { sheet: { startingGold: 300 } });
  const { gm, campaignId, characterId } = table;
  const today = { year: 9, month: 1, day: 10 };
  await gm.must("setCalendar", { campaignId, months: [{ name: "Thaw", days: 30 }], today });
  await startActivity(gm, { characterId, days: 100, incomePerDay: 5 });
  expect(await forecastOf(gm, characterId)).toEqual({
    ...{ shortfall: { gp: 25 }, affordableOn: 5, finishesOn: 19 },
    ...{ affordableDate: "15 Thaw 9", finishDate: "29 Thaw 9" },
  });
  expect(await forecastOf(gm, await table.addCharacter({ spells: [] }))).toBeNull();
});

it("goes by what the caller may see", async () => {
  const table = await openTable(on.admin, { sheet: { startingGold: 300 } });
  const { gm, campaignId, characterId } = table;
  const patronId = await table.addCharacter({ hidden: true });
  const gift = { fromOwnerId: patronId, toOwnerId: characterId, amount: 25, everyDays: 3 };
  await createOrder(gm, { campaignId, ...gift });
  const player = await table.playerOf(characterId);
  expect(await forecastOf(gm, characterId)).toMatchObject({ affordableOn: 3 });
  expect(await forecastOf(player, characterId)).toMatchObject({ affordableOn: null });
  expect(await forecastOf(player, patronId)).toBeNull();
});

it("costs more for each standing order that can reach the crafter, and for no other", async () => {
  const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
  const query = `query ($characterId: ID!, $design: ItemDesignInput!) {
    quoteItem(design: $design) { quote { ${Array.from({ length: 80 }, (_, n) => `a${n}: forecast(characterId: $characterId) { finishesOn }`).join(" ")} } } }`;
  const addOrders = (toOwnerId: string) => {
    const order = { campaignId, name: "Rent", toOwnerId, amount: 1, everyDays: 1 };
    const changes = Array.from({ length: 100 }, () => ({ createStandingOrder: order }));
    return gm.must("applyChanges", { campaignId, changes });
  };
  await addOrders(await addCharacter({}));
  await gm.ask(query, { characterId, design: HAT });
  await addOrders(characterId);
  await expect(gm.ask(query, { characterId, design: HAT })).rejects.toThrow("costs more than");
});

it("prices a trap, and a group, at what the builder pays", async () => {
  const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin, {
    houseRules: { trapRuleset: "SRD_35" },
    sheet: { startingGold: 0, trapmakingBonus: 15 },
  });
  await createOrder(gm, { campaignId, toOwnerId: characterId, amount: 9_000, everyDays: 7 });
  const quote = `quote { upfrontCost { gp } days ${FORECAST} }`;
  const query = `query ($characterId: ID!, $campaignId: ID, $design: TrapDesignInput!) {
    quoteTrap(design: $design, campaignId: $campaignId) { ${quote} }
    quoteTrapGroup(parts: [$design, $design], link: DEPENDENT, campaignId: $campaignId) { ${quote} } }`;
  const answer = await gm.ask(query, { characterId, campaignId, design: SPEAR });
  for (const { quote } of Object.values<any>(answer)) {
    const finishesOn = 7 + (quote.days / 5) * 7 - 2;
    const expected = { shortfall: quote.upfrontCost, affordableOn: 7, finishesOn };
    expect(quote.forecast).toMatchObject(expected);
  }
  const novice = await addCharacter({ trapmakingBonus: 2 });
  const { quoteTrap } = await gm.ask(query, { characterId: novice, campaignId, design: SPEAR });
  expect(quoteTrap.quote.forecast).toMatchObject({ affordableOn: 0, finishesOn: null });
});

it("forecasts a repair by its own price and days", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin, {
    houseRules: { trapRuleset: "SRD_35", workdaysPerWeek: 7 },
    sheet: { startingGold: 0, trapmakingBonus: 15 },
  });
  await createOrder(gm, { campaignId, toOwnerId: characterId, amount: 9_000, everyDays: 7 });
  const query = `query ($characterId: ID!, $campaignId: ID, $design: TrapDesignInput!) {
    quoteTrap(design: $design, campaignId: $campaignId) { quote { repair { cost { gp } days }
      repairForecast(characterId: $characterId) { shortfall { gp } finishesOn } } } }`;
  const { quoteTrap } = await gm.ask(query, { characterId, campaignId, design: SPEAR });
  const { repair, repairForecast } = quoteTrap.quote;
  expect(repairForecast).toEqual({ shortfall: repair.cost, finishesOn: 7 + Number(repair.days) });
});

it("is true when the days are then passed", async () => {
  const anyOrder = fc.record({
    ends: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2, maxLength: 2 }),
    amount: fc.integer({ min: 1, max: 40 }),
    everyDays: fc.integer({ min: 1, max: 9 }),
    times: fc.option(fc.integer({ min: 1, max: 4 })),
  });
  const anyWage = fc.integer({ min: 9, max: 30 });
  let hadToSave = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyOrder, { maxLength: 5 }),
      anyWage,
      async (orders, incomePerDay) => {
        const table = await openTable(on.admin, { sheet: { startingGold: 20 } });
        const { gm, campaignId, characterId } = table;
        const owners = [
          characterId,
          await table.addCharacter({ startingGold: 50 }),
          campaignId,
          null,
        ];
        await startActivity(gm, { characterId, days: 500, costPerDay: 1, incomePerDay });
        await gm.must("planDowntime", { characterId, lifestyle: "MODEST" });
        for (const { ends, ...terms } of orders) {
          const [fromOwnerId, toOwnerId] = ends.map((index) => owners[index]);
          await createOrder(gm, { campaignId, fromOwnerId, toOwnerId, ...terms });
        }
        const { affordableOn, finishesOn } = await forecastOf(gm, characterId, SCARF);
        await pass(gm, campaignId, (affordableOn ?? 3_651) - 1);
        expect(await gm.balance(characterId)).toBeLessThan(12_500);
        if (affordableOn !== null) {
          hadToSave += 1;
          await pass(gm, campaignId, 1);
          const { projectId } = await table.start(SCARF);
          await gm.must("planDowntime", { characterId, projectIds: [projectId] });
          const statusAfter = async (days: number) => {
            await pass(gm, campaignId, days);
            return (await gm.get("project", projectId, "status")).status;
          };
          expect(await statusAfter(finishesOn - affordableOn - 1)).toBe("IN_PROGRESS");
          expect(await statusAfter(1)).toBe("COMPLETED");
        }
        await expectSound(on.server.location, campaignId);
      },
    ),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
  expect(hadToSave).toBeGreaterThan(4);
});
