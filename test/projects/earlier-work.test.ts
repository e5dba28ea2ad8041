import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF } from "../support/table.js";

const running = useServer();

const PROGRESS = "status daysDone daysRemaining paid { cp }";
const open = (sheet = {}) =>
  openTable(running.admin, { sheet, houseRules: { downtimeMode: "BANKED" } });

it("brings in a half-made hat with no gold or banked days, and undoes it as one", async () => {
  const { gm, campaignId, start } = await open({ startingGold: 0 });
  const { projectId, eventId } = await start(HAT, { daysDone: 6, alreadyPaid: true });
  expect(await gm.get("project", projectId, PROGRESS)).toEqual({
    status: "IN_PROGRESS",
    daysDone: 6,
    daysRemaining: 4,
    paid: { cp: 0 },
  });
  await expectSound(running.server.location, campaignId);
  await gm.must("undoEvent", { eventId });
  expect(await gm.get("project", projectId, "status daysDone")).toEqual({
    status: "VOIDED",
    daysDone: 0,
  });
  await expectSound(running.server.location, campaignId);
});

it("charges for days done unless they were paid for, and refunds only what it took", async () => {
  const { gm, characterId, start } = await open();
  await start(HAT, { daysDone: 1 });
  await gm.must("cancelProject", {
    projectId: (await start(HAT, { alreadyPaid: true })).projectId,
  });
  expect(await gm.balance(characterId)).toBe(67_500);
});

it("finishes a trap that was begun elsewhere", async () => {
  const { gm, campaignId, characterId, addTrap } = await open({
    startingGold: 0,
    trapmakingBonus: 10,
  });
  const trapId = await addTrap();
  const { project } = await gm.must("startTrapProject", {
    characterId,
    trapId,
    daysDone: 1,
    alreadyPaid: true,
  });
  await gm.must("grantDowntime", { characterIds: [characterId], days: 1 });
  await gm.must("logDowntime", { projectId: project.id, days: 1 });
  expect(await gm.get("trap", trapId, "status")).toEqual({ status: "ARMED" });
  await expectSound(running.server.location, campaignId);
});

it.each([-1, 10, 11])("refuses %i days done of 10, and takes nothing", async (daysDone) => {
  const { gm, characterId } = await open();
  expect(
    await gm.refusal("startItemProject", { characterId, design: HAT, daysDone }),
  ).toMatchObject([{ code: "INVALID_INPUT", path: ["daysDone"] }]);
  expect(await gm.balance(characterId)).toBe(100_000);
});

it("is the GM's alone, though a player's form may send the defaults", async () => {
  const { characterId, playerOf } = await open();
  const player = await playerOf(characterId);
  const input = { characterId, design: SCARF };
  for (const claim of [{ daysDone: 1 }, { alreadyPaid: true }]) {
    await expect(player.attempt("startItemProject", { ...input, ...claim })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  }
  await player.must("startItemProject", { ...input, daysDone: 0, alreadyPaid: false });
});
