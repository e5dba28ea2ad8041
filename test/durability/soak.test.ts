// The whole soak runs outside CI. This short one keeps it working.
import { expect, it, onTestFinished } from "vitest";
import { Server } from "../soak/hosts.js";
import { runSoaks, Soak } from "../soak/soak.js";
import { settingsFor } from "../support/cli.js";
import { createTestDatabase } from "../support/database.js";

it("survives a short soak", { timeout: 600_000 }, async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  const ending = new AbortController();
  const faults = { kills: 1, restarts: 0, fullDisks: 0 };
  const soak = new Soak(
    { name: "Test", location, servers: [new Server(settingsFor(location))] },
    { seed: "1", mutations: 1_000, campaigns: 2, rounds: 50, ...faults },
    ending.signal,
  );
  await runSoaks([soak], ending);
  const { tally } = soak;
  expect(tally.of("SIGKILLs of a server")).toBe(1);
  expect(tally.of("archives imported on the same database")).toBe(tally.of("campaigns"));
  expect(tally.of("refused")).toBeLessThan(tally.mutations / 2);
});
