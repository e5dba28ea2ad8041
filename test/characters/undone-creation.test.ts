import { expect, it } from "vitest";
import { beyondFile } from "../interchange/beyond/characters.js";
import { actorFile, EVOKER_ITEMS, item } from "../interchange/foundry/actors.js";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { HATTER, openTable } from "../support/table.js";

const running = useServer();

const IMPORTS = [
  ["importFoundryActor", actorFile({ items: [...EVOKER_ITEMS, item("loot", "Ruby")] }), 900_050],
  ["importBeyondCharacter", beyondFile(), 3_050],
] as const;
const WEALTH = "character { id purse { balance { cp } } items { totalCount } }";

const seenBy = async (reader: Api, campaignId: string) =>
  JSON.stringify(await reader.get("campaign", campaignId, "events { nodes { summary memo } }"));
const partySize = async (gm: Api, campaignId: string) =>
  (await gm.get("campaign", campaignId, "characters { totalCount }")).characters.totalCount;

it("takes away a character whose creation is undone, even with no gold", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  const { event } = await gm.must("createCharacter", { campaignId, ...HATTER, startingGold: 0 });
  await gm.must("undoEvent", { eventId: event.id });
  expect(await partySize(gm, campaignId)).toBe(1);
  await expectSound(running.server.location, campaignId);
});

it.each(IMPORTS)("makes an undone %s again, whole", async (mutation, json, cp) => {
  const { gm, campaignId } = await openTable(running.admin);
  const load = () => gm.must(mutation, { campaignId, json }, WEALTH);
  const { event } = await load();
  await load();
  await gm.must("undoEvent", { eventId: event.id, cascade: true });
  expect(await partySize(gm, campaignId)).toBe(1);
  expect((await load()).character).toMatchObject({
    purse: { balance: { cp } },
    items: { totalCount: 1 },
  });
  await expectSound(running.server.location, campaignId);
});

it.each(IMPORTS)("brings what a player's %s left out, once", async (mutation, json, cp) => {
  const { gm, campaignId, playerOf } = await openTable(running.admin);
  const player = await playerOf();
  const balanceAfter = async (by: Api) =>
    (await by.must(mutation, { campaignId, json }, WEALTH)).character.purse.balance.cp;
  expect([await balanceAfter(player), await balanceAfter(player)]).toEqual([0, 0]);
  const { event } = await gm.must(mutation, { campaignId, json });
  await gm.must("undoEvent", { eventId: event.id });
  expect([await balanceAfter(gm), await balanceAfter(gm)]).toEqual([cp, cp]);
  await expectSound(running.server.location, campaignId);
});

it.each(IMPORTS)("lets the GM alone hide by %s", async (mutation, json) => {
  const { gm, campaignId, playerOf } = await openTable(running.admin);
  const player = await playerOf();
  const seen = await seenBy(player, campaignId);
  const input = { campaignId, json, hidden: true, memo: "The mole" };
  await expect(player.must(mutation, input)).rejects.toThrow(/GM/);
  const { event } = await gm.must(mutation, input);
  await gm.must(mutation, { campaignId, json });
  await gm.must("undoEvent", { eventId: event.id, cascade: true });
  expect(await seenBy(player, campaignId)).toBe(seen);
  await expectSound(running.server.location, campaignId);
});

it("shows nobody what an undone batch made and hid", async () => {
  const { gm, campaignId, playerOf } = await openTable(running.admin);
  const player = await playerOf();
  const seen = await seenBy(player, campaignId);
  const forge = { campaignId, name: "Black forge", costPercent: 50 };
  const { event } = await gm.must("applyChanges", {
    campaignId,
    changes: [
      { createCharacter: { campaignId, ...HATTER, name: "Traitor", memo: "The mole" } },
      { hideCharacter: { characterId: "$0", hidden: false } },
      { hideCharacter: { characterId: "$0" } },
      { saveWorkshop: forge },
      { saveWorkshop: { ...forge, characterIds: ["$0"] } },
    ],
  });
  await gm.must("undoEvent", { eventId: event.id });
  expect(await seenBy(player, campaignId)).toBe(seen);
  await expectSound(running.server.location, campaignId);
});
