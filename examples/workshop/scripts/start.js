// Serves the workshop, with the API beside it unless `npm start` is already running.
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const CLI = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));
const adminToken = process.env.ADMIN_TOKEN?.trim();
const tokenFile = resolve(process.env.DATA_DIR || "data", "admin-token");

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

process.env.VITE_API_URL = (await findApi()) ?? (await startApi());
const vite = await createServer({ root: fileURLToPath(new URL("..", import.meta.url)) });
await vite.listen();
console.log(await greeting(String(vite.resolvedUrls?.local[0])));

async function findApi() {
  const origin = `http://127.0.0.1:${process.env.PORT || "4000"}`;
  const response = await fetch(`${origin}/healthz`).catch(() => null);
  return response?.ok ? `${origin}/graphql` : null;
}

/** @returns {Promise<string>} The address that it prints once it is ready. */
function startApi() {
  const api = spawn(process.execPath, [CLI, "serve"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => api.kill());
  api.on("exit", (code) => process.exit(code ?? 1));
  return new Promise((resolve) => {
    createInterface(api.stdout).on("line", (line) => {
      const url = /http:\S+\/graphql/.exec(line)?.[0];
      if (url) resolve(url);
    });
  });
}

/** The token goes only to a terminal, never to a log. @param {string} url */
async function greeting(url) {
  const token = adminToken || (await readFile(tokenFile, "utf8").catch(() => "")).trim();
  if (!token) return `The workshop is ready at ${url}. Sign in with one of the server's tokens.`;
  return process.stdout.isTTY
    ? `The workshop is ready. Open it as the admin:\n\n  ${url}#token=${encodeURIComponent(token)}\n`
    : `The workshop is ready at ${url}. The admin token is in ${adminToken ? "ADMIN_TOKEN" : tokenFile}`;
}
