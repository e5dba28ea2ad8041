import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findFreePort, findOwner, launchServer } from "../../scripts/postgres-cluster.js";
import { temporaryFolder } from "../support/server.js";

const DEBIAN_PGBOUNCER = "/usr/sbin/pgbouncer";

/** The URL of a PgBouncer in transaction mode before `postgresUrl`, until the test ends. */
export async function throughPgBouncer(postgresUrl: string, { poolSize = 3 } = {}) {
  const [folder, port, url] = [await temporaryFolder(), await findFreePort(), new URL(postgresUrl)];
  await chmod(folder, 0o755);
  await writeFile(join(folder, "users"), `"${url.username}" "${url.password}"\n`);
  await writeFile(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=${url.hostname} port=${url.port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = ${url.password ? "scram-sha-256" : "trust"}
auth_file = users
pool_mode = transaction
default_pool_size = ${poolSize}
server_round_robin = 1
server_login_retry = 0
`,
  );
  const program = existsSync(DEBIAN_PGBOUNCER) ? DEBIAN_PGBOUNCER : "pgbouncer";
  const options = { cwd: folder, ...findOwner() };
  const pooler = await launchServer(program, ["pgbouncer.ini"], options, "process up");
  onTestFinished(async () => {
    pooler.kill("SIGKILL");
    await once(pooler, "exit");
  });
  url.host = `127.0.0.1:${port}`;
  return url.href;
}
