// Installs the workshop's packages if they are missing or stale, and generates its types.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const folder = new URL("..", import.meta.url);

// npm writes the second lockfile once it has finished installing.
if (changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json")) {
  console.error("Installing the workshop's packages…");
  npm("ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}
npm("run generate");

/** @param {string} file */
function changedAt(file) {
  return statSync(new URL(file, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Quiet unless it fails. @param {string} words */
function npm(words) {
  // Through a shell, as npm is a batch file on Windows.
  const { status, output } = spawnSync(`npm ${words}`, { cwd: folder, shell: true });
  if (status === 0) return;
  console.error(output.join(""));
  process.exit(status ?? 1);
}
