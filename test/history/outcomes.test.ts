import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();

const OUTCOME = `summary gold { ownerId ownerName amount { cp } balanceAfter { cp } }
  items { ownerId ownerName itemId name quantity } work { projectId name days completed }`;

const outcomeOf = async ({ event }: any) =>
  (await on.admin.get("event", event.id, `outcome { ${OUTCOME} }`)).outcome;

describe("an event's outcome", () => {
  it("stays as it was after the item is renamed, split, merged and given away", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const buy = () => gm.must("buyItem", { ownerId, item: { name: "Dagger", quantity: 3 } });
    const [first, second] = [await buy(), await buy()];
    const itemId = first.item.id;
    const part = await gm.must("giveItem", { itemId, toOwnerId: campaignId, quantity: 2 });
    const rest = await gm.must("giveItem", { itemId, toOwnerId: campaignId });
    const renaming = await gm.must("updateItem", { itemId: part.item.id, name: "Fang" });

    const gain = { ownerId, itemId, name: "Dagger", quantity: 3 };
    expect(await outcomeOf(first)).toMatchObject({ items: [gain], work: [] });
    expect(await outcomeOf(second)).toMatchObject({
      gold: [{ ownerId, amount: { cp: -600 }, balanceAfter: { cp: 98_800 } }],
      items: [gain],
    });
    const stash = {
      ownerId: campaignId,
      ownerName: "The party",
      itemId: part.item.id,
      name: "Dagger",
    };
    expect((await outcomeOf(part)).items).toMatchObject([
      { ...gain, quantity: -2 },
      { ...stash, quantity: 2 },
    ]);
    expect((await outcomeOf(rest)).items).toMatchObject([
      { ...stash, quantity: 4 },
      { ...gain, quantity: -4 },
    ]);
    expect(await outcomeOf(renaming)).toMatchObject({ gold: [], items: [] });
  });

  it("is the opposite for an undo", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const job = { characterId, name: "Guard duty", days: 2, incomePerDay: 1 };
    const projectId = (await gm.must("startActivity", job)).project.id;
    const logged = await gm.must("logDowntime", { projectId, days: 2 });
    const undone = await gm.must("undoEvent", { eventId: logged.event.id });
    expect(await outcomeOf(logged)).toMatchObject({
      gold: [{ amount: { cp: 200 } }],
      work: [{ projectId, name: "Guard duty", days: 2, completed: true }],
    });
    expect(await outcomeOf(undone)).toMatchObject({
      gold: [{ amount: { cp: -200 }, balanceAfter: { cp: 100_000 } }],
      work: [{ days: -2, completed: false }],
    });
  });
});

describe("a batch's outcomes", () => {
  it("are the same in a dry run, but for the ids of what it creates", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const changes = [
      {
        createCharacter: {
          campaignId,
          name: "Porter",
          classes: [{ name: "Fighter", level: 1 }],
          abilities: {},
          startingGold: 9,
        },
      },
      { buyItem: { ownerId: "$0", payerId: characterId, item: { name: "Dagger" } } },
      { startActivity: { characterId: "$0", name: "Hauling", days: 3, incomePerDay: 1 } },
      { passTime: { campaignId, days: 3 } },
    ];
    const ask = async (dryRun: boolean) =>
      (await gm.must("applyChanges", { campaignId, changes, dryRun }, `outcomes { ${OUTCOME} }`))
        .outcomes;
    const [preview, real] = [await ask(true), await ask(false)];

    expect(real[3]).toMatchObject({
      gold: [{ ownerName: "Porter", amount: { cp: 300 } }],
      work: [{ days: 3, completed: true }],
    });
    expect(real[1].items[0].itemId).toEqual(expect.any(String));
    const withoutNewIds = JSON.stringify(real, (key, value) =>
      key.endsWith("Id") && value !== characterId ? null : value,
    );
    expect(preview).toEqual(JSON.parse(withoutNewIds));
  });
});

it("finds events by what they touched", async () => {
  const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
  const { item } = await gm.must("buyItem", { ownerId, item: { name: "Dagger" } });
  await gm.must("giveItem", { itemId: item.id, toOwnerId: campaignId });
  await gm.must("startActivity", { characterId: ownerId, name: "Study", days: 3 });
  await gm.must("createTrap", {
    campaignId,
    design: { name: "Pit", reflexDc: 20, pit: { depthFeet: 40 } },
  });
  const kinds = async (topic: string) => {
    const { events } = await gm.get(
      "campaign",
      campaignId,
      `events(filter: { topic: ${topic} }) { nodes { kind } }`,
    );
    return events.nodes.map(({ kind }: any) => kind);
  };
  expect(await kinds("GOLD")).toEqual(["ITEM_BOUGHT", "CHARACTER_CREATED"]);
  expect(await kinds("ITEMS")).toEqual(["ITEM_GIVEN", "ITEM_BOUGHT"]);
  expect(await kinds("PROJECTS")).toEqual(["PROJECT_STARTED"]);
  expect(await kinds("TRAPS")).toEqual(["TRAP_CREATED"]);
});
