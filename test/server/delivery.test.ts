// What a client is told when a failure follows a commit, or comes in the middle of an event.
import { afterAll, afterEach, describe, expect, it } from "vitest";
import { connect, overSocket, post, startToyServer } from "./client.js";

const server = await startToyServer();
const { seen } = server;
afterAll(server.close);
afterEach(() => void seen.stored.splice(0));

const TOO_MUCH =
  "rows(first: 200) { nodes { rows(first: 200) { nodes { rows { nodes { id } } } } } }";

describe("an answer names what it committed", () => {
  it.each([
    ["a later field is refused", "{ id } refuse", "FORBIDDEN"],
    ["its own payload fails", "{ brokenLater }", "FORBIDDEN"],
    ["its payload meets a bug", "{ missing }", "INTERNAL_SERVER_ERROR"],
    ["its payload passes a limit", `{ ${TOO_MUCH} }`, "LIMIT_EXCEEDED"],
  ])("when %s", async (_, rest, code) => {
    const query = `mutation { a: store(id: "A") { id } b: store(id: "B") ${rest} c: store(id: "C") { id } }`;
    const committed = [
      { field: "a", eventIds: ["A"] },
      { field: "b", eventIds: ["B"] },
    ];
    const expected = { data: null, errors: [{ extensions: { code } }], extensions: { committed } };
    expect(await post(server.url, query)).toMatchObject(expected);
    expect(await overSocket(connect(server.url), query)).toMatchObject([expected]);
    expect(seen.stored).toEqual(["A", "B", "A", "B"]);
  });

  it("only if it has errors", async () => {
    const answer = await post(server.url, 'mutation { store(id: "A") { id } }');
    expect([answer.data, answer.extensions]).toEqual([{ store: { id: 1 } }, undefined]);
  });
});

describe("a subscription", () => {
  const follow = (selection: string) =>
    overSocket(connect(server.url), `subscription { row { ${selection} } }`);

  it.each([
    ["id brokenLater", "FORBIDDEN"],
    ["id lost", "SERVICE_UNAVAILABLE"],
    [TOO_MUCH, "LIMIT_EXCEEDED"],
  ])("ends rather than skip an event whose %s fails", async (selection, code) => {
    expect(await follow(selection)).toEqual([
      { errors: [expect.objectContaining({ extensions: expect.objectContaining({ code }) })] },
    ]);
    expect(seen.openSubscriptions).toBe(0);
  });

  it("goes on past a nullable field that the caller may not read", async () => {
    const errors = [{ path: ["row", "denied"], extensions: { code: "FORBIDDEN" } }];
    expect(await follow("id denied")).toMatchObject(
      [1, 2].map((id) => ({ data: { row: { id, denied: null } }, errors })),
    );
  });

  it("gives each event a budget of its own", async () => {
    const results = await follow("id text(length: 3000000)");
    expect(results).toMatchObject([{ data: { row: { id: 1 } } }, { data: { row: { id: 2 } } }]);
  });
});
