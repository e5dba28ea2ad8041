import { onTestFinished } from "vitest";
import { startPgBouncer } from "../../scripts/pgbouncer.js";

/** The URL of a PgBouncer in transaction mode before `postgresUrl`, until the test ends. */
export async function throughPgBouncer(postgresUrl: string, options?: { poolSize: number }) {
  const { url, destroy } = await startPgBouncer(postgresUrl, options);
  onTestFinished(destroy);
  return url;
}
