import { Command } from "commander";
import { isLoopback } from "../../db/loopback.js";
import { signInLink } from "../../server/addresses.js";
import type { RunningServer, ServerSettings } from "../../server/server.js";
import { type AdminToken, adminTokenOf } from "../admin-token.js";
import { ensureDataDir } from "../data-dir.js";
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
  const admin = await adminTokenOf(settings);
  checkLength(admin, settings);
  const server = await listen({ ...settings, adminToken: admin.read });
  const stopped = stopSignal();
  console.log(await greeting(server, settings, admin));
  await stopped;
  await server.close();
}

/** Links that sign in are printed only to a terminal, as anything else is likely to be kept in a log. */
async function greeting(
  server: RunningServer,
  { database, dataDir }: Settings,
  { source }: AdminToken,
): Promise<string> {
  const { url, networkUrls } = server;
  const linkTo = async (page: string): Promise<string> =>
    // The server starts on a full disk too, where no code can be stored.
    process.stdout.isTTY
      ? server.createAdminCode().then(
          (code) => signInLink(page, code),
          () => page,
        )
      : page;
  const hasOptions = Object.keys(serveCommand.opts()).length > 0;
  const places = {
    App: await linkTo(new URL(".", url).href),
    Phones: networkUrls.join(" or ") || "none can connect without --host 0.0.0.0 and a network",
    API: await linkTo(url),
    Data: "sqliteFile" in database ? dataDir : "the PostgreSQL database of DATABASE_URL",
    "Admin token": source,
    "New link": `npx forgebook sign-in${hasOptions ? ", with the same options" : ""}`,
  };
  const lines = Object.entries(places).map(([name, place]) => `  ${`${name}:`.padEnd(13)}${place}`);
  return ["Forgebook is ready.", ...lines].join("\n");
}

function checkLength({ read, source }: AdminToken, { host }: Settings): void {
  if (read().length >= SHORT_TOKEN_LENGTH) return;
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
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Stop what uses it, or choose another with --port.`;
  if (code === "EACCES")
    return `Port ${port} is not open to this user. Choose another with --port.`;
  return `HOST must be an address of this machine, and ${host} is not (${code}).`;
}

function stopSignal(): Promise<unknown> {
  // The listeners stay: npm passes Ctrl-C on, so it comes twice, and must not cut the drain short.
  // SIGHUP comes when the terminal's window is closed.
  return new Promise((resolve) =>
    process.on("SIGTERM", resolve).on("SIGINT", resolve).on("SIGHUP", resolve),
  );
}
