import { getIntrospectionQuery } from "graphql";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { LIMITS } from "../../src/server/limits.js";
import { bearer, connect, overSocket, post, startToyServer } from "./client.js";

const server = await startToyServer();
afterAll(server.close);

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(" ");
const nested = (depth: number) => `{ row ${"{ next ".repeat(depth - 2)}{ id ${"}".repeat(depth)}`;
const spells = (count: number) => ({ spells: Array.from({ length: count }, () => ({ name: "" })) });

/** Each fragment spreads the next twice, so that the last is asked for 2^count times. */
function doubling(count: number, type: string, last: string) {
  const fragments = times(count, (n) => `fragment F${n} on ${type} { ...F${n + 1} ...F${n + 1} }`);
  return `${fragments} fragment F${count} on ${type} { ${last} }`;
}

const WITH_DESIGN = "query ($design: Design) { echo(design: $design) }";
const THREE_PAGES = `query ($a: Int, $b: Int! = 10) {
  row { rows(first: $a) { nodes { rows(first: $b) { nodes { rows { nodes { id } } } } } } } }`;

describe("by HTTP and over a socket", () => {
  it.each<[string, string, object?]>([
    ["the deepest query", nested(LIMITS.depth)],
    ["the most aliases", `{ ${times(LIMITS.aliases, (n) => `a${n}: role`)} }`],
    ["the most repeats", `{ ${times(LIMITS.repeats, () => "role")} }`],
    ["the longest text", "{ role }".padEnd(LIMITS.queryCharacters)],
    ["the most values", WITH_DESIGN, { design: spells(LIMITS.variableValues / 2 - 1) }],
    ["two dear fields", "{ a: dear b: dear }"],
    ["default pages", THREE_PAGES],
    ["introspection", getIntrospectionQuery({ inputValueDeprecation: true })],
  ])("answers %s", async (_, query, variables) => {
    expect((await post(server.url, query, variables)).errors).toBeUndefined();
    const results = await overSocket(connect(server.url), query, variables);
    expect(results.map(Object.keys)).toEqual([["data"]]);
  });

  it.each<[keyof typeof LIMITS, string, object?]>([
    ["queryCharacters", "{ role }".padEnd(LIMITS.queryCharacters + 1)],
    ["queryLines", `{ role }${"\n".repeat(LIMITS.queryLines)}`],
    ["queryTokens", `{ ${times(LIMITS.queryTokens, () => "role")} }`],
    ["depth", nested(LIMITS.depth + 1)],
    ["depth", nested(1_000)],
    ["aliases", `{ ${times(LIMITS.aliases + 1, (n) => `a${n}: role`)} }`],
    ["repeats", `{ ${times(LIMITS.repeats + 1, () => "role")} }`],
    ["repeats", `{ __schema { ...F0 } } ${doubling(60, "__Schema", "description")}`],
    ["selections", `{ ...F0 } ${doubling(60, "Query", "...Unknown")}`],
    ["variableValues", WITH_DESIGN, { design: spells(LIMITS.variableValues / 2) }],
    ["cost", "{ a: dear b: dear c: dear }"],
    ["cost", THREE_PAGES, { a: 200, b: 200 }],
    ["cost", `{ row ${"{ parts ".repeat(6)}{ id ${"}".repeat(8)}`],
  ])("refuses a query past %s (%#)", async (limit, query, variables) => {
    const { data, errors } = await post(server.url, query, variables);
    expect(data).toBeUndefined();
    expect(errors?.[0]?.extensions).toEqual({ code: "LIMIT_EXCEEDED", limit, max: LIMITS[limit] });
    expect(errors?.[0]?.message).toContain(LIMITS[limit].toLocaleString("en-US"));
    expect(await overSocket(connect(server.url), query, variables)).toEqual([{ errors }]);
  });
});

