import { onTestFinished } from "vitest";
import type { DatabaseLocation } from "../../src/db/database.js";
import { Api } from "../support/api.js";
import { settingsFor, spawnServer } from "../support/server.js";

/** A real server process on a given database, which ends with the test. */
export async function serveOn(location: DatabaseLocation) {
  const server = await spawnServer(settingsFor(location));
  onTestFinished(async () => {
    await server.stop("SIGKILL");
  });
  return { ...server, admin: new Api(server.url, server.adminToken) };
}

/** Runs `work` for each index below `count`, from a fixed number of clients. */
export async function inParallel(
  clients: number,
  count: number,
  work: (index: number) => Promise<unknown>,
) {
  let next = 0;
  const client = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: clients }, client));
}
