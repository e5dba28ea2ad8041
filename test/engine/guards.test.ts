// What the default settings must keep: secrets that travel with things, and room for everyone.
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { crawl } from "../support/crawl.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF } from "../support/table.js";

const on = useServer();

async function watchedTable() {
  const table = await openTable(on.admin);
  const { campaignId, characterId } = table;
  const player = await table.playerOf(characterId);
  const values = {
    characterId: `"${characterId}"`,
    campaignId: `"${campaignId}"`,
    location: '"x"',
  };
  const seenBy = async (api = player) => {
    const csv = await fetch(new URL(`/campaigns/${campaignId}/inventory.csv`, api.url), {
      headers: api.headers,
    });
    return (await csv.text()) + (await crawl(api, [campaignId], values));
  };
  return {
    ...table,
    player,
    seenBy,
    spyId: await table.addCharacter({ name: "Spy", hidden: true }),
  };
}

describe("what a hidden character made or held", () => {
  it("names no workshop, supply or earlier name, whether it is delivered or handed over", async () => {
    const { gm, campaignId, characterId, spyId, seenBy } = await watchedTable();
    await gm.must("saveWorkshop", {
      campaignId,
      name: "Zloom",
      costPercent: 50,
      characterIds: [spyId],
    });
    const grant = async (item: object) =>
      (await gm.must("grantItem", { ownerId: spyId, item })).item.id;
    const design = {
      ...SCARF,
      name: "Zplan",
      savedWorkshop: "Zloom",
      ingredients: [{ name: "Zhair" }],
    };
    const start = async () => {
      const supplies = [{ itemId: await grant({ name: "Zhair" }) }];
      const order = { characterId: spyId, forOwnerId: characterId, design, supplies };
      const projectId = (await gm.must("startItemProject", order)).project.id;
      await gm.must("renameProject", { projectId, name: "Plain scarf" });
      return projectId;
    };
    await gm.must("logDowntime", { projectId: await start(), days: 99 });
    await gm.must("handOverProject", { projectId: await start(), characterId });
    const itemId = await grant({ name: "Zeye" });
    await gm.must("updateItem", { itemId, name: "Glass bead" });
    await gm.must("giveItem", { itemId, toOwnerId: characterId });
    await gm.must("createRecipe", { campaignId, design });

    const seen = await seenBy();
    expect(seen).toContain("Plain scarf");
    expect(seen.match(/.{40}Z(loom|plan|hair|eye)/g)).toBeNull();
    expect(await seenBy(gm)).toContain("Zloom: 50% of the gold");
    await expectSound(on.server.location, campaignId);
  });

  it("is still the catalogue's thing under a new name", async () => {
    const { gm, characterId: ownerId } = await openTable(on.admin);
    const itemId = (await gm.must("grantItem", { ownerId, item: { name: "Longsword" } })).item.id;
    const { item } = await gm.must(
      "updateItem",
      { itemId, name: "Fang" },
      "item { quote { designJson } }",
    );
    expect(item.quote.designJson).toMatchObject({ base: { name: "Longsword" } });
  });
});

describe("the memo of several changes", () => {
  const memos = async (api: any, campaignId: string) => {
    const { events } = await api.get(
      "campaign",
      campaignId,
      'events(filter: { search: "plot" }) { nodes { kind } }',
    );
    return events.nodes.map(({ kind }: any) => kind);
  };
  const grant = (ownerId: string) => ({ grantGold: { ownerId, amount: 1 } });

  it("goes to each where none is secret", async () => {
    const { gm, player, campaignId, characterId } = await watchedTable();
    await gm.must("applyChanges", {
      campaignId,
      memo: "A plot",
      changes: [grant(characterId), grant(campaignId)],
    });
    expect(await memos(player, campaignId)).toEqual(["GOLD_GRANTED", "GOLD_GRANTED"]);
  });

  it("is as secret as the most secret, and so is that of their undo", async () => {
    const { gm, player, campaignId, characterId, spyId } = await watchedTable();
    const changes = [grant(characterId), grant(spyId)];
    const { event } = await gm.must("applyChanges", { campaignId, memo: "A plot", changes });
    await gm.must("undoEvent", { eventId: event.id, memo: "No plot" });
    expect(await memos(player, campaignId)).toEqual([]);
    expect(await memos(gm, campaignId)).toEqual(["UNDO", "GOLD_GRANTED"]);
  });

  it("is kept for the GM where the changes are secret from different players", async () => {
    const { gm, campaignId, spyId, addCharacter, playerOf } = await watchedTable();
    const changes = [grant(spyId), grant(await addCharacter({ hidden: true }))];
    await gm.must("applyChanges", { campaignId, memo: "A plot", changes });
    expect(await memos(await playerOf(spyId), campaignId)).toEqual([]);
    expect(await memos(gm, campaignId)).toEqual(["BATCH_NOTED"]);
    await expectSound(on.server.location, campaignId);
  });
});

describe("a commission that was paid for elsewhere", () => {
  it("stores no fee", async () => {
    const { campaignId, start } = await openTable(on.admin);
    await start(HAT, { payerId: campaignId, fee: 2, alreadyPaid: true });
    await expectSound(on.server.location, campaignId);
  });
});
