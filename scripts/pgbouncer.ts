// A throwaway PgBouncer in transaction mode.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFreePort, findOwner, launchServer } from "./postgres-cluster.js";

const DEBIAN_PGBOUNCER = "/usr/sbin/pgbouncer";

/** Its `url` is `postgresUrl` by way of the pooler. */
export async function startPgBouncer(postgresUrl: string, { poolSize = 3 } = {}) {
  const [port, url] = [await findFreePort(), new URL(postgresUrl)];
  const folder = await mkdtemp(join(tmpdir(), "forgebook-pgbouncer-"));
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
  url.host = `127.0.0.1:${port}`;
  const destroy = async () => {
    if (pooler.kill("SIGKILL")) await once(pooler, "exit");
    await rm(folder, { recursive: true, force: true });
  };
  return { url: url.href, destroy };
}
