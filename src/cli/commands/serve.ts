import { Command } from "commander";
import { isLoopback } from "../../db/loopback.js";
import type { RunningServer, ServerSettings } from "../../server/server.js";
import { ensureDataDir, storedAdminToken } from "../data-dir.js";
import { CommandError, isSystemError, type SystemError } from "../errors.js";
import { readSettings, settingOption, type Settings } from "../settings.js";

const SHORT_TOKEN_LENGTH = 16;

export const serveCommand = new Command("serve")
  .description("serve the app, the API and GraphiQL (the default)")
  .addOption(settingOption("--host <address>", "HOST", "0.0.0.0 serves your network too"))
  .addOption(settingOption("--port <number>", "PORT", "4000 by default"))
  .action(serve);

async function serve(): Promise<void> {
  const settings = readSettings();
  if ("sqliteFile" in settings.database) await ensureDataDir(settings.dataDir);
  const { token, source } = await adminTokenOf(settings);
  checkLength(token, source, settings);
  const server = await listen({ ...settings, adminToken: token });
  const stopped = stopSignal();
  const { graphiqlLink } = await import("../../server/graphiql.js");
  const { webAppLink } = await import("../../server/web-app.js");

  console.log(
    process.stdout.isTTY
      ? `Forgebook is ready. Open it as the admin:\n\n  ${webAppLink(server.url, token)}\n\n` +
          `Or explore the API in GraphiQL:\n\n  ${graphiqlLink(server.url, token)}\n`
      : `Forgebook is ready at ${server.url}. The admin token is in ${source}`,
  );
  await stopped;
  await server.close();
}

async function adminTokenOf(settings: Settings): Promise<{ token: string; source: string }> {
  const { adminToken, database, dataDir } = settings;
  if (adminToken !== null) return { token: adminToken, source: "ADMIN_TOKEN" };
  if ("postgresUrl" in database) {
    throw new CommandError(
      "ADMIN_TOKEN must be set when DATABASE_URL is, so that every server has the same one.",
    );
  }
  const { token, file } = await storedAdminToken(dataDir);
  return { token, source: file };
}

function checkLength(token: string, source: string, { host }: Settings): void {
  if (token.length >= SHORT_TOKEN_LENGTH) return;
  const fault = `The token in ${source} has under ${SHORT_TOKEN_LENGTH} characters, and can be guessed.`;
  if (!isLoopback(host)) throw new CommandError(`${fault} Use a longer one to serve ${host}.`);
  console.error(`Warning: ${fault}`);
}

async function listen(settings: ServerSettings): Promise<RunningServer> {
  // Loading the server takes longer than most other commands do, so they go without it.
  const { startServer } = await import("../../server/server.js");
  try {
    return await startServer(settings);
  } catch (error) {
    if (!isSystemError(error) || !["listen", "getaddrinfo"].includes(error.syscall)) {
      throw error;
    }
    throw new CommandError(listenFailure(error, settings));
  }
}

function listenFailure({ code }: SystemError, { host, port }: ServerSettings): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what uses it, or set PORT.`;
  if (code === "EACCES") return `Port ${port} is not open to this user. Set PORT to another.`;
  return `HOST must be an address of this machine, and ${host} is not (${code}).`;
}

function stopSignal(): Promise<unknown> {
  // The listeners stay: npm passes Ctrl-C on, so it comes twice, and must not cut the drain short.
  // SIGHUP comes when the terminal's window is closed.
  return new Promise((resolve) =>
    process.on("SIGTERM", resolve).on("SIGINT", resolve).on("SIGHUP", resolve),
  );
}
