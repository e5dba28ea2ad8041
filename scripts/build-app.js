// Bundles the app into dist/app, with a gzipped copy of each script and style for the server to send.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import "./generate-app-types.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const assets = join(root, "dist/app/assets");

// Under any other value, such as a test runner's, React's development build would be bundled.
process.env.NODE_ENV = "production";
await build({ root: join(root, "app"), logLevel: "warn" });

for (const name of await readdir(assets)) {
  if (!/\.(js|css)$/.test(name)) continue;
  await writeFile(join(assets, `${name}.gz`), gzipSync(await readFile(join(assets, name))));
}
