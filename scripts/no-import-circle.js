// An ESLint rule. Those of the import plugins skip imports of types, which tangle a reader as much.
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

/** @type {Map<string, string[]>} */
const importsByFile = new Map();

/** @type {import("eslint").Rule.RuleModule} */
export const noImportCircle = {
  meta: { type: "problem" },
  create: (context) => ({
    Program(node) {
      const circle = shortestCircle(context.filename)?.map((file) => relative(context.cwd, file));
      if (circle) context.report({ node, message: `A circle of imports: ${circle.join(" → ")}` });
    },
  }),
};

/** @param {string} start */
function shortestCircle(start) {
  const routes = new Map([[start, [start]]]);
  // The loop also visits what it adds.
  for (const [file, route] of routes) {
    for (const next of importsOf(file)) {
      if (next === start) return route;
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return undefined;
}

/** @param {string} file */
function importsOf(file) {
  const imports =
    importsByFile.get(file) ??
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => resolve(dirname(file), fileName.replace(/\.(js|tsx?)$/, "")))
      .flatMap((path) => [`${path}.ts`, `${path}.tsx`])
      .filter((path) => !path.includes("generated") && existsSync(path));
  importsByFile.set(file, imports);
  return imports;
}
