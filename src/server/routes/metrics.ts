import type { FastifyInstance } from "fastify";
import { readBacklogs } from "../../campaign/webhooks/queue.js";
import type { Database } from "../../db/database.js";
import { authorize } from "../../engine/access/policy.js";
import { sessionOf } from "../admission.js";
import type { Metrics } from "../metrics.js";

export function registerMetricsRoute(scope: FastifyInstance, metrics: Metrics, db: Database): void {
  metrics.addGauge(
    "webhook_backlog",
    "Events that active webhooks have yet to send or pass over.",
    async () => (await readBacklogs(db.read)).reduce((sum, { backlog }) => sum + backlog, 0),
  );
  metrics.addGauge("backup_age_seconds", "The age of the newest backup.", async () => {
    const [newest] = (await db.backups?.list()) ?? [];
    return newest ? (Date.now() - newest.madeAt.getTime()) / 1_000 : null;
  });

  scope.get("/metrics", async (request, reply) => {
    authorize(sessionOf(request).caller, "ADMIN", "read metrics");
    reply.type(metrics.registry.contentType).header("cache-control", "no-store");
    return metrics.registry.metrics();
  });
}
