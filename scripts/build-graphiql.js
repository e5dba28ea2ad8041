// Bundles GraphiQL into dist/graphiql, so that the installed package needs none of its parts.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { z } from "zod";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = join(root, "dist/graphiql");

const FONT_NOTICE = `Roboto and Fira Code, the fonts in main.css

Roboto is by Google, under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0
Fira Code is by the Fira Code Project Authors, under the SIL Open Font License 1.1: https://openfontlicense.org`;

const MANIFEST = z.object({ name: z.string(), version: z.string(), license: z.string() });

/** A bundled package's name and its own licence text. @param {string} folder */
async function noticeOf(folder) {
  /** @param {string} file */
  const read = (file) => readFile(join(root, folder, file), "utf8");
  const { name, version, license } = MANIFEST.parse(JSON.parse(await read("package.json")));
  const files = await readdir(join(root, folder));
  const texts = files.filter((file) => /^(licen[cs]e|notice)/i.test(file)).map(read);
  return [`${name} ${version} (${license})`, ...(await Promise.all(texts))].join("\n\n").trim();
}

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["graphiql/main.ts"],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  banner: {
    js: "/*! The licences of the bundled packages are in LICENSES.txt, beside this file. */",
  },
  legalComments: "none",
  logLevel: "warning",
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = await Promise.all([...new Set(folders)].sort().map(noticeOf));
const rule = `\n\n${"-".repeat(80)}\n\n`;
await writeFile(join(outdir, "LICENSES.txt"), `${[...notices, FONT_NOTICE].join(rule)}\n`);
