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
const pages = (sizes: number[], selection: string): string =>
  sizes.reduceRight((inner, size) => `rows(first: ${size}) { nodes { ${inner} } }`, selection);

describe("by HTTP and over a socket", () => {
  it.each<[string, string, object?]>([
    ["the deepest query", nested(LIMITS.depth)],
    ["the most aliases", `{ ${times(LIMITS.aliases, (n) => `a${n}: role`)} }`],
    ["the most repeats", `{ ${times(LIMITS.repeats, () => "role")} }`],
    ["the longest text", "{ role }".padEnd(LIMITS.queryCharacters)],
    ["the most values", "{ role }", { unused: spells(LIMITS.variableValues / 2 - 1) }],
    ["the longest list", WITH_DESIGN, { design: spells(LIMITS.listEntries) }],
    ["two dear fields", "{ a: dear b: dear }"],
    ["large pages that hold little", `{ row { ${pages([200, 0, 200, 200], "id")} } }`],
    ["the longest alias", `{ ${"a".repeat(LIMITS.nameCharacters)}: role }`],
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
    ["nameCharacters", `{ ${"a".repeat(LIMITS.nameCharacters + 1)}: role }`],
  ])("refuses a query past %s (%#)", async (limit, query, variables) => {
    const { data, errors } = await post(server.url, query, variables);
    expect(data).toBeUndefined();
    expect(errors?.[0]?.extensions).toEqual({ code: "LIMIT_EXCEEDED", limit, max: LIMITS[limit] });
    expect(errors?.[0]?.message).toContain(LIMITS[limit].toLocaleString("en-US"));
    expect(await overSocket(connect(server.url), query, variables)).toEqual([{ errors }]);
  });
});

describe("as it runs", () => {
  const introspect = (selection: string) =>
    `{ __schema { types { fields { type { ofType { fields { ${selection} } } } } } } }`;

  it.each<[string, keyof typeof LIMITS, string]>([
    ["pages within pages", "cost", `{ row { ${pages([200, 200, 200], "id")} } }`],
    ["lists that have no pages", "cost", `{ row ${"{ parts ".repeat(18)}{ id ${"}".repeat(20)}`],
    [
      "a long argument for many rows",
      "cost",
      `{ row { ${pages([200, 10], `rows(note: "${"x".repeat(LIMITS.textCharacters)}", first: 0) { nodes { id } }`)} } }`,
    ],
    [
      "a long alias for many rows",
      "answerBytes",
      `{ row { ${pages([200, 200], `${"a".repeat(LIMITS.nameCharacters)}: id`)} } }`,
    ],
    [
      "long text, counted in bytes",
      "answerBytes",
      `{ row { text(length: ${LIMITS.answerBytes / 2}) } }`,
    ],
    ["introspection", "answerBytes", introspect(times(199, (n) => `${"a".repeat(450)}${n}: name`))],
  ])("stops %s at the limit on %s", async (_, limit, query) => {
    const { data, errors } = await post(server.url, query);
    expect(data).toBeNull();
    expect(errors?.map(({ extensions }) => extensions)).toEqual([
      { code: "LIMIT_EXCEEDED", limit, max: LIMITS[limit] },
    ]);
    expect(await overSocket(connect(server.url), query)).toEqual([{ data, errors }]);
  });

  it("charges for the rows that it reads, selected or not, and reads no more", async () => {
    const before = server.seen.reads;
    const answer = await post(
      server.url,
      `{ row { ${times(50, (n) => `a${n}: stored(bytes: ${8e6 + n})`)} } }`,
    );
    expect(answer.errors).toMatchObject([{ extensions: { limit: "cost" } }]);
    expect(server.seen.reads - before).toBe(4);
  });

  it("runs nothing when the root's own fields cost too much", async () => {
    const before = server.seen.dear;
    expect((await post(server.url, "{ a: dear b: dear c: dear }")).code).toBe("LIMIT_EXCEEDED");
    expect(server.seen.dear).toBe(before);
  });

  it("lists only so many errors", async () => {
    const { errors } = await post(server.url, `{ row { ${pages([200, 2], "denied")} } }`);
    expect(errors).toHaveLength(LIMITS.fieldErrors);
  });

  it("names the error first when it is errors that spend the budget", async () => {
    const { errors } = await post(server.url, `{ row { ${pages([200, 200], "lost")} } }`);
    expect([errors?.[0], errors?.at(-1)].map((error) => error?.extensions?.code)).toEqual([
      "SERVICE_UNAVAILABLE",
      "LIMIT_EXCEEDED",
    ]);
  });
});

describe("body size", () => {
  const LENGTH = "query ($text: String!) { length(json: $text) }";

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

  it("refuses too many values before it parses them", async () => {
    const text = Array<number>(LIMITS.bodyValues).fill(0);
    const { status, errors } = await post(server.url, LENGTH, { text });
    expect([status, errors?.[0]?.extensions?.limit]).toEqual([400, "bodyValues"]);
    await expect(overSocket(connect(server.url), LENGTH, { text })).rejects.toMatchObject({
      code: 1009,
    });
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
