import Fastify from "fastify";
import { expect, it } from "vitest";
import { AccessError, notFound, Refusal } from "../../src/engine/errors.js";
import { problem, UnreadableInput } from "../../src/rules/problems.js";
import { replyWithError } from "../../src/server/http-errors.js";
import { attachMetrics, Metrics } from "../../src/server/metrics.js";

const unbalanced = problem("archive.inconsistent", { detail: "The ledger does not balance." }, [
  "events",
]);
const refusedConnection = Object.assign(new Error("connect"), { code: "ECONNREFUSED" });

it.each([
  [new AccessError("UNAUTHENTICATED", "Get a token."), 401, { code: "UNAUTHENTICATED" }],
  [new AccessError("FORBIDDEN", "Only the GM may."), 403, { code: "FORBIDDEN" }],
  [new UnreadableInput("That is no archive."), 400, { code: "BAD_USER_INPUT" }],
  [new Refusal([notFound(["id"])]), 404, { code: "REFUSED", problems: [{ code: "NOT_FOUND" }] }],
  [new Refusal([unbalanced]), 422, { code: "REFUSED", problems: [unbalanced] }],
  [refusedConnection, 503, { code: "SERVICE_UNAVAILABLE" }],
  [new TypeError("A bug."), 500, { code: "INTERNAL_SERVER_ERROR", requestId: "req-1" }],
])("answers a route's %s with %i", async (error, status, extensions) => {
  const app = Fastify().setErrorHandler(replyWithError);
  attachMetrics(app, new Metrics());
  app.get("/ledger.csv", (_, reply) => {
    reply.type("text/csv");
    throw error;
  });
  const response = await app.inject("/ledger.csv");
  expect(response.statusCode).toBe(status);
  expect(response.headers["content-type"]).toContain("application/json");
  expect(response.json()).toMatchObject({ errors: [{ extensions }] });
});
