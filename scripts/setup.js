// Installs and builds whatever is missing or stale. It runs in a fresh clone, so it imports only Node.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES_STAMP = "dist/.types";
const CLIENTS = "src/db/generated";
const CLIENT_INPUTS = [
  "package-lock.json",
  "prisma/schema.prisma",
  "scripts/generate.js",
  "scripts/prisma-schema.js",
];
const BUILD_INPUTS = [
  ...CLIENT_INPUTS,
  "app",
  "graphiql",
  "package.json",
  "schema.graphql",
  "scripts",
  "src",
  "tsconfig.json",
  "tsconfig.build.json",
];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

if (!isInstalled()) {
  console.error("Installing packages…");
  // No install script is needed, and Prisma's would download an engine.
  const flags = "--include=dev --ignore-scripts --no-save --no-global --no-audit --no-fund";
  // Through a shell, as npm is a batch file on Windows.
  await run(`npm install ${flags} --loglevel=error`, [], { shell: true });
}
await remakeIfStale(CLIENTS, CLIENT_INPUTS, async () => {
  console.error("Generating the database clients…");
  await node("scripts/generate.js");
});
await remakeIfStale("dist", BUILD_INPUTS, async () => {
  console.error("Building…");
  await Promise.all([
    node("scripts/build-server.js"),
    node("scripts/build-graphiql.js"),
    node("scripts/build-app.js"),
  ]);
  chmodSync("dist/cli/main.js", 0o755);
});
// Only programs that import the package need its types, so a first start doesn't wait for them.
if (!process.argv.includes("--no-types") && !existsSync(TYPES_STAMP)) {
  console.error("Writing the package's types…");
  await node(
    "node_modules/typescript/bin/tsc",
    "-p",
    "tsconfig.build.json",
    "--emitDeclarationOnly",
  );
  writeFileSync(TYPES_STAMP, "");
}
// `npm start` uses `exec` so that signals reach the server and not a shell. Windows has none.
if (process.platform === "win32") writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");

/** npm records what it has installed in a second lockfile, once it has finished. */
function isInstalled() {
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const installed = readLockfile("node_modules/.package-lock.json");
  return [...readLockfile("package-lock.json")].every(
    ([path, { version, optional }]) =>
      path === "" || optional === true || installed.get(path)?.version === version,
  );
}

/** @param {string} file */
function readLockfile(file) {
  /** @type {unknown} */
  const json = JSON.parse(readFileSync(file, "utf8"));
  const { packages } =
    /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */ (json);
  return new Map(Object.entries(packages));
}

/**
 * @param {string} folder
 * @param {string[]} inputs
 * @param {() => Promise<void>} make
 */
async function remakeIfStale(folder, inputs, make) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(folder, ".inputs");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(folder, { recursive: true, force: true });
  await make();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  // What is generated follows from inputs that are already counted.
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && name !== "generated");
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** @param {string} script @param {string[]} args */
function node(script, ...args) {
  return run(process.execPath, [script, ...args]);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
async function run(command, args, options) {
  // Standard output is left to the command that follows, such as `npm pack --json`.
  const child = spawn(command, args, { ...options, stdio: ["ignore", 2, 2] });
  await once(child, "exit");
  if (child.exitCode !== 0) process.exit(child.exitCode ?? 1);
}
