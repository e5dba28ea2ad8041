import { defineConfig } from "vitest/config";

export default defineConfig({
  // Without the alias, the ES module and CommonJS builds of graphql both load.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
