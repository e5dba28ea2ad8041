import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Api } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { startTestServer, type TestServer } from "../support/server.js";
import { askAll, HISTORY_QUERY, TOKENS_QUERY, WEBHOOKS_QUERY } from "./answers.js";
import { corrected, CORRECTIONS } from "./corrections.js";
import { releasedDatabase, releasedFile, releasedJson, VERSIONS } from "./releases.js";

const provider = process.env.TEST_POSTGRES_URL ? "postgresql" : "sqlite";

// The tests of one source share its campaign, and those that only read come first.
describe.each(
  VERSIONS.flatMap((version) => [
    { version, source: "database" },
    { version, source: "archive" },
  ]),
)("the $source of $version", ({ version, source }) => {
  const isArchive = source === "archive";
  // The archive was exported from the SQLite database.
  const pinned = releasedJson(version, `${isArchive ? "sqlite" : provider}.json.gz`);
  const answers = corrected(releasedJson(version, "answers.json.gz"), CORRECTIONS[version]);
  let { ids, history } = pinned;
  let server: TestServer;
  let drop: () => Promise<void>;
  const as = (caller: string) => new Api(server.url, pinned.tokens[caller]);

  beforeAll(async () => {
    const database = await releasedDatabase(isArchive ? null : version);
    const { location } = database;
    drop = database.drop;
    server = await startTestServer({ database: location, adminToken: pinned.tokens.admin });
    if (isArchive) await importArchive();
  });
  afterAll(async () => {
    await server.close();
    await drop();
  });

  async function importArchive() {
    const response = await fetch(new URL("/campaigns/import", server.url), {
      method: "POST",
      headers: as("admin").headers,
      body: String(releasedFile(version, "archive.json.gz")),
    });
    const imported: any = await response.json();
    expect(imported).toMatchObject({ campaignId: expect.any(String) });
    const text = JSON.stringify({ ids, history }).replaceAll(ids.campaign, imported.campaignId);
    ({ ids, history } = JSON.parse(text));
    pinned.tokens.gm = pinned.tokens.admin;
  }

  async function expectAnswers(caller: string) {
    const queries = String(releasedFile(version, "queries.graphql"));
    const answer = await askAll(server.url, pinned.tokens[caller], queries, ids.campaign);
    expect(answer).toEqual(answers[caller]);
  }

  it("answers the GM as it did", async () => {
    await expectAnswers("gm");
    expect(await as("gm").ask(HISTORY_QUERY, { id: ids.campaign })).toEqual(history);
  });

  it.skipIf(isArchive)("keeps its tokens", async () => {
    expect(await as("gm").ask(TOKENS_QUERY, { id: ids.campaign })).toEqual(pinned.accessTokens);
  });

  it.runIf(!isArchive && pinned.webhooks)("keeps its webhooks", async () => {
    expect(await as("gm").ask(WEBHOOKS_QUERY, { id: ids.campaign })).toEqual(pinned.webhooks);
  });

  it.each(["weaver", "trapper"])("answers the %s's player as it did", async (player) => {
    if (isArchive) {
      const seat = { campaignId: ids.campaign, role: "PLAYER", characterIds: [ids[player]] };
      const { token } = await as("gm").must("createAccessToken", { ...seat, label: player });
      pinned.tokens[player] = token;
    }
    await expectAnswers(player);
  });

  it("passes verify", () => expectSound(server.location, ids.campaign));

  it.skipIf(isArchive)("answers a retry of each old key, and does nothing twice", async () => {
    for (const { caller, mutation, query, input, payload } of pinned.retries) {
      expect(await as(caller).ask(query, { input }), mutation).toEqual({ payload });
    }
    await expectAnswers("gm");
  });

  it.skipIf(isArchive)("refuses an old key on another request", async () => {
    const { input } = pinned.retries.find(({ mutation }: any) => mutation === "grantGold");
    const codes = await as("gm").refusalCodes("grantGold", { ...input, amount: "751 gp" });
    expect(codes).toEqual(["IDEMPOTENCY_CONFLICT"]);
  });

  it("finds old events by their words and their characters", async () => {
    const gm = as("gm");
    const { summary } = await gm.get("event", ids.spendingEvent, "summary");
    const filter = `search: ${JSON.stringify(summary.toUpperCase())}, characterId: "${ids.weaver}"`;
    const { events } = await gm.get(
      "campaign",
      ids.campaign,
      `events(filter: { ${filter} }) { nodes { id } }`,
    );
    expect(events.nodes).toContainEqual({ id: ids.spendingEvent });
  });

  it("undoes old events", async () => {
    const gm = as("gm");
    const balance = await gm.balance(ids.weaver);
    for (const eventId of [ids.spendingEvent, ids.giftEvent, ids.workEvent]) {
      await gm.must("undoEvent", { eventId });
    }
    expect(await gm.balance(ids.weaver)).toBe(balance + 250);
    expect((await gm.get("item", ids.givenItem, "holder { id }")).holder.id).toBe(ids.weaver);
    expect(await gm.get("project", ids.openProject, "daysDone")).toEqual({ daysDone: 0 });
  });

  it("gives old items all their uses", async () => {
    const gm = as("gm");
    const { uses } = await gm.get("item", ids.givenItem, "uses { max remaining }");
    expect(uses).toEqual([{ max: 1, remaining: 1 }]);
    await gm.must("useItem", { itemId: ids.givenItem });
  });

  it("answers the release's queries for a character who holds loot", async () => {
    const names = ["Wand of Fireballs", "Griffon feather", "Scroll of Shield", "Dagger"];
    for (const name of names)
      await as("gm").must("grantItem", { ownerId: ids.weaver, item: { name } });
    const queries = String(releasedFile(version, "queries.graphql"));
    await askAll(server.url, pinned.tokens.weaver, queries, ids.campaign);
    const fields =
      "quote { cost { cp } days tier { rarity } design { name } } project { id } card foundryItem";
    const { items } = await as("weaver").get(
      "character",
      ids.weaver,
      `items(first: 4) { nodes { ${fields} } }`,
    );
    expect(items.nodes.toReversed()).toMatchObject(
      names.map((name) => ({
        quote: { cost: { cp: 0 }, days: 0, design: { name } },
        project: null,
        card: expect.stringContaining(name),
        foundryItem: { name },
      })),
    );
  });

  it("finishes an open project", async () => {
    const { project } = await as("weaver").must(
      "logDowntime",
      { projectId: ids.openProject, days: 10 },
      "project { status paid { gp } items { holder { id } card foundryItem } }",
    );
    expect(project).toMatchObject({
      status: "COMPLETED",
      paid: { gp: 325 },
      items: [{ holder: { id: ids.weaver }, card: expect.stringContaining("Disguise Self") }],
    });
  });

  it("lets players start what the GM approved, and nothing else", async () => {
    const order = (recipeId: string) => ({ characterId: ids.weaver, recipeId });
    await as("weaver").must("startItemProject", order(ids.approvedRecipe));
    const codes = await as("weaver").refusalCodes("startItemProject", order(ids.waitingRecipe));
    expect(codes).toContain("NEEDS_GM");
    const trap = { characterId: ids.trapper, trapId: ids.approvedTrap };
    await as("trapper").must("startTrapProject", trap);
  });

  it("keeps an approval when the same design is saved again", async () => {
    const { input } = pinned.retries.find(({ mutation }: any) => mutation === "createRecipe");
    const before = await as("gm").get("recipe", ids.approvedRecipe, "fingerprint approval");
    const edit = { recipeId: ids.approvedRecipe, design: input.design };
    const { recipe } = await as("weaver").must(
      "updateRecipe",
      edit,
      "recipe { fingerprint approval }",
    );
    expect(recipe).toMatchObject({ ...before, approval: "APPROVED" });
  });

  it("takes a review by the fingerprint that the release gave", async () => {
    const { payload } = pinned.retries.find(({ mutation }: any) => mutation === "updateRecipe");
    const review = { fingerprint: payload.recipe.fingerprint, decision: "APPROVED" };
    await as("gm").must("reviewRecipe", { recipeId: ids.waitingRecipe, ...review });
  });

  // Releases before 1.2.0 had none of these.
  it.runIf(ids.pedlar)("goes on with its proposals, shops and standing orders", async () => {
    const gm = as("gm");
    const { campaign: campaignId, pedlar: ownerId, shop: shopId } = ids;
    await gm.must("answerProposal", { proposalId: ids.waitingProposal, accept: true });
    const { item } = await gm.must(
      "identifyItem",
      { itemId: ids.unidentifiedItem },
      "item { name }",
    );
    expect(item.name).toBe("Moth Lantern");
    const balance = await gm.balance(ownerId);
    await gm.must("buyFromShop", { shopId, ownerId, name: "Candle", quantity: 10 });
    await gm.must("passTime", { campaignId, days: 1, characterIds: [ownerId] });
    expect(await gm.balance(ownerId)).toBe(balance - 12 - 300);
  });

  it("still passes verify, and exports an archive that imports", async () => {
    await expectSound(server.location, ids.campaign);
    const { headers } = as("admin");
    const path = `/campaigns/${ids.campaign}/archive.json`;
    const body = await (await fetch(new URL(path, server.url), { headers })).text();
    const upload = { method: "POST", headers, body };
    const response = await fetch(new URL("/campaigns/import", server.url), upload);
    expect(response.status, await response.text()).toBe(201);
  });
});
