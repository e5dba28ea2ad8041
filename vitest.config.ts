import { defineConfig } from "vitest/config";

// `--mode postgres` repeats whatever touches a database. `--mode browser` needs Chromium.
const FOLDERS_BY_MODE = new Map([
  ["postgres", "test/!(fuzz|rules|server)"],
  ["browser", "test/browser"],
]);

export default defineConfig(({ mode }) => ({
  // Without the alias, the ES module and CommonJS builds of graphql both load.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    include: [`${FOLDERS_BY_MODE.get(mode) ?? "test"}/**/*.test.ts`],
    exclude: mode === "browser" ? [] : ["test/browser/**"],
    globalSetup: mode === "postgres" ? ["test/support/postgres-setup.ts"] : [],
    // Loading the server takes longer than most files' tests, so each worker loads it once.
    // A test must therefore put back whatever it changes in a module or a global.
    isolate: false,
    // A browser and its server fill two cores, and a busy machine must only slow a test.
    maxWorkers: mode === "browser" ? "50%" : "100%",
    testTimeout: mode === "browser" ? 300_000 : 60_000,
    ...(mode === "browser" && { expect: { poll: { timeout: 30_000 } } }),
    hookTimeout: 60_000,
  },
}));
