import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runCli, temporaryFolder, type TestServer } from "../support/server.js";

/** Runs a command beside the server, on its database. */
export function runBeside({ location }: TestServer, ...args: string[]) {
  const env =
    "sqliteFile" in location
      ? { DATA_DIR: dirname(location.sqliteFile) }
      : { DATABASE_URL: location.postgresUrl };
  return runCli(args, env);
}

export async function fileWith(content: string | Buffer) {
  const file = join(await temporaryFolder(), "upload");
  await writeFile(file, content);
  return file;
}
