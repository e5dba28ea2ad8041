// The built `forgebook` command, as a child process.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { DatabaseLocation } from "../../src/db/database.js";

export const ADMIN_TOKEN = "admin-token-for-tests-only";
export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

type Environment = Record<string, string | undefined>;

/** The child sees only the settings that the test gives it. */
function cliEnvironment(env: Environment): Environment {
  return { PATH: process.env.PATH, PORT: "0", RATE_LIMIT: "0", SAMPLE_CAMPAIGN: "false", ...env };
}

/** The settings that point the command at a database. */
export function settingsFor(location: DatabaseLocation): Record<string, string> {
  return "sqliteFile" in location
    ? { DATA_DIR: dirname(location.sqliteFile) }
    : { DATABASE_URL: location.postgresUrl };
}

/** Runs the built `forgebook` to its end. Give it a DATA_DIR or a DATABASE_URL. */
export function runCli(args: string[], env: Environment = {}): Promise<Exit> {
  return watch(spawn(process.execPath, [CLI, ...args], { env: cliEnvironment(env) })).exit;
}

/** Add it to an environment to have the command believe that it prints to a terminal. */
export const ON_A_TERMINAL = {
  NODE_OPTIONS: "--import=data:text/javascript,process.stdout.isTTY=true",
};

/** The built `forgebook serve` as a child process, once it is ready. `link` is as it was printed. */
export async function spawnServer(env: Environment, cli = CLI, options: string[] = []) {
  const child = spawn(process.execPath, [cli, "serve", ...options], {
    env: cliEnvironment({ ADMIN_TOKEN, ...env }),
  });
  const { printed, exit } = watch(child);
  const link = await printed(/http:\S+\/graphql(#\S+)?/);
  const url = link.replace(/#.*/, "");
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return exit;
  };
  return { url, link, adminToken: env.ADMIN_TOKEN ?? ADMIN_TOKEN, pid: child.pid, stop };
}

/** Gathers a child's output. `printed` waits for a match, and fails if the child ends first. */
function watch(child: ChildProcess) {
  const output = { stdout: "", stderr: "" };
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  const exit: Promise<Exit> = once(child, "close").then(() => ({
    code: child.exitCode,
    ...output,
  }));
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      child.stdout?.on("data", () => {
        const match = pattern.exec(output.stdout);
        if (match) resolve(match[0]);
      });
      exit.then(() => {
        reject(new Error(`Ended early: ${output.stdout}${output.stderr}`));
      }, reject);
    });
  return { printed, exit };
}
