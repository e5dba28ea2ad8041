import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type ServerOptions, type ServerSettings, startServer } from "../../src/server/server.js";
import { ADMIN_TOKEN } from "./cli.js";
import { createTestDatabase } from "./database.js";

export * from "./cli.js";

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/**
 * A server in this process, on a free loopback port, with no rate limit and no sample. It gets a
 * database of its own, dropped on `close`, unless `database` names one to share or to restart on.
 */
export async function startTestServer({
  schema,
  ...overrides
}: Partial<ServerSettings & { adminToken: string }> & Pick<ServerOptions, "schema"> = {}) {
  const { location, drop } = overrides.database
    ? { location: overrides.database, drop: async () => {} }
    : await createTestDatabase();
  const settings: ServerSettings = {
    host: "127.0.0.1",
    port: 0,
    database: location,
    adminToken: ADMIN_TOKEN,
    corsOrigins: null,
    requestsPerMinute: 0,
    trustedProxies: [],
    webhookAllow: [],
    sampleCampaign: false,
    logLevel: "error",
    ...overrides,
  };
  const statements: string[] = [];
  const logs: string[] = [];
  // A bug's stack is shown, unless the test chose a level and so means to read the log itself.
  const write = (line: string) =>
    overrides.logLevel ? logs.push(line) : process.stderr.write(line);
  const server = await startServer(settings, {
    schema,
    logStream: { write },
    schedulesBackups: false,
    onStatement: (sql) => statements.push(sql),
  });
  const close = async () => {
    await server.close();
    await drop();
  };
  return {
    url: server.url,
    adminToken: overrides.adminToken ?? ADMIN_TOKEN,
    location,
    statements,
    logs,
    close,
  };
}

/** A new folder that lasts until the test ends. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "forgebook-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
