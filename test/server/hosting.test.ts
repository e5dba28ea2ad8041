// What a host and a client are told about each request: metrics, ids, costs and allowances.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Api, useServer } from "../support/api.js";
import { startTestServer } from "../support/server.js";
import { openTable } from "../support/table.js";
import { bearer, connect, post } from "./client.js";

const on = useServer({ sampleCampaign: true, requestsPerMinute: 1_000 });
const get = (path: string, headers = on.admin.headers) =>
  fetch(new URL(path, on.admin.url), { headers });

describe("an answer", () => {
  it("has an id of its own, whatever became of the request", async () => {
    const paths = [
      "/healthz",
      "/nowhere",
      "/%zz",
      "/graphql?query={",
      "/campaigns/sample/ledger.csv",
    ];
    const answers = await Promise.all([
      ...paths.map((path) => get(path)),
      get("/metrics", bearer("x")),
    ]);
    const ids = answers.map(({ headers }) => headers.get("x-request-id"));
    expect(ids).toEqual(answers.map(() => expect.stringMatching(/^[\da-f-]{36}$/)));
    expect(new Set(ids).size).toBe(answers.length);
  });

  it("tells its cost and what is left of the allowance, to a browser too", async () => {
    const told = async (query: string) =>
      Object.fromEntries((await post(on.admin.url, query)).headers);
    const [small, large, invalid] = [
      await told("{ __typename }"),
      await told("{ spells { nodes { name } } }"),
      await told("{ nothing }"),
    ];
    expect([small["x-query-cost"], invalid["x-query-cost"]]).toEqual(["2", "0"]);
    expect(Number(large["x-query-cost"])).toBeGreaterThan(150);
    expect(large["x-ratelimit-limit"]).toBe("1000");
    expect(Number(large["x-ratelimit-remaining"])).toBe(Number(small["x-ratelimit-remaining"]) - 1);
    expect(Number(large["x-ratelimit-reset"])).toBeGreaterThan(0);
    expect(large["access-control-expose-headers"]?.split(", ")).toEqual(
      expect.arrayContaining(Object.keys(large).filter((name) => name.startsWith("x-"))),
    );
  });

  it("tells the same over a socket", async () => {
    const { value } = await connect(on.admin.url).iterate({ query: "{ __typename }" }).next();
    expect(value.extensions).toEqual({
      requestId: expect.any(String),
      cost: 2,
      rateLimit: { limit: 1_000, remaining: expect.any(Number), resetSeconds: expect.any(Number) },
    });
  });

  it("costs a player the same however much is kept from them", async () => {
    const { gm, campaignId, addCharacter } = await openTable(on.admin);
    const { token } = await gm.must("createAccessToken", {
      campaignId,
      role: "OBSERVER",
      label: "Stream",
    });
    const query = `{ campaign(id: "${campaignId}") {
      characters { totalCount nodes { name } } items { nodes { name } } events { totalCount nodes { summary } }
    } }`;
    const cost = async () =>
      (await post(gm.url, query, {}, bearer(token))).headers.get("x-query-cost");
    const before = await cost();
    const ownerId = await addCharacter({ name: "Kobold", hidden: true });
    await gm.must("grantItem", { ownerId, item: { name: "Opal" } });
    expect(await cost()).toBe(before);
  });

  it("is compressed when it is large, and the client can read that", async () => {
    const encodingOf = async (query: string, accepted: string) => {
      const { headers, data } = await post(
        on.admin.url,
        query,
        {},
        { "accept-encoding": accepted },
      );
      expect(data).toBeDefined();
      return headers.get("content-encoding");
    };
    const large = "{ spells(first: 200) { nodes { name school classes duration castingTime } } }";
    expect(await encodingOf(large, "gzip")).toBe("gzip");
    expect(await encodingOf(large, "identity")).toBeNull();
    expect(await encodingOf("{ spells(first: 5) { nodes { name } } }", "gzip")).toBeNull();
    const archive = await get("/campaigns/sample/archive.json");
    expect(archive.headers.get("content-encoding")).not.toBeNull();
    expect(await archive.json()).toHaveProperty("campaign");
  });
});

describe("/metrics", () => {
  it("is the admin's alone", async () => {
    const { gm } = await openTable(on.admin);
    const answers = [
      await get("/metrics", {}),
      await get("/metrics", gm.headers),
      await get("/metrics"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 200]);
  });

  it("counts by the schema's names, and holds no text of a user's", async () => {
    const server = await startTestServer({ sampleCampaign: true });
    onTestFinished(server.close);
    const admin = new Api(server.url, server.adminToken);
    const scrape = async () =>
      (await fetch(new URL("/metrics", admin.url), { headers: admin.headers })).text();

    await admin.ask(`query Typed { typed: campaign(id: "typed") { name } }`);
    await admin.must("spendGold", { ownerId: "sample_smith", amount: 1, memo: "typed" });
    await admin.refusal("spendGold", { ownerId: "sample_smith", amount: 1e6 });
    await admin.as().raw(`{ campaign(id: "sample") { name } }`);
    await admin.raw("{ typed }");
    await admin.raw("{ typed");
    const events = connect(admin.url, admin.headers).iterate({
      query: `subscription { viewChanges(campaignId: "sample") { causes } }`,
    });
    await events.next();

    const text = await scrape();
    expect(text).not.toMatch(/typed/i);
    expect(text.replaceAll("forgebook_", "").split("\n")).toEqual(
      expect.arrayContaining([
        'operations_total{type="query",field="campaign",result="ok"} 1',
        'operations_total{type="query",field="campaign",result="error"} 1',
        'operations_total{type="mutation",field="spendGold",result="ok"} 1',
        'operations_total{type="mutation",field="spendGold",result="refused"} 1',
        'operation_seconds_count{type="mutation",field="spendGold"} 2',
        'errors_total{code="UNAUTHENTICATED"} 1',
        'errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1',
        'errors_total{code="GRAPHQL_PARSE_FAILED"} 1',
        "subscriptions 1",
        "commit_commands_count 1",
        "commit_events_sum 1",
        "webhook_backlog 0",
      ]),
    );
    expect(text).not.toMatch(/^forgebook_backup_age_seconds/m);
    await admin.must("deleteCampaign", { campaignId: (await openTable(admin)).campaignId });
    expect(await scrape()).toMatch(/^forgebook_backup_age_seconds \d/m);
    await events.return?.();
    await vi.waitFor(async () => {
      expect(await scrape()).toContain("forgebook_subscriptions 0\n");
    });
  });
});
