import { expect, it } from "vitest";
import { connect } from "../server/client.js";
import { type Api, useServer } from "../support/api.js";
import { openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

/** A table with a hidden kobold, and a player of the hatter who listens. */
async function listen() {
  const table = await openTable(on.admin);
  const { gm, campaignId, characterId } = table;
  const koboldId = await table.addCharacter({ name: "Kobold", hidden: true, trapmakingBonus: 10 });
  const { id: accessTokenId, token } = await gm.must("createAccessToken", {
    campaignId,
    role: "PLAYER",
    label: "Phone",
    characterIds: [characterId],
  });
  const notices = await subscribe(gm.as(token), campaignId);
  let relabelled = 0;
  /** All that the player was told, up to a new label that marks the end. */
  const told = async () => {
    const causes: string[] = [];
    const label = `Phone ${++relabelled}`;
    await gm.must("updateAccessToken", { accessTokenId, label });
    while (!causes.includes("TOKEN")) causes.push(...(await notices.next()).causes);
    return causes.filter((cause) => cause !== "TOKEN");
  };
  return { ...table, koboldId, accessTokenId, notices, told };
}

async function subscribe(api: Api, campaignId: string) {
  const results = connect(api.url, api.headers).iterate<any>({
    query: `subscription ($campaignId: ID!) { viewChanges(campaignId: $campaignId) {
      causes viewer { characters { name } campaign { characters { nodes { name } } } } } }`,
    variables: { campaignId },
  });
  const next = async () => (await results.next()).value.data.viewChanges;
  expect((await next()).causes).toEqual(["SUBSCRIBED"]);
  return { next };
}

it("tells of a character that is hidden or shown, and answers as things now stand", async () => {
  const { gm, addCharacter, notices } = await listen();
  const characterId = await addCharacter({ name: "Smith" });
  const { event } = await gm.must("hideCharacter", { characterId });
  expect(await notices.next()).toMatchObject({
    causes: ["VISIBILITY"],
    viewer: { campaign: { characters: { nodes: [{ name: "Hatter" }] } } },
  });
  await gm.must("undoEvent", { eventId: event.id });
  expect((await notices.next()).viewer.campaign.characters.nodes).toHaveLength(2);
});

it("tells of secret gifts of gold, days and items", async () => {
  const { gm, campaignId, characterId, koboldId, craft, told } = await listen();
  for (const toOwnerId of [characterId, campaignId]) {
    await gm.must("transferGold", { fromOwnerId: koboldId, toOwnerId, amount: 5 });
    expect(await told()).toEqual(["SECRET_EVENT"]);
  }
  await gm.must("grantDowntime", { characterIds: [characterId, koboldId], days: 3 });
  expect(await told()).toEqual(["SECRET_EVENT"]);
  const { itemId } = await craft(SCARF, { characterId: koboldId });
  expect(await told()).toEqual([]);
  await gm.must("giveItem", { itemId, characterId });
  expect(await told()).toContain("VISIBILITY");
});

it("says nothing of open events, or of secrets that leave no trace", async () => {
  const { gm, campaignId, characterId, koboldId, addCharacter, addTrap, told } = await listen();
  await gm.must("spendGold", { ownerId: characterId, amount: 1 });
  await gm.must("spendGold", { ownerId: koboldId, amount: 1 });
  await gm.must("updateCharacter", { characterId: koboldId, feats: ["Lucky"] });
  await addCharacter({ name: "Spy", hidden: true });
  const trapId = await addTrap();
  await gm.must("startTrapProject", { trapId, characterId: koboldId });
  await gm.must("createAccessToken", { campaignId, role: "OBSERVER", label: "Stream" });
  expect(await told()).toEqual([]);
});

it("tells of an amendment only where the event is in sight", async () => {
  const { gm, characterId, koboldId, told } = await listen();
  const amendSpendingOf = async (ownerId: string) => {
    const { event } = await gm.must("spendGold", { ownerId, amount: 1 });
    await gm.must("amendEvent", { eventId: event.id, newMemo: "Ale" });
    return told();
  };
  expect(await amendSpendingOf(koboldId)).toEqual([]);
  expect(await amendSpendingOf(characterId)).toEqual(["SECRET_EVENT"]);
});

it("tells an onlooker only of a revealed trap's outline", async () => {
  const { gm, addTrap, told } = await listen();
  const trapId = await addTrap();
  await gm.must("revealTrap", { trapId });
  expect(await told()).toEqual(["VISIBILITY"]);
  await gm.must("updateTrap", { trapId, design: { ...SPEAR, damage: "4d6" } });
  expect(await told()).toEqual([]);
  await gm.must("updateTrap", { trapId, location: "Gate" });
  expect(await told()).toEqual(["SECRET_EVENT"]);
  await gm.must("revealTrap", { trapId, revealed: false });
  expect(await told()).toEqual(["VISIBILITY"]);
});

it("tells of a reassigned token, and ends when it is revoked", async () => {
  const { gm, koboldId, accessTokenId, notices } = await listen();
  await gm.must("updateAccessToken", { accessTokenId, characterIds: [koboldId] });
  expect(await notices.next()).toMatchObject({
    causes: ["TOKEN"],
    viewer: { characters: [{ name: "Kobold" }] },
  });
  await gm.must("revokeAccessToken", { accessTokenId });
  await expect(notices.next()).rejects.toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
});

it("tells nothing of what only the GM knows of an item", async () => {
  const { gm, characterId: ownerId, told } = await listen();
  const stick = { name: "Wand of Web (1 charge)", unidentifiedAs: "Stick" };
  const { item } = await gm.must("grantItem", { ownerId, item: stick });
  await gm.must("updateItem", { itemId: item.id, value: 5, gmNotes: "Sticky", cursed: true });
  await gm.must("rechargeItem", { itemId: item.id, roll: 2 });
  expect(await told()).toEqual([]);
});
