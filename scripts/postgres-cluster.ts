// A throwaway PostgreSQL server for tests and benchmarks. It is as durable as a real one: fsync stays on.
import {
  type ChildProcess,
  execFile,
  execFileSync,
  spawn,
  type SpawnOptions,
} from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { appendFile, chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

export interface PostgresCluster {
  /** The superuser's URL, which stays the same across restarts. */
  url: string;
  /** Where its Unix socket is. */
  socketFolder: string;
  /** The file of its certificate, if it has one. */
  certificate: string;
  /** With `crash`, skips the orderly shutdown, so that the next start must recover. */
  stop(options?: { crash?: boolean }): Promise<void>;
  start(): Promise<void>;
  restart(options?: { crash?: boolean }): Promise<void>;
  /** Stops the server and deletes its files. */
  destroy(): Promise<void>;
}

interface Owner {
  uid: number;
  gid: number;
}

/** With `ssl`, it also takes encrypted connections, with a self-signed certificate for localhost. */
export async function startPostgresCluster({ ssl = false } = {}): Promise<PostgresCluster> {
  const [owner, password, port] = [findOwner(), randomUUID(), await findFreePort()];
  const folder = await mkdtemp(join(tmpdir(), "forgebook-postgres-"));
  let server: ChildProcess | undefined;

  const cluster: PostgresCluster = {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    socketFolder: folder,
    certificate: join(folder, "data", "server.crt"),
    async start() {
      server = await launch(folder, port, owner);
    },
    async stop({ crash = false } = {}) {
      if (server?.kill(crash ? "SIGQUIT" : "SIGINT")) await once(server, "exit");
    },
    async restart(options) {
      await cluster.stop(options);
      await cluster.start();
    },
    async destroy() {
      await cluster.stop({ crash: true });
      await rm(folder, { recursive: true, force: true });
    },
  };
  try {
    await initialise(folder, password, owner);
    if (ssl) await enableSsl(join(folder, "data"), owner);
    await cluster.start();
  } catch (error) {
    await cluster.destroy();
    throw error;
  }
  return cluster;
}

async function initialise(folder: string, password: string, owner?: Owner): Promise<void> {
  if (owner) await chown(folder, owner.uid, owner.gid);
  await writeFile(join(folder, "password"), password);
  const access = ["--username=postgres", "--pwfile=password", "--auth=scram-sha-256"];
  // Sorts text as most real servers do, and as SQLite doesn't.
  const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"];
  await promisify(execFile)(findProgram("initdb"), ["data", ...access, ...locale], {
    cwd: folder,
    ...owner,
  });
}

async function enableSsl(data: string, owner?: Owner): Promise<void> {
  const request = "req -x509 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
  await promisify(execFile)("openssl", request.split(" "), { cwd: data, ...owner });
  await appendFile(join(data, "postgresql.conf"), "ssl = on\n");
}

function launch(folder: string, port: number, owner?: Owner): Promise<ChildProcess> {
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", folder, "-N", "300"];
  return launchServer(
    findProgram("postgres"),
    args,
    { cwd: folder, ...owner },
    "ready to accept connections",
  );
}

/** A child process, not a daemon, so that Ctrl-C stops it along with whatever started it. */
export function launchServer(
  program: string,
  args: string[],
  options: SpawnOptions,
  readyLine: string,
): Promise<ChildProcess> {
  const server = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", function watch(chunk: Buffer) {
      log += chunk.toString();
      if (!log.includes(readyLine)) return;
      server.stderr.off("data", watch).resume();
      resolve(server);
    });
    server.on("error", reject).on("close", () => {
      reject(new Error(`${program} didn't start:\n${log}`));
    });
  });
}

/** Debian keeps the server's programs off the PATH. */
export function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const paths = versions.sort().map((version) => join(DEBIAN_VERSIONS, version, "bin", name));
  return paths.findLast((path) => existsSync(path)) ?? name;
}

/** PostgreSQL refuses to run as root. */
export function findOwner(): Owner | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
