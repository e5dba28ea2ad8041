// Passing time under splits, undo, races and crashes.
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { TOOLS } from "../../src/rules/characters/tools.js";
import { LIFESTYLES } from "../../src/rules/time/lifestyles.js";
import { type Api, useServer } from "../support/api.js";
import { createTestDatabase } from "../support/database.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF, SPEAR } from "../support/table.js";
import { createOrder, pass, startActivity } from "../support/time.js";
import { inParallel, serveOn } from "./processes.js";

const on = useServer();

const STANDING = `day treasury { balance { cp } } standingOrders { nodes { id nextDay owed { cp } } }
  characters { nodes { downtimeDays proficiencies { tool } purse { balance { cp } }
  items { nodes { name } }
  projects { nodes { name status daysDone finishesOn traps { status } } } } }`;

/** What was finished in one call has no order among itself. */
async function standingOf(gm: Api, campaignId: string) {
  const standing = await gm.get("campaign", campaignId, STANDING);
  for (const { items, proficiencies } of standing.characters.nodes) {
    items.nodes.sort((a: any, b: any) => a.name.localeCompare(b.name));
    proficiencies.sort((a: any, b: any) => a.tool.localeCompare(b.tool));
  }
  return standing;
}

const coins = fc.nat(300).map((cp) => `${cp} cp`);
const anyActivity = fc.record({
  days: fc.integer({ min: 1, max: 20 }),
  costPerDay: coins,
  incomePerDay: coins,
  trains: fc.constantFrom(null, ...TOOLS.slice(0, 2)),
});
const anyCharacter = fc.record({
  goldLeft: fc.nat(30),
  lifestyle: fc.constantFrom(null, ...LIFESTYLES),
  work: fc.array(
    fc.oneof(fc.constantFrom("HAT" as const, "SCARF" as const, "TRAP" as const), anyActivity),
    { maxLength: 4 },
  ),
  assistsLast: fc.boolean(),
  orders: fc.array(
    fc.record({
      ends: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2, maxLength: 2 }),
      amount: fc.integer({ min: 1, max: 12 }),
      everyDays: fc.integer({ min: 1, max: 5 }),
      times: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
    }),
    { maxLength: 3 },
  ),
});
const anyTable = fc.record({
  houseRules: fc.record({
    downtimeMode: fc.constantFrom("OPEN", "BANKED"),
    workdaysPerWeek: fc.integer({ min: 1, max: 7 }),
  }),
  characters: fc.array(anyCharacter, { minLength: 2, maxLength: 3 }),
});

async function setTable({
  houseRules,
  characters,
}: typeof anyTable extends fc.Arbitrary<infer Table> ? Table : never) {
  const { gm, campaignId, addCharacter, addTrap } = await openTable(on.admin, { houseRules });
  let lastMade: string | undefined;
  const ownerIds = [campaignId, null];
  for (const { goldLeft, lifestyle, work, assistsLast, orders } of characters) {
    const characterId = await addCharacter({ startingGold: 9_000, trapmakingBonus: 15 });
    if (assistsLast && lastMade) await gm.must("joinProject", { projectId: lastMade, characterId });
    lastMade = undefined;
    ownerIds.unshift(characterId);
    for (const { ends, ...terms } of orders) {
      const [fromOwnerId = null, toOwnerId = null] = ends.map((index) => ownerIds[index]);
      if (fromOwnerId !== toOwnerId)
        await createOrder(gm, { campaignId, fromOwnerId, toOwnerId, ...terms });
    }
    for (const each of work) {
      if (typeof each === "object") {
        await startActivity(gm, { characterId, ...each });
        continue;
      }
      const { project } = await (each === "TRAP"
        ? gm.must("startTrapProject", { characterId, trapId: await addTrap(SPEAR) })
        : gm.must("startItemProject", { characterId, design: { HAT, SCARF }[each] }));
      lastMade = project.id;
    }
    await gm.must("planDowntime", { characterId, lifestyle });
    await gm.must("spendGold", {
      ownerId: characterId,
      amount: (await gm.balance(characterId)) / 100 - goldLeft,
    });
  }
  return { gm, campaignId };
}

