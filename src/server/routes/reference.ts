import type { FastifyInstance } from "fastify";
import type { GraphQLSchema } from "graphql";
import { refuseUnknownRoute } from "../http-errors.js";
import { indexPage, taskPage, typePage } from "../reference/pages.js";
import { TASKS } from "../reference/tasks.js";

const CONTENT_SECURITY_POLICY = "default-src data:; script-src 'none'; style-src 'unsafe-inline'";

/** Its pages differ only in their query, so that their links also work under a proxy's path. */
export function registerReferenceRoute(scope: FastifyInstance, schema: GraphQLSchema): void {
  function pageFor(query: { task?: string; type?: string }): string {
    if (query.type !== undefined) {
      return typePage(schema, schema.getType(query.type) ?? refuseUnknownRoute());
    }
    if (query.task === undefined) return indexPage(schema);
    return taskPage(schema, TASKS.find(({ slug }) => slug === query.task) ?? refuseUnknownRoute());
  }

  scope.get<{ Querystring: Parameters<typeof pageFor>[0] }>("/reference", (request, reply) => {
    const page = pageFor(request.query);
    reply
      .type("text/html; charset=utf-8")
      .header("content-security-policy", CONTENT_SECURITY_POLICY);
    return page;
  });
}
