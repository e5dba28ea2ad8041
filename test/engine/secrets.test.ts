// Plants a marker in every secret, then reads all that a player can reach.
import { beforeAll, describe, expect, it } from "vitest";
import { connect } from "../server/client.js";
import { type Api, useServer } from "../support/api.js";
import { crawl } from "../support/crawl.js";
import { openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

const MARKER = "XYZZY";
const marked = (what: string) => `${MARKER} ${what}`;
const NOTES = { memo: marked("memo"), gameDate: marked("date") };
/** The marker is in the design, and not in the name that revealing shows. */
const trapNamed = (name: string) => ({
  ...SPEAR,
  name,
  reset: "REPAIR",
  alchemicalItem: { name: marked("acid"), price: 10 },
});

async function plantSecrets() {
  const table = await openTable(on.admin);
  const { gm, campaignId, characterId } = table;
  const secretIds: string[] = [];
  /** Does something as the GM, and notes the id of its event and of what it made. */
  const secretly = async (mutation: string, input: object, made = "event"): Promise<string> => {
    const payload = await gm.must(mutation, { ...input, ...NOTES });
    secretIds.push(payload.event.id, payload[made].id);
    return payload[made].id;
  };
  const builder = { trapmakingBonus: 20, startingGold: 20_000 };
  const rivalId = await table.addCharacter({ ...builder, name: "Rival" });
  const koboldId = await table.addCharacter({
    ...builder,
    ...NOTES,
    name: marked("kobold"),
    hidden: true,
  });
  secretIds.push(koboldId);
  await secretly("createAccessToken", { campaignId, role: "PLAYER", label: marked("token") });

  // The hidden character's gold, days, recipe and items, some of which reach the party.
  await secretly("transferGold", { fromOwnerId: koboldId, toOwnerId: characterId, amount: 7 });
  await secretly("undoEvent", {
    eventId: await secretly("splitGold", { characterIds: [characterId, koboldId], amount: 2 }),
  });
  await secretly("splitGold", { characterIds: [rivalId, koboldId], amount: "1 cp" });
  await secretly("grantDowntime", { characterIds: [characterId, koboldId], days: 3 });
  const recipeId = await secretly(
    "createRecipe",
    { campaignId, authorId: koboldId, design: { ...SCARF, name: marked("scarf") } },
    "recipe",
  );
  await secretly("logDowntime", {
    projectId: await secretly("startItemProject", { characterId: koboldId, recipeId }, "project"),
    days: 2,
  });
  const gift = await table.craft(SCARF, { characterId: koboldId });
  secretIds.push(gift.projectId);
  await secretly("giveItem", { itemId: gift.itemId, characterId });
  const { project: heirloom } = await gm.must("startItemProject", {
    characterId: koboldId,
    design: SCARF,
    ...NOTES,
  });
  await secretly("logDowntime", { projectId: heirloom.id, days: 1 });
  await secretly("handOverProject", { projectId: heirloom.id, characterId });

  // Traps of the GM's, of the hidden character's and of another player's, at every stage.
  const place = { campaignId, location: marked("place") };
  for (const designerId of [null, koboldId, rivalId]) {
    const trapId = await secretly(
      "createTrap",
      { ...place, designerId, design: trapNamed(marked("trap")) },
      "trap",
    );
    await secretly("reviewTrap", { trapId, decision: "APPROVED" });
    const projectId = await secretly(
      "startTrapProject",
      { characterId: designerId ?? rivalId, trapId, payerId: rivalId },
      "project",
    );
    await secretly("logDowntime", { projectId, days: 9, goldSpent: 1 });
    await secretly("undoEvent", { eventId: await secretly("disableTrap", { trapId }) });
    await secretly("springTrap", { trapId });
    await secretly("cancelProject", {
      projectId: await secretly("startTrapRepair", { characterId: rivalId, trapId }, "project"),
    });
  }
  // The player's character is put to work on one, and the work is taken back in each way.
  const trapId = await secretly(
    "createTrap",
    { ...place, design: trapNamed(marked("trap")) },
    "trap",
  );
  await gm.must("updateCharacter", { characterId, trapmakingBonus: 20 });
  const forPlayer = { characterId, trapId, payerId: rivalId };
  await secretly("cancelProject", {
    projectId: await secretly("startTrapProject", forPlayer, "project"),
  });
  const projectId = await secretly(
    "startTrapProject",
    { characterId: koboldId, trapId },
    "project",
  );
  const handOver = await secretly("handOverProject", { projectId, characterId });
  await secretly("undoEvent", { eventId: await secretly("logDowntime", { projectId, days: 1 }) });
  await secretly("undoEvent", { eventId: handOver });

  const parts = [trapNamed(marked("part")), trapNamed(marked("part"))];
  await secretly(
    "createTrapGroup",
    { ...place, name: marked("group"), link: "DEPENDENT", parts, armed: true },
    "group",
  );

  const revealedId = await table.addTrap(trapNamed("Open secret"), {
    ...NOTES,
    designerId: koboldId,
    location: "Hall",
  });
  await secretly("logDowntime", {
    projectId: await secretly(
      "startTrapProject",
      { characterId: rivalId, trapId: revealedId },
      "project",
    ),
    days: 9,
  });
  await gm.must("revealTrap", { trapId: revealedId });
  await gm.must("springTrap", { trapId: revealedId });
  await secretly("startTrapRepair", { characterId: rivalId, trapId: revealedId }, "project");
  await gm.must("grantGold", { ownerId: campaignId, amount: 1, memo: "The end" });
  return { ...table, secretIds, revealedId, rivalId, player: await table.playerOf(characterId) };
}

describe("secrets", () => {
  let scene: Awaited<ReturnType<typeof plantSecrets>>;
  beforeAll(async () => {
    scene = await plantSecrets();
  });

  const crawlAs = (api: Api) =>
    crawl(api, [...new Set(scene.secretIds)], {
      campaignId: `"${scene.campaignId}"`,
      characterId: `"${scene.characterId}"`,
      level: "5",
      location: '"Hall"',
      target: "{ armorClass: 15, reflexBonus: 2, hitPoints: 9 }",
    });
  const leaksIn = (text: string) =>
    [MARKER, ...scene.secretIds].filter((secret) => text.includes(secret));

  it("are all found by the crawl when it is the GM's", async () => {
    const text = await crawlAs(scene.gm);
    expect(leaksIn(text)).toHaveLength(scene.secretIds.length + 1);
    for (const what of [
      "memo",
      "date",
      "acid",
      "kobold",
      "token",
      "scarf",
      "place",
      "trap",
      "part",
      "group",
    ]) {
      expect(text).toContain(marked(what));
    }
  });

  it("reach a player by no field", async () => {
    const text = await crawlAs(scene.player);
    expect(text).toContain("Open secret");
    expect(leaksIn(text)).toEqual([]);
  });

  it("reach another campaign's GM by no field", async () => {
    const text = await crawlAs((await openTable(on.admin)).gm);
    expect([...leaksIn(text), text.includes(scene.campaignId)]).toEqual([false]);
  });

  it("reach a player by no subscription", async () => {
    const { player, campaignId } = scene;
    const { events } = await player.get(
      "campaign",
      campaignId,
      "events(kind: CAMPAIGN_CREATED) { nodes { cursor } }",
    );
    const query = `subscription { campaignEvents(campaignId: "${campaignId}", after: "${events.nodes[0].cursor}") {
      id kind summary memo gameDate characters { id name } project { id name } traps { id name designJson } } }`;
    const heard = [];
    for await (const { data } of connect(player.url, player.headers).iterate<any>({ query })) {
      heard.push(data.campaignEvents);
      if (data.campaignEvents.memo === "The end") break;
    }
    expect(heard.map(({ kind }) => kind).slice(-3)).toEqual([
      "TRAP_REVEALED",
      "TRAP_SPRUNG",
      "GOLD_GRANTED",
    ]);
    expect(leaksIn(JSON.stringify(heard))).toEqual([]);
  });

  it("reach a player by no export", async () => {
    const { gm, player, campaignId, rivalId } = scene;
    const download = async (api: Api, path: string) =>
      (await fetch(new URL(path, api.url), { headers: api.headers })).text();
    for (const path of [
      `/purses/${rivalId}/ledger.csv`,
      ...["ledger.csv", "downtime.csv", "archive.json"].map(
        (file) => `/campaigns/${campaignId}/${file}`,
      ),
    ]) {
      expect(await download(gm, path), path).toContain(MARKER);
      expect(leaksIn(await download(player, path)), path).toEqual([]);
    }
  });

  it("are refused in the same words as what does not exist", async () => {
    const { player, campaignId, characterId, secretIds } = scene;
    const attempts = async (id: string) => [
      await player.attempt("transferGold", { fromOwnerId: characterId, toOwnerId: id, amount: 1 }),
      await player.attempt("startItemProject", { characterId, recipeId: id }),
      await player.attempt("startTrapProject", { characterId, groupId: id }),
      await player.attempt("logDowntime", { projectId: id, days: 1 }),
      await player.attempt("springTrap", { trapId: id }),
    ];
    const missing = await attempts(`${campaignId}_nothing`);
    for (const id of new Set(secretIds)) expect(await attempts(id)).toEqual(missing);
  });

  it("leave a ledger's amounts, and a revealed trap's name, place and status", async () => {
    const { player, characterId, revealedId } = scene;
    const { purse } = await player.get(
      "character",
      characterId,
      "purse { totals { kind total { gp } } entries(first: 1) { nodes { amount { gp } kind memo } } }",
    );
    expect(purse).toEqual({
      entries: { nodes: [{ amount: { gp: -1 }, kind: null, memo: null }] },
      totals: [
        { kind: "STARTING_GOLD", total: { gp: 1_000 } },
        { kind: null, total: { gp: 7 } },
      ],
    });
    expect(
      await player.get("trap", revealedId, "name location status quote { searchDc } nextActions"),
    ).toEqual({
      name: "Open secret",
      location: "Hall",
      status: "UNDER_CONSTRUCTION",
      quote: null,
      nextActions: [],
    });
    await expect(player.attempt("springTrap", { trapId: revealedId })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  });

  it("are open to the player who built the trap", async () => {
    const rival = await scene.playerOf(scene.rivalId);
    expect(await rival.get("trap", scene.revealedId, "quote { searchDc } designer { id }")).toEqual(
      { quote: { searchDc: 20 }, designer: null },
    );
  });
});
