import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { assertInterfaceType, isObjectType, printSchema } from "graphql";
import { describe, expect, it, onTestFinished } from "vitest";
import { type Api, schema, useServer } from "../support/api.js";
import { IDLE_WEBHOOK, openTable, SCARF, SPEAR } from "../support/table.js";
import { createOrder } from "../support/time.js";

const on = useServer();

it("answers the query that relay-compiler makes of a paginated fragment", async () => {
  const folder = mkdtempSync(join(tmpdir(), "forgebook-relay-"));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
  });
  const files = {
    "schema.graphql": printSchema(schema),
    "relay.config.json": JSON.stringify({
      src: ".",
      schema: "schema.graphql",
      language: "typescript",
    }),
    "History.ts": `graphql\`fragment History_campaign on Campaign @refetchable(queryName: "HistoryQuery")
      @argumentDefinitions(first: { type: "Int" }, after: { type: "String" }, last: { type: "Int" }, before: { type: "String" }) {
      events(first: $first, after: $after, last: $last, before: $before) @connection(key: "History_events") { edges { node { kind } } }
    }\`;`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  execFileSync(resolve("node_modules/.bin/relay-compiler"), [], { cwd: folder, stdio: "pipe" });
  const artifact = readFileSync(join(folder, "__generated__/HistoryQuery.graphql.ts"), "utf8");
  const query = JSON.parse(/"text": (".*")/.exec(artifact)?.[1] ?? "");

  const { gm, campaignId } = await openTable(on.admin);
  const { node } = await gm.ask(query, { id: campaignId, first: null, last: 1 });
  expect(node.events).toMatchObject({
    edges: [{ node: { kind: "CAMPAIGN_CREATED" } }],
    pageInfo: { hasPreviousPage: true },
  });
});

describe("a connection", () => {
  async function pageOf(api: Api, around: string, args: string) {
    const selection =
      "{ totalCount edges { cursor } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }";
    let data = await api.ask(`{ ${around.replace("ARGS", args).replace("SELECTION", selection)} }`);
    while (!("edges" in data)) data = Object.values(data)[0];
    return { ...data, ...data.pageInfo, cursors: data.edges.map(({ cursor }: any) => cursor) };
  }

  it("reads the same rows backwards, between two cursors and in either order", async () => {
    const { gm, campaignId, characterId, addCharacter } = await openTable(on.admin);
    for (let round = 0; round < 4; round++) {
      await gm.must("spendGold", { ownerId: characterId, amount: 1 });
      await addCharacter();
      await on.admin.must("createCampaign", { name: "Another" });
    }
    const histories = [
      `campaign(id: "${campaignId}") { events(ARGS) SELECTION }`,
      `character(id: "${characterId}") { purse { entries(ARGS) SELECTION } }`,
    ];
    const others = [
      `campaign(id: "${campaignId}") { characters(ARGS) SELECTION }`,
      "campaigns(ARGS) SELECTION",
      "publishedTraps(ARGS) SELECTION",
    ];
    for (const list of [...histories, ...others]) {
      const page = (args: string) => pageOf(on.admin, list, args);
      const { cursors: all, totalCount } = await page("first: 200");
      expect(totalCount).toBe(all.length);
      const end = await page("last: 2");
      expect(end).toMatchObject({
        cursors: all.slice(-2),
        hasPreviousPage: true,
        hasNextPage: false,
        totalCount,
      });
      expect(await page(`last: 200, before: "${end.startCursor}"`)).toMatchObject({
        cursors: all.slice(0, -2),
        hasPreviousPage: false,
        hasNextPage: true,
      });
      const between = `after: "${all[0]}", before: "${all[4]}"`;
      expect(await page(`first: 9, ${between}`)).toMatchObject({
        cursors: all.slice(1, 4),
        hasPreviousPage: true,
      });
      expect((await page(`last: 2, ${between}`)).cursors).toEqual(all.slice(2, 4));
      if (histories.includes(list))
        expect((await page("order: OLDEST_FIRST")).cursors).toEqual(all.toReversed());
    }
  });

  it("counts no secret", async () => {
    const { campaignId, characterId, addCharacter, addTrap, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    const counts = () =>
      player.get(
        "campaign",
        campaignId,
        "characters { totalCount } traps { totalCount } events { totalCount }",
      );
    const before = await counts();
    await addCharacter({ hidden: true });
    await addTrap();
    expect(await counts()).toEqual(before);
  });
});

describe("node", () => {
  const NODES = "query ($ids: [ID!]!) { nodes(ids: $ids) { id __typename } }";

  it("is implemented by every type with an id", () => {
    const strays = Object.values(schema.getTypeMap()).filter(
      (type) =>
        isObjectType(type) &&
        String(type.getFields().id?.type) === "ID!" &&
        type.getInterfaces().length === 0,
    );
    expect(strays).toEqual([]);
  });

  it("finds each of them for the GM, and none that is secret for a player", async () => {
    const { gm, campaignId, characterId, craft, addTrap, playerOf } = await openTable(on.admin, {
      sheet: { hidden: true },
    });
    await craft();
    await addTrap();
    await gm.must("createRecipe", { campaignId, authorId: characterId, design: SCARF });
    await gm.must("createTrapGroup", {
      campaignId,
      name: "Pair",
      link: "DEPENDENT",
      parts: [SPEAR, SPEAR],
    });
    await gm.must("saveWorkshop", {
      campaignId,
      name: "Loom",
      characterIds: [characterId],
    });
    await createOrder(gm, { campaignId, fromOwnerId: characterId, amount: 1, everyDays: 1 });
    await gm.must("createWebhook", { campaignId, ...IDLE_WEBHOOK });
    await gm.must("saveShop", { campaignId, name: "Forge", open: false });
    await gm.must("createProposal", {
      campaignId,
      changes: [{ grantGold: { ownerId: characterId, amount: 1 } }],
    });
    const first = (more = "") => `(first: 1) { nodes { id __typename ${more} } }`;
    const found = await gm.get(
      "campaign",
      campaignId,
      `id __typename webhooks { id __typename } events${first()} traps${first()} trapGroups${first()} standingOrders${first()}
      shops${first()} proposals${first()} recipes${first()} workshops${first()} accessTokens${first()} projects${first(`logs${first()}`)}
      characters${first(`items${first()} purse { id __typename entries${first()} }`)}`,
    );
    const all = [...JSON.stringify(found).matchAll(/"id":"([^"]+)","__typename":"(\w+)"/g)].map(
      ([, id, __typename]) => ({ id, __typename }),
    );
    const types = schema.getPossibleTypes(assertInterfaceType(schema.getType("Node")));
    expect(all.map(({ __typename }) => __typename).sort()).toEqual(
      types.map(({ name }) => name).sort(),
    );

    const ids = [...all.map(({ id }) => id), "", "no such.1"];
    expect((await gm.ask(NODES, { ids })).nodes).toEqual([...all, null, null]);
    expect((await (await playerOf()).ask(NODES, { ids })).nodes.filter(Boolean)).toEqual([all[0]]);
    expect(
      (await (await openTable(on.admin)).gm.ask(NODES, { ids })).nodes.filter(Boolean),
    ).toEqual([]);
  });
});
