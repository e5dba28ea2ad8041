// The table's app, which Vite builds from app/. It is a client of the API like any other.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

/** The same folder from src/server and from dist/server. */
const BUNDLE_DIR = fileURLToPath(new URL("../../dist/app/", import.meta.url));

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'self'",
  "frame-ancestors 'none'",
].join("; ");

export async function registerWebApp(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(BUNDLE_DIR, "assets"),
    prefix: "/assets/",
    decorateReply: false,
    preCompressed: true,
    // A file's name holds a hash of its contents.
    immutable: true,
    maxAge: "1y",
  });
  app.get("/", sendPage);
  app.get("/table/*", sendPage);
}

/** Every screen is the same page. Its base is relative, so that it works under a proxy's path. */
async function sendPage({ url }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const depth = url.replace(/\?.*/, "").split("/").length - 2;
  const page = await readFile(join(BUNDLE_DIR, "index.html"), "utf8");
  return reply
    .type("text/html; charset=utf-8")
    .header("cache-control", "no-cache")
    .header("content-security-policy", CONTENT_SECURITY_POLICY)
    .send(page.replace('<base href="/"', `<base href="./${"../".repeat(depth)}"`));
}
