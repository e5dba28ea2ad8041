// Every route of the server.
import { randomUUID } from "node:crypto";
import { constants as zlib } from "node:zlib";
import compress from "@fastify/compress";
import cors from "@fastify/cors";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import type { GraphQLSchema } from "graphql";
import type { Session } from "../engine/session.js";
import { hasMoreValuesThan } from "../interchange/json-size.js";
import { formatNumber } from "../rules/wording.js";
import { registerAdmission } from "./admission.js";
import { createHttpHandler } from "./apollo.js";
import { registerGraphiqlFiles, sendGraphiql, wantsGraphiql } from "./graphiql.js";
import { HEADERS } from "./headers.js";
import { refuseUnknownRoute, replyWithError } from "./http-errors.js";
import { limitExceeded, LIMITS } from "./limits.js";
import type { LogLevel } from "./log-levels.js";
import { attachMetrics, type Metrics } from "./metrics.js";
import { registerArchiveRoutes } from "./routes/archive.js";
import { registerCsvRoutes } from "./routes/csv.js";
import { registerDeviceRoutes } from "./routes/device.js";
import { registerMetricsRoute } from "./routes/metrics.js";
import { registerReferenceRoute } from "./routes/reference.js";
import { registerSockets, serveSocket } from "./sockets.js";
import { createSocketProtocol } from "./subscriptions.js";
import { registerWebApp } from "./web-app.js";

/** Above a quote or a page of a list, for which compressing would take longer than it saves. */
const COMPRESS_FROM_BYTES = 16_384;

export interface AppSettings {
  /** Null allows any origin. */
  corsOrigins: string[] | null;
  /** For each caller; 0 turns the limit off. */
  requestsPerMinute: number;
  /** The addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  logLevel: LogLevel;
}

export interface AppParts {
  schema: GraphQLSchema;
  admin: Session;
  metrics: Metrics;
  logStream: { write(line: string): void };
}

export async function buildApp(settings: AppSettings, parts: AppParts): Promise<FastifyInstance> {
  const app = createFastify(settings, parts.logStream);
  attachMetrics(app, parts.metrics);
  await app.register(cors, {
    origin: settings.corsOrigins ?? "*",
    exposedHeaders: ["retry-after", "content-disposition", ...Object.values(HEADERS)],
    maxAge: 7_200,
  });
  await registerSockets(app);
  await registerGraphiqlFiles(app);
  await registerWebApp(app);

  app.get("/healthz", async () => {
    await parts.admin.db.ping();
    return { status: "ok" };
  });
  await app.register((scope) => registerApi(scope, settings, parts));
  return app;
}

/** The routes that know their caller: each can ask for `sessionOf(request)`. */
async function registerApi(
  scope: FastifyInstance,
  { requestsPerMinute }: AppSettings,
  { schema, admin, metrics }: AppParts,
): Promise<void> {
  const admit = await registerAdmission(scope, { ...admin, requestsPerMinute });
  parseBoundedJson(scope);
  await scope.register(compress, {
    encodings: ["gzip"],
    threshold: COMPRESS_FROM_BYTES,
    // A download's rows leave as they are read, and don't wait to fill a block.
    zlibOptions: { level: zlib.Z_BEST_SPEED, flush: zlib.Z_SYNC_FLUSH },
    globalDecompression: false,
  });
  const answer = await createHttpHandler(scope, schema);
  const protocol = createSocketProtocol(schema, admit, metrics);

  scope.route({ url: "/graphql", method: ["POST", "PUT", "PATCH", "DELETE"], handler: answer });
  scope.route({
    url: "/graphql",
    method: "GET",
    handler: (request, reply) =>
      wantsGraphiql(request)
        ? sendGraphiql(reply, schema, admin)
        : answer.call(scope, request, reply),
    wsHandler: (socket, request) => {
      serveSocket(protocol, socket, request);
    },
  });
  registerDeviceRoutes(scope);
  registerCsvRoutes(scope);
  registerArchiveRoutes(scope);
  registerMetricsRoute(scope, metrics, admin.db);
  registerReferenceRoute(scope, schema);
}

function parseBoundedJson(scope: FastifyInstance): void {
  const parseJson = scope.getDefaultJsonParser("error", "error");
  scope.addContentTypeParser<string>(
    "application/json",
    { parseAs: "string" },
    (request, body, done) => {
      if (!hasMoreValuesThan(body, LIMITS.bodyValues)) return parseJson(request, body, done);
      const max = formatNumber(LIMITS.bodyValues);
      done(
        limitExceeded("bodyValues", `The request's body has more than ${max} values. Split it.`),
      );
    },
  );
}

function createFastify(settings: AppSettings, stream: AppParts["logStream"]): FastifyInstance {
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    genReqId: () => randomUUID(),
    logger: { level: settings.logLevel, stream },
    // Fastify's own lines hold the whole URL, where a client may have put a token or a secret.
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: replyWithError,
  });
  app.setErrorHandler(replyWithError);
  app.setNotFoundHandler(refuseUnknownRoute);
  app.addHook("onRequest", (request, reply, done) => {
    reply.header(HEADERS.requestId, request.id);
    done();
  });
  app.addHook("onResponse", ({ log, method, routeOptions }, reply, done) => {
    const { statusCode, elapsedTime } = reply;
    log.info({ method, route: routeOptions.url, statusCode, elapsedMs: elapsedTime }, "Answered");
    done();
  });
  return app;
}
