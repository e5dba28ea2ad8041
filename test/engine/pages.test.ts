import { expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { openTable, SCARF } from "../support/table.js";

const on = useServer();

/** Every id of a list, read a page at a time. `around` puts the list in a query. */
async function walk(api: Api, around: (list: string) => string, field: string, first: number) {
  const ids: string[] = [];
  const list = `page: ${field}(first: ${first}, after: $after) { edges { cursor node { id } } pageInfo { hasNextPage endCursor } }`;
  for (let after = null, hasNextPage = true; hasNextPage;) {
    let data = await api.ask(`query ($after: String) { ${around(list)} }`, { after });
    while (!("edges" in data)) data = Object.values(data)[0];
    ids.push(...data.edges.map(({ node }: any) => node.id));
    ({ hasNextPage, endCursor: after } = data.pageInfo);
    expect(after).toBe(data.edges.at(-1).cursor);
  }
  return ids;
}

it("pages every list to the same rows as one large page", async () => {
  const { gm, campaignId, characterId, craft, addCharacter, addTrap, playerOf } = await openTable(
    on.admin,
    { sheet: { startingGold: 9_000 } },
  );
  for (let round = 0; round < 4; round++) {
    await craft({ ...SCARF, quantity: 3 });
    await playerOf(await addCharacter());
    await addTrap();
    await gm.must("createRecipe", { campaignId, design: SCARF });
    await on.admin.must("createCampaign", { name: "Another" });
  }
  const inCampaign = (list: string) => `campaign(id: "${campaignId}") { ${list} }`;
  const inCharacter = (list: string) => `character(id: "${characterId}") { ${list} }`;
  const lists: [(list: string) => string, string, number][] = [
    [(list) => list, "campaigns", 5],
    [inCampaign, "characters", 5],
    [inCampaign, "projects", 4],
    [inCampaign, "traps", 4],
    [inCampaign, "recipes", 4],
    [inCampaign, "accessTokens", 5],
    [inCampaign, "events", 27],
    [inCharacter, "items", 12],
    [(list) => inCharacter(`purse { ${list} }`), "entries", 5],
  ];
  for (const [around, field, count] of lists) {
    const whole = await walk(on.admin, around, field, 200);
    expect(new Set(whole).size, field).toBe(count);
    expect(await walk(on.admin, around, field, 2), field).toEqual(whole);
  }
});

it("gives each parent its own page, however unevenly the rows fall", async () => {
  const { gm, campaignId, characterId, addCharacter, start } = await openTable(on.admin);
  const counts = new Map([
    [characterId, 1],
    [await addCharacter(), 0],
    [await addCharacter(), 3],
    [await addCharacter({ startingGold: 9_000 }), 20],
  ]);
  const expected = [];
  for (const [id, count] of counts) {
    const ids = [];
    while (ids.length < count)
      ids.unshift({ id: (await start(SCARF, { characterId: id })).projectId });
    expected.push({ projects: { nodes: ids.slice(0, 2), pageInfo: { hasNextPage: count > 2 } } });
  }
  const { characters } = await gm.get(
    "campaign",
    campaignId,
    "characters { nodes { projects(first: 2) { nodes { id } pageInfo { hasNextPage } } } }",
  );
  expect(characters.nodes).toEqual(expected);
});

it("goes on from a row that has left the list", async () => {
  const { gm, campaignId, start } = await openTable(on.admin);
  const [older, newer] = [await start(SCARF), await start(SCARF)];
  const page = async (args: string) =>
    (
      await gm.get(
        "campaign",
        campaignId,
        `projects(status: IN_PROGRESS, ${args}) { nodes { id } pageInfo { endCursor } }`,
      )
    ).projects;
  const { pageInfo } = await page("first: 1");
  await gm.must("cancelProject", { projectId: newer.projectId });
  expect((await page(`after: "${pageInfo.endCursor}"`)).nodes).toEqual([{ id: older.projectId }]);
});

it.each(["first: -1", "first: 201", 'after: "???"', 'after: "bm9wZQ=="'])(
  "refuses %s",
  async (args) => {
    const { gm, campaignId } = await openTable(on.admin);
    for (const list of [
      `events(${args}) { nodes { id } }`,
      `treasury { entries(${args}) { nodes { id } } }`,
    ]) {
      await expect(gm.get("campaign", campaignId, list)).rejects.toMatchObject({
        code: "BAD_USER_INPUT",
      });
    }
  },
);

it("reads a party's dashboard in the same few statements for 6 characters as for 60", async () => {
  const { gm, campaignId, characterId, addCharacter, start, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const dashboard = `characters(first: 60) { nodes {
    name proficiencies { tool craftingBonus tier { rarity } }
    purse { balance { text } entries(first: 2) { nodes { amount { text } memo event { summary } } } }
    projects(status: IN_PROGRESS) { nodes { name progress paid { text } } } } }`;
  const counts = [];
  let size = 1;
  for (const wanted of [6, 60]) {
    for (; size < wanted; size++) {
      const ownerId = await addCharacter();
      await start(SCARF, { characterId: ownerId });
      await gm.must("spendGold", { ownerId, amount: 1 });
    }
    for (const api of [gm, player]) {
      on.server.statements.length = 0;
      expect((await api.get("campaign", campaignId, dashboard)).characters.nodes).toHaveLength(
        wanted,
      );
      counts.push(on.server.statements.length);
    }
  }
  // A player's one more reads the secrets that they are in on.
  expect(counts).toEqual([7, 8, 7, 8]);
});
