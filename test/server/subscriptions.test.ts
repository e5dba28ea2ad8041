import { on, once } from "node:events";
import { GRAPHQL_TRANSPORT_WS_PROTOCOL } from "graphql-ws";
import { afterAll, afterEach, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { LIMITS } from "../../src/server/limits.js";
import { bearer, connect, overSocket, startToyServer } from "./client.js";

const server = await startToyServer();
const { seen } = server;
const PATIENTLY = { timeout: 20_000 };
afterAll(server.close);
afterEach(() => expect.poll(() => seen.openSubscriptions, PATIENTLY).toBe(0));

/** A socket that has shaken hands and then reads no more. */
async function stalledSocket() {
  const socket = new WebSocket(server.url.replace("http", "ws"), GRAPHQL_TRANSPORT_WS_PROTOCOL);
  onTestFinished(() => {
    socket.terminate();
  });
  const send = (message: object) => {
    socket.send(JSON.stringify(message));
  };
  await once(socket, "open");
  send({ type: "connection_init" });
  await once(socket, "message");
  socket.pause();
  return { socket, send };
}

it("delivers a subscription in order", async () => {
  const results = await overSocket(connect(server.url), "subscription { count(to: 3) }");
  expect(results).toEqual(["1", "2", "3"].map((count) => ({ data: { count } })));
});

it.each([
  [{ authorization: `Bearer ${server.adminToken}` }, "ADMIN"],
  [{ Authorization: `Bearer ${server.adminToken}` }, "ADMIN"],
  [undefined, "ANONYMOUS"],
])("takes the caller from connectionParams %j", async (params, role) => {
  const results = await overSocket(connect(server.url, params), "mutation { role }");
  expect(results).toEqual([{ data: { role } }]);
});

it.each([bearer("wrong"), { authorization: 5 }])("refuses operations under %j", async (params) => {
  expect(await overSocket(connect(server.url, params), "{ role }")).toMatchObject([
    { errors: [{ extensions: { code: "UNAUTHENTICATED" } }] },
  ]);
});

it.each([
  ["anonymous", "UNAUTHENTICATED"],
  ["bug", "INTERNAL_SERVER_ERROR"],
])(
  "ends a subscription that fails midway (%s) with %s, and keeps the socket",
  async (how, code) => {
    const client = connect(server.url);
    const results = await overSocket(client, `subscription { count(to: 1, then: "${how}") }`);
    expect(results).toMatchObject([
      { data: { count: "1" } },
      { errors: [{ extensions: { code } }] },
    ]);
    expect(JSON.stringify(results)).not.toContain("secret detail");
    expect(await overSocket(client, "{ role }")).toEqual([{ data: { role: "ANONYMOUS" } }]);
  },
);

it("bounds the operations on one socket, and frees a place when one ends", async () => {
  const client = connect(server.url);
  const held = Array.from({ length: LIMITS.operationsPerSocket }, () =>
    overSocket(client, "{ held }"),
  );
  await expect.poll(() => seen.held.length, PATIENTLY).toBe(LIMITS.operationsPerSocket);
  expect(await overSocket(client, "{ role }")).toMatchObject([
    { errors: [{ extensions: { code: "LIMIT_EXCEEDED", limit: "operationsPerSocket" } }] },
  ]);

  for (const release of seen.held) release("done");
  await Promise.all(held);
  expect(await overSocket(client, "{ role }")).toEqual([{ data: { role: "ANONYMOUS" } }]);
});

it("holds a subscription back for a reader that has stalled, and goes on when it reads", async () => {
  const { socket, send } = await stalledSocket();
  const before = seen.yielded;
  const query = "subscription { count(to: 64, padding: 1000000) }";
  send({ id: "1", type: "subscribe", payload: { query } });
  await expect.poll(() => seen.yielded, PATIENTLY).toBeGreaterThan(before);
  // Both count once a turn of the event loop, so the first would end before this one does.
  await overSocket(connect(server.url), "subscription { count(to: 200) }");
  expect(seen.openSubscriptions).toBe(1);
  expect(seen.yielded - before - 200).toBeLessThan(64);

  const counts: number[] = [];
  const messages = on(socket, "message", { close: ["close"] });
  socket.resume();
  for await (const [message] of messages) {
    const { type, payload } = JSON.parse(String(message));
    if (type === "complete") break;
    counts.push(Number(payload.data.count));
  }
  expect(counts).toEqual(Array.from({ length: 64 }, (_, index) => index + 1));
});

it("drops a socket that asks for much and reads nothing", async () => {
  const { send } = await stalledSocket();
  const before = seen.yielded;
  const query = "subscription { count(to: 1000, padding: 2000000) }";
  for (let id = 0; id < 40; id++) send({ id: String(id), type: "subscribe", payload: { query } });
  await expect.poll(() => seen.yielded, PATIENTLY).toBeGreaterThan(before);
  // Sooner than the pings would.
  await expect.poll(() => seen.openSubscriptions, PATIENTLY).toBe(0);
});
