// The whole soak runs outside CI. This short one keeps its model true to the product.
import { expect, it, onTestFinished } from "vitest";
import { createTestDatabase } from "../support/database.js";
import { Server } from "../soak/hosts.js";
import { Soak } from "../soak/soak.js";
import { settingsFor } from "../support/cli.js";

it("survives a short soak", { timeout: 600_000 }, async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  const ending = new AbortController();
  const size = {
    seed: "1",
    mutations: 3_000,
    campaigns: 2,
    kills: 1,
    restarts: 0,
    fullDisks: 0,
    checkpoints: 1,
  };
  const soak = new Soak(
    { name: "Test", location, servers: [new Server(settingsFor(location))] },
    size,
    ending,
  );
  await soak.run();
  const finding = ending.signal.reason;
  ending.abort();
  expect(finding).toBeUndefined();
  expect(soak.tally.counts).toMatchObject({ checkpoints: 1, "SIGKILLs of a server": 1 });
});
