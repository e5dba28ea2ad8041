// Turns each file of src into JavaScript in dist. It takes a second, where `tsc` takes many.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: ["src/**/*.ts", "src/**/*.js"],
  outbase: "src",
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  charset: "utf8",
  logLevel: "warning",
});
