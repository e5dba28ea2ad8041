// Installs and builds whatever is missing or stale. It runs in a fresh clone, so it imports only Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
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

if (isGlobalLinkToClone()) {
  console.error(
    "npm can't install a git URL globally if it needs a build. Pack it first:\n" +
      '  npm install --global --allow-scripts=better-sqlite3 "$(npm pack --silent GIT_URL)"',
  );
  process.exit(1);
}
if (!isInstalled()) {
  console.error("Installing packages…");
  // No install script is needed but better-sqlite3's, and Prisma's would download an engine.
  npm("install --include=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel=error");
}
if (!sqliteLoads()) {
  console.error("Setting up SQLite, which takes a minute or two if it must be compiled…");
  npm("rebuild better-sqlite3 --ignore-scripts=false");
}
remakeIfStale(CLIENTS, CLIENT_INPUTS, () => {
  console.error("Generating the database clients…");
  run(process.execPath, ["scripts/generate.js"]);
});
remakeIfStale("dist", BUILD_INPUTS, () => {
  console.error("Building…");
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"]);
  run(process.execPath, ["scripts/build-graphiql.js"]);
  run(process.execPath, ["scripts/build-app.js"]);
  chmodSync("dist/cli/main.js", 0o755);
});
// `npm start` uses `exec` so that signals reach the server and not a shell. Windows has none.
if (process.platform === "win32") writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");

/**
 * To prepare a git URL, npm runs an install in a temporary clone, and hands `--global` down to it.
 * That links the command to the clone, which npm then deletes while reporting success.
 */
function isGlobalLinkToClone() {
  const { _PACOTE_NO_PREPARE_: gitUrls, npm_config_global, npm_config_install_links } = process.env;
  return Boolean(gitUrls) && npm_config_global === "true" && npm_config_install_links !== "true";
}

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

/** It doesn't before its install script has run, or after a change to another major version of Node. */
function sqliteLoads() {
  const probe = "require('better-sqlite3')(':memory:')";
  return spawnSync(process.execPath, ["--eval", probe]).status === 0;
}

/**
 * @param {string} folder
 * @param {string[]} inputs
 * @param {() => void} make
 */
function remakeIfStale(folder, inputs, make) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(folder, ".inputs");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(folder, { recursive: true, force: true });
  make();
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

/** @param {string} words */
function npm(words) {
  // A global install can also get here, and hands down flags that npm refuses in a project.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  // Through a shell, as npm is a batch file on Windows.
  run(`npm ${words} --no-global`, [], { shell: true, env });
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function run(command, args, options) {
  // Standard output is left to the command that follows, such as `npm pack --json`.
  const { status } = spawnSync(command, args, { ...options, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
