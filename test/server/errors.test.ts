import { afterAll, describe, expect, it } from "vitest";
import { answerOf, bearer, connect, overSocket, post, startToyServer } from "./client.js";

const server = await startToyServer();
afterAll(server.close);

const WITH_DESIGN = "query ($design: Design) { echo(design: $design) }";

describe("a failure has the same code and cause by HTTP and over a socket", () => {
  it.each([
    ['{ fail(how: "anonymous") }', {}, "UNAUTHENTICATED", "Get a token."],
    ['{ failLater(how: "forbidden") }', {}, "FORBIDDEN", "Only the GM may."],
    ['{ fail(how: "unreadable") }', {}, "BAD_USER_INPUT", "That is no cursor."],
    ['{ echo(design: { price: "1.500 gp" }) }', {}, "BAD_USER_INPUT", "1.500"],
    [WITH_DESIGN, { design: { price: "1.500 gp" } }, "BAD_USER_INPUT", "1.500"],
    ['{ echo(design: { quantity: "two" }) }', {}, "BAD_USER_INPUT", "Int cannot represent"],
    [WITH_DESIGN, { design: { quantity: "two" } }, "BAD_USER_INPUT", "Int cannot represent"],
    ["{ echo(design: { prize: 1 }) }", {}, "BAD_USER_INPUT", 'Did you mean "price"'],
    [WITH_DESIGN, { design: { prize: 1 } }, "BAD_USER_INPUT", 'Did you mean "price"'],
    ["query ($t: String!) { length(json: $t) }", {}, "BAD_USER_INPUT", "was not provided"],
    ["query ($n: Int) { echo(count: $n) }", { n: null }, "BAD_USER_INPUT", "must not be null"],
    ["{ role", {}, "GRAPHQL_PARSE_FAILED", "Syntax Error"],
    ["{ rol }", {}, "GRAPHQL_VALIDATION_FAILED", 'Did you mean "role"'],
    ["{ ...F } fragment F on Query { ...F }", {}, "GRAPHQL_VALIDATION_FAILED", "within itself"],
    ["query A { role } query B { role }", {}, "OPERATION_RESOLUTION_FAILURE", "operationName"],
  ])("%s with %j is %s", async (query, variables, code, cause) => {
    const { errors } = await post(server.url, query, variables);
    expect(errors).toHaveLength(1);
    expect(errors?.[0]?.extensions?.code).toBe(code);
    expect(errors?.[0]?.message).toContain(cause);
    const [bySocket] = await overSocket(connect(server.url), query, variables);
    expect(bySocket?.errors).toEqual(errors);
  });
});

it("says where each unreadable value in the variables is", async () => {
  const { errors } = await post(server.url, WITH_DESIGN, {
    design: { price: -1, quantity: "two" },
  });
  expect(errors?.map(({ extensions }) => extensions?.inputPath).sort()).toEqual([
    ["design", "price"],
    ["design", "quantity"],
  ]);
  expect(errors?.map(({ message }) => message)).toContain(
    "design.price can't be read: -1 is negative.",
  );
});

it("refuses a token in the media type that the client accepts", async () => {
  const accept = "application/graphql-response+json";
  const { status, headers, code } = await post(
    server.url,
    "{ role }",
    {},
    { ...bearer("wrong"), accept },
  );
  expect([status, code, headers.get("content-type")]).toEqual([
    401,
    "UNAUTHENTICATED",
    expect.stringContaining(accept),
  ]);
});

it("gives a bug a request id, and its stack to the log alone, once", async () => {
  const answer = await post(server.url, '{ role fail(how: "bug") }');
  const requestId = answer.errors?.[0]?.extensions?.requestId as string;
  expect(answer).toMatchObject({ code: "INTERNAL_SERVER_ERROR", data: { role: "ANONYMOUS" } });
  expect(JSON.stringify(answer)).not.toMatch(/secret detail|toy-schema/);

  const lines = server.logs.filter((line) => line.includes(requestId));
  expect(lines).toHaveLength(1);
  expect(lines[0]).toMatch(/secret detail.*toy-schema/);
});

it.each([
  [WITH_DESIGN, { design: { quantity: "9".repeat(1e6) } }],
  [WITH_DESIGN, { design: { ["k".repeat(1e6)]: 1 } }],
  [WITH_DESIGN, { design: { spells: Array.from({ length: 5_000 }, () => ({})) } }],
  [`{ "${"x".repeat(90_000)}" }`, {}],
  [`{ ${"x".repeat(90_000)} }`, {}],
])("does not echo a long input (%#)", async (query, variables) => {
  const { errors } = await post(server.url, query, variables);
  expect(errors?.length).toBeGreaterThan(0);
  expect(JSON.stringify(errors).length).toBeLessThan(10_000);
});

describe("tokens", () => {
  it.each([
    [`Bearer ${server.adminToken}`, "ADMIN"],
    [`bearer   ${server.adminToken}`, "ADMIN"],
    ["", "ANONYMOUS"],
  ])("reads %j as %s", async (authorization, role) => {
    expect((await post(server.url, "{ role }", {}, { authorization })).data).toEqual({ role });
  });

  it.each(["Bearer wrong", "Bearer", server.adminToken, "Basic YTpi"])(
    "refuses %j",
    async (authorization) => {
      const answer = await post(server.url, "{ role }", {}, { authorization });
      expect(answer).toMatchObject({ status: 401, code: "UNAUTHENTICATED" });
      expect(answer.message).toContain("Bearer");
      expect(answer.headers.get("www-authenticate")).toBe("Bearer");
    },
  );
});

it.each([
  ["application/json", "{ not json", 400],
  ["application/json", "", 400],
  ["application/json", "null", 400],
  ["application/json", '[{ "query": "{ role }" }]', 400],
  ["application/x-www-form-urlencoded", '{ "query": "{ role }" }', 415],
])("answers a body of %s, %j, with a coded %i", async (type, body, status) => {
  const headers = { "content-type": type, ...bearer(server.adminToken) };
  const answer = await answerOf(await fetch(server.url, { method: "POST", headers, body }));
  expect(answer).toMatchObject({ status, code: "BAD_REQUEST" });
});

it("says that a batch of requests is refused", async () => {
  const body = JSON.stringify([{ query: "{ role }" }, { query: "{ role }" }]);
  const headers = { "content-type": "application/json" };
  const { message } = await answerOf(await fetch(server.url, { method: "POST", headers, body }));
  expect(message).toContain("Batched requests are refused");
});

it("points a subscription sent by HTTP to the WebSocket", async () => {
  expect((await post(server.url, "subscription { count(to: 1) }")).message).toContain("WebSocket");
});