describe("cost", () => {
  it("follows the variables of each request, and says what it came to", async () => {
    const dear = await post(server.url, THREE_PAGES, { a: 100, b: 100 });
    expect(dear.message).toContain("costs 1,020,202");
    expect((await post(server.url, THREE_PAGES, { a: 100, b: 20 })).errors).toBeUndefined();
  });

  it.each([-1e9, 201, 1e9])("leaves a `first` of %i its own refusal", async (first) => {
    for (const b of [1, 200]) {
      expect(await post(server.url, THREE_PAGES, { a: first, b })).toMatchObject({
        code: "BAD_USER_INPUT",
        message: `\`first\` must be from 0 to 200, not ${first}.`,
      });
    }
  });

  it("is not lowered by a negative `first`", async () => {
    const query = "{ a: dear b: dear c: dear row { rows(first: -999999) { nodes { id } } } }";
    expect((await post(server.url, query)).data).toBeUndefined();
  });
});

describe("body size", () => {
  const LENGTH = "query ($text: String!) { length(text: $text) }";

  it("fits a 1 MB file that is then indented by four, with Windows line ends", async () => {
    const items = Array.from({ length: 13_000 }, () => ({ name: "Dagger", system: { price: 2 } }));
    expect(JSON.stringify({ items }, null, 2).length).toBeGreaterThan(1e6);
    const text = JSON.stringify({ items }, null, 4).replaceAll("\n", "\r\n");
    expect((await post(server.url, LENGTH, { text })).data).toEqual({ length: text.length });
  });

  it("refuses more with a 413", async () => {
    const answer = await post(server.url, LENGTH, { text: "x".repeat(LIMITS.bodyBytes) });
    expect(answer).toMatchObject({ status: 413, code: "LIMIT_EXCEEDED" });
  });

  it("closes a socket that is sent more", async () => {
    const sent = overSocket(connect(server.url), LENGTH, { text: "x".repeat(LIMITS.bodyBytes) });
    await expect(sent).rejects.toMatchObject({ code: 1009 });
  });
});

describe("request rate", () => {
  async function limitedServer(trustedProxies: string[] = []) {
    const limited = await startToyServer({ requestsPerMinute: 3, trustedProxies });
    onTestFinished(limited.close);
    const statuses = async (headers: (index: number) => object) => {
      const seen = [];
      for (let index = 0; index < 4; index++) {
        seen.push((await post(limited.url, "{ role }", {}, headers(index))).status);
      }
      return seen;
    };
    return { ...limited, statuses };
  }

  it("gives each caller an allowance, and says how long to wait", async () => {
    const { url, adminToken, statuses } = await limitedServer();
    expect(await statuses(() => ({}))).toEqual([200, 200, 200, 429]);
    expect(await statuses(() => bearer(adminToken))).toEqual([200, 200, 200, 429]);

    const refusal = await post(url, "{ role }");
    expect(refusal.code).toBe("RATE_LIMITED");
    expect(Number(refusal.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(refusal.headers.get("access-control-allow-origin")).toBe("*");
    expect((await fetch(new URL("/healthz", url))).status).toBe(200);
  });

  it("makes wrong tokens share their address's", async () => {
    const { statuses } = await limitedServer();
    expect(await statuses((index) => bearer(`wrong-${index}`))).toEqual([401, 401, 401, 429]);
  });

  it("believes X-Forwarded-For only from a trusted proxy", async () => {
    const forwarded = (index: number) => ({ "x-forwarded-for": `192.0.2.${index}` });
    expect(await (await limitedServer()).statuses(forwarded)).toContain(429);
    expect(await (await limitedServer(["127.0.0.1"])).statuses(forwarded)).not.toContain(429);
  });

  it("counts each operation over a socket", async () => {
    const { url, adminToken, statuses } = await limitedServer();
    const client = connect(url, bearer(adminToken));
    await overSocket(client, "{ role }");
    expect(await statuses(() => bearer(adminToken))).toEqual([200, 200, 429, 429]);
    expect(await overSocket(client, "{ role }")).toMatchObject([
      { errors: [{ extensions: { code: "RATE_LIMITED" } }] },
    ]);
  });
});
