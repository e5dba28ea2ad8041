// The real processes of one database's run, and the harm that can be done to them.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startPgBouncer } from "../../scripts/pgbouncer.js";
import { type PostgresCluster, startPostgresCluster } from "../../scripts/postgres-cluster.js";
import type { DatabaseLocation } from "../../src/db/database.js";
import { runCli, settingsFor, spawnServer } from "../support/cli.js";
import { createSqliteDatabase } from "../support/database.js";

type Environment = Record<string, string>;

export class Server {
  process?: Awaited<ReturnType<typeof spawnServer>>;

  constructor(readonly env: Environment) {}

  async start() {
    this.process = await spawnServer({
      ...this.env,
      LOG_LEVEL: "silent",
      WEBHOOK_ALLOW: "127.0.0.1",
    });
  }

  async kill() {
    const { process } = this;
    this.process = undefined;
    const { code = null, stderr = "" } = (await process?.stop("SIGKILL")) ?? {};
    assert(code === null && stderr === "", `A server ended by itself, or printed: ${stderr}`);
  }

  /** A limit on the size of a process's files fills its disk, and takes no special rights to set. */
  async limitFiles(bytes: number | "unlimited") {
    await promisify(execFile)("prlimit", [`--pid=${this.process?.pid}`, `--fsize=${bytes}:`]);
  }
}

export interface Host {
  name: string;
  location: DatabaseLocation;
  servers: [Server, ...Server[]];
  cluster?: PostgresCluster;
}

/** Takes what must be done when the run ends, however it ends. */
type Defer = (cleanUp: () => Promise<unknown>) => void;

export async function sqliteHost(defer: Defer): Promise<Host> {
  const { location, drop } = await createSqliteDatabase();
  defer(drop);
  return {
    name: "SQLite",
    location,
    servers: [new Server(settingsFor(location))],
  };
}

export async function postgresHost(defer: Defer): Promise<Host> {
  const cluster = await startPostgresCluster();
  defer(() => cluster.destroy());
  const pooler = await startPgBouncer(cluster.url, { poolSize: 10 });
  defer(pooler.destroy);
  return {
    name: "PostgreSQL",
    location: { postgresUrl: cluster.url },
    servers: [new Server({ DATABASE_URL: cluster.url }), new Server({ DATABASE_URL: pooler.url })],
    cluster,
  };
}

/** `forgebook verify`, which must find each campaign sound, and at least so many. */
export async function verify({ servers }: Host, campaigns: number) {
  const { code, stdout, stderr } = await runCli(["verify"], servers[0].env);
  assert(code === 0, `forgebook verify disagrees:\n${stdout}${stderr}`);
  const sound = stdout.match(/: sound\.$/gm)?.length ?? 0;
  assert(sound >= campaigns, `Expected ${campaigns} campaigns:\n${stdout}`);
}
