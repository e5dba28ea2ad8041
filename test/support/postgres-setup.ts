import { startPostgresCluster } from "../../scripts/postgres-cluster.js";

/** Points the whole run at a throwaway cluster, unless `TEST_POSTGRES_URL` already names a server. */
export default async function setUp() {
  if (process.env.TEST_POSTGRES_URL) return undefined;
  const cluster = await startPostgresCluster();
  process.env.TEST_POSTGRES_URL = cluster.url;
  return () => cluster.destroy();
}
