// A whole campaign as one JSON document, out and in.
import { once } from "node:events";
import { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { GraphQLError } from "graphql";
import { authorize } from "../../engine/access/policy.js";
import { importArchive } from "../../interchange/archive/read.js";
import { exportArchive } from "../../interchange/archive/write.js";
import { formatNumber } from "../../rules/wording.js";
import { sessionOf } from "../admission.js";
import { formatErrors } from "../errors.js";

const MAX_ARCHIVE_BYTES = 512 * 1024 * 1024;
/** A download that has stalled would hold its snapshot, of which PostgreSQL's pool has few. */
const STALL_TIMEOUT_MS = 60_000;

type ExportRequest = FastifyRequest<{ Params: { id: string } }>;

export function registerArchiveRoutes(scope: FastifyInstance): void {
  scope.get("/campaigns/:id/archive.json", { exposeHeadRoute: false }, download);
  scope.register((uploads, _options, done) => {
    // The body is left for the handler to stream, whatever type a client calls it.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser("*", (_request, _body, parsed) => {
      parsed(null);
    });
    uploads.post("/campaigns/import", upload);
    done();
  });
}

async function download(request: ExportRequest, reply: FastifyReply): Promise<FastifyReply> {
  try {
    await exportArchive(sessionOf(request), request.params.id, async (chunks, { id }) => {
      const body = Readable.from(chunks, { objectMode: false });
      // A failure this early can still be answered as one.
      await once(body, "readable");
      // Fastify destroys the body if the client leaves, and the connection if the body fails.
      reply.raw.setTimeout(STALL_TIMEOUT_MS, () => reply.raw.destroy());
      reply
        .type("application/json; charset=utf-8")
        .header("content-disposition", `attachment; filename="forgebook-${id}.json"`)
        .header("cache-control", "no-store")
        .send(body);
      await once(body, "close");
    });
  } catch (error) {
    if (!reply.raw.headersSent) throw error;
    request.log.error({ err: error }, "An export was cut short");
  }
  return reply;
}

async function upload(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const session = sessionOf(request);
  authorize(session.caller, "ADMIN", "import campaign");
  try {
    if (Number(request.headers["content-length"]) > MAX_ARCHIVE_BYTES) throw new TooLarge();
    const imported = await importArchive(session, bodyOf(request));
    reply.code(201).send(imported);
  } catch (error) {
    if (error instanceof TooLarge) {
      const errors = formatErrors([error], request);
      return reply.code(413).header("connection", "close").send({ errors });
    }
    // A client that has left is no failure of the server's.
    if (request.raw.readableAborted) return reply.hijack();
    // Many clients read no answer until they have sent everything.
    request.raw.resume();
    throw error;
  }
  return reply;
}

async function* bodyOf({ raw }: FastifyRequest): AsyncGenerator<Buffer> {
  let bytes = 0;
  // To destroy the request on a refusal would take the answer's connection with it.
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_ARCHIVE_BYTES) throw new TooLarge();
    yield chunk;
  }
}

class TooLarge extends GraphQLError {
  constructor() {
    super(
      `The archive is larger than ${formatNumber(MAX_ARCHIVE_BYTES)} bytes. Use \`forgebook import\`, which has no such limit.`,
      { extensions: { code: "LIMIT_EXCEEDED", limit: "archiveBytes", max: MAX_ARCHIVE_BYTES } },
    );
  }
}
