// GraphiQL's page and files. scripts/build-graphiql.js bundles them; nothing comes from elsewhere.
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { graphql, type GraphQLSchema } from "graphql";
import { SAMPLE_CAMPAIGN_ID } from "../campaign/sample.js";
import type { Session } from "../engine/session.js";
import { createContext } from "../resolvers/context.js";
import { tourTabs } from "./tour.js";

/** The same folder from src/server and from dist/server. */
const BUNDLE_DIR = fileURLToPath(new URL("../../dist/graphiql/", import.meta.url));

const CONTENT_SECURITY_POLICY = [
  "default-src 'self' data:",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "frame-ancestors 'none'",
].join("; ");

export async function registerGraphiqlFiles(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { root: BUNDLE_DIR, prefix: "/graphiql/" });
}

export function wantsGraphiql({ headers, query }: FastifyRequest): boolean {
  return (headers.accept?.includes("text/html") ?? false) && !("query" in (query as object));
}

export async function sendGraphiql(
  reply: FastifyReply,
  schema: GraphQLSchema,
  admin: Session,
): Promise<FastifyReply> {
  const tabs = tourTabs(await hasSample(schema, admin));
  return reply
    .type("text/html; charset=utf-8")
    .header("cache-control", "no-store")
    .header("content-security-policy", CONTENT_SECURITY_POLICY)
    .send(page(tabs));
}

/** Asked each time, as the sample can be deleted while the server runs. */
async function hasSample(schema: GraphQLSchema, admin: Session): Promise<boolean> {
  const { data } = await graphql({
    schema,
    source: "query ($id: ID!) { campaign(id: $id) { id } }",
    variableValues: { id: SAMPLE_CAMPAIGN_ID },
    contextValue: createContext(admin),
  });
  return Boolean(data?.campaign);
}

function page(tabs: string[]): string {
  // The links are relative, so that the page also works under a proxy's path.
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Forgebook</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="graphiql/main.css" />
    <script type="application/json" id="tour">${JSON.stringify(tabs).replaceAll("<", "\\u003c")}</script>
    <script type="module" src="graphiql/main.js"></script>
  </head>
  <body style="margin: 0"></body>
</html>
`;
}