it(
  "ends the same in any pieces, and an undo restores everything",
  { timeout: 300_000 },
  async () => {
    const anyPieces = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(anyTable, anyPieces, async (table, pieces) => {
        const { gm, campaignId } = await setTable(table);
        const before = await standingOf(gm, campaignId);
        const whole = await pass(
          gm,
          campaignId,
          pieces.reduce((total, days) => total + days),
        );
        const after = await standingOf(gm, campaignId);
        await gm.must("undoEvent", { eventId: whole.event.id });
        expect(await standingOf(gm, campaignId)).toEqual(before);

        const eventIds = [];
        for (const days of pieces) eventIds.push((await pass(gm, campaignId, days)).event.id);
        expect(await standingOf(gm, campaignId)).toEqual(after);
        await gm.must("undoEvent", { eventId: eventIds[0], cascade: true });
        expect(await standingOf(gm, campaignId)).toEqual(before);
        await expectSound(on.server.location, campaignId);
      }),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
  },
);

/** A table whose character nets 3 gp a week, so that its purse tells how many have passed. */
async function openWeeklyTable(admin: Api) {
  const { gm, campaignId, characterId } = await openTable(admin);
  const projectId = await startActivity(gm, { characterId, days: 99_999, incomePerDay: 2 });
  await gm.must("planDowntime", { characterId, lifestyle: "MODEST" });
  const weeksPassed = async (api: Api) => {
    const weeks = (await api.get("campaign", campaignId, "day")).day / 7;
    expect(await api.balance(characterId)).toBe(100_000 + 300 * weeks);
    expect(await api.get("project", projectId, "daysDone")).toEqual({ daysDone: 5 * weeks });
    return weeks;
  };
  return { campaignId, weeksPassed };
}

it("passes twice for two GMs at once, and once for one key", { timeout: 300_000 }, async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  const servers = await Promise.all([serveOn(location), serveOn(location)]);
  const { campaignId, weeksPassed } = await openWeeklyTable(servers[0].admin);
  const pressAtOnce = (more = {}) =>
    Promise.all(servers.map(({ admin }) => pass(admin, campaignId, 7, more)));
  for (let round = 1; round <= 10; round++) {
    await pressAtOnce();
    const [one, other] = await pressAtOnce({ idempotencyKey: `round ${round}` });
    expect(one).toEqual(other);
    expect(await weeksPassed(servers[1].admin)).toBe(3 * round);
  }
  await expectSound(location, campaignId);
});

it("leaves all of a week or none after a SIGKILL", { timeout: 300_000 }, async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  let server = await serveOn(location);
  const { campaignId, weeksPassed } = await openWeeklyTable(server.admin);
  const KEYS_A_ROUND = 20;
  for (let round = 0; round < 4; round++) {
    const passWeek = (index: number) =>
      pass(server.admin, campaignId, 7, { idempotencyKey: `${round} ${index}` });
    let acknowledged = 0;
    await inParallel(8, KEYS_A_ROUND, async (index) => {
      const wasAnswered = await passWeek(index).then(
        () => true,
        () => false,
      );
      if (wasAnswered && ++acknowledged === 3 + round) await server.stop("SIGKILL");
    });
    expect(acknowledged).toBeLessThan(KEYS_A_ROUND);
    server = await serveOn(location);
    expect(await weeksPassed(server.admin)).toBeGreaterThanOrEqual(
      round * KEYS_A_ROUND + acknowledged,
    );
    await inParallel(8, KEYS_A_ROUND, passWeek);
    expect(await weeksPassed(server.admin)).toBe((round + 1) * KEYS_A_ROUND);
  }
  await expectSound(location, campaignId);
});
