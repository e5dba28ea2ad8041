import type { FastifyInstance } from "fastify";
import { authorize } from "../../engine/access/policy.js";
import { sessionOf } from "../admission.js";
import { metricsOf } from "../metrics.js";

export function registerMetricsRoute(scope: FastifyInstance): void {
  scope.get("/metrics", async (request, reply) => {
    authorize(sessionOf(request).caller, "ADMIN", "read metrics");
    const { registry } = metricsOf(request);
    reply.type(registry.contentType).header("cache-control", "no-store");
    return registry.metrics();
  });
}
