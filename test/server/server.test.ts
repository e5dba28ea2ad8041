import { auditServer } from "graphql-http";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { answerOf, bearer, connect, overSocket, post, startToyServer } from "./client.js";

const server = await startToyServer();
afterAll(server.close);

it("passes every audit of graphql-http", async () => {
  const results = await auditServer({ url: server.url });
  expect(results.length).toBeGreaterThanOrEqual(61);
  expect(results.filter(({ status }) => status !== "ok").map(({ name }) => name)).toEqual([]);
});

it("answers /healthz after asking the database", async () => {
  const before = server.statements.length;
  const response = await fetch(new URL("/healthz", server.url));
  expect([response.status, await response.json()]).toEqual([200, { status: "ok" }]);
  expect(server.statements.length).toBeGreaterThan(before);
});

it("points a stray request to the API", async () => {
  const answer = await answerOf(await fetch(new URL("/api", server.url)));
  expect(answer).toMatchObject({ status: 404, code: "NOT_FOUND" });
  expect(answer.message).toContain("/graphql");
});

it("gives a browser GraphiQL, unless it brings a query", async () => {
  const headers = { accept: "text/html,*/*;q=0.8" };
  const page = await fetch(server.url, { headers });
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(await page.text()).not.toMatch(/https?:|\/\//);
  const answer = await answerOf(await fetch(`${server.url}?query={role}`, { headers }));
  expect(answer.data).toEqual({ role: "ANONYMOUS" });
});

describe("CORS", () => {
  async function preflight(url: string, origin: string) {
    const { headers } = await fetch(url, {
      method: "OPTIONS",
      headers: {
        origin,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization,content-type",
      },
    });
    return ["origin", "headers"].map((name) => headers.get(`access-control-allow-${name}`));
  }

  it("allows any origin to send a token", async () => {
    const allowed = await preflight(server.url, "https://table.example");
    expect(allowed).toEqual(["*", "authorization,content-type"]);
  });

  it("allows only the listed origins, when there is a list", async () => {
    const { url, close } = await startToyServer({ corsOrigins: ["https://table.example"] });
    onTestFinished(close);
    expect(await preflight(url, "https://table.example")).toContain("https://table.example");
    expect(await preflight(url, "https://other.example")).toContain(null);
  });
});

describe("the log", () => {
  it("has no line for a request that succeeds, at the default level", async () => {
    await post(server.url, "{ role }");
    expect(server.logs).toEqual([]);
  });

  it("is JSON and holds no token, even at its fullest", async () => {
    const { url, adminToken, logs, close } = await startToyServer({ logLevel: "debug" });
    onTestFinished(close);
    await post(url, '{ fail(how: "bug") }', {}, bearer(adminToken));
    await post(url, "{ role }", {}, bearer(`${adminToken}-mistyped`));
    await fetch(`${url}?token=${adminToken}`);
    await fetch(`${url}/nowhere?token=${adminToken}`);
    await overSocket(connect(url, bearer(adminToken)), '{ fail(how: "bug") }');

    const lines = logs.map((line) => JSON.parse(line) as object);
    expect(lines).toContainEqual(expect.objectContaining({ route: "/graphql", statusCode: 401 }));
    expect(logs.join("")).not.toContain(adminToken);
  });
});

it("finishes a request in flight as it closes, and tells sockets that it is going", async () => {
  const { url, seen, close } = await startToyServer();
  const client = connect(url);
  const socketClosed = new Promise((resolve) => client.on("closed", resolve));
  await overSocket(client, "{ role }");
  const inFlight = post(url, "{ held }");
  await expect.poll(() => seen.held.length, { timeout: 20_000 }).toBe(1);

  const closed = close();
  expect(await socketClosed).toMatchObject({ code: 1001 });
  seen.held[0]?.("finished");
  expect((await inFlight).data).toEqual({ held: "finished" });
  await closed;
  await expect(fetch(url)).rejects.toThrow();
});
