import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import type { Provider } from "../../src/db/migrations.js";
import { schemaFor } from "../prisma-schema.js";

// Node's types leave WebAssembly to the DOM library.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
const { instance } = await WebAssembly.instantiate(
  readFileSync(entry.replace(/\.js$/, "_bg.wasm")),
  {
    "./schema_engine_bg.js": bindings,
  },
);
(bindings as unknown as { __wbg_set_wasm(exports: object): void }).__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** Prisma's SQL to get from one version of the models (or none) to another. Needs no database. */
export async function diffModels(
  provider: Provider,
  before: string | undefined,
  after: string,
): Promise<string> {
  const target = (models: string) => ({
    tag: "schemaDatamodel" as const,
    files: [{ path: "schema.prisma", content: schemaFor(models, provider) }],
  });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schemaFor(after, provider)]] },
    () => undefined,
    noDatabase(provider),
  );
  const { stdout, exitCode } = await engine.diff({
    from: before === undefined ? { tag: "empty" } : target(before),
    to: target(after),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (exitCode === 0 || stdout === null) return "";
  // `public` is always there, and asking to create it takes a right that the tables' owner may lack.
  return stdout.replace(/^-- CreateSchema\n.*\n\n/, "");
}

/** The engine insists on an adapter, and greets it, but takes only the SQL dialect from it. */
function noDatabase(provider: Provider): object {
  const info = {
    provider: provider === "sqlite" ? provider : "postgres",
    adapterName: "none",
  } as const;
  const refuse = () => Promise.reject(new Error("Comparing models should need no database."));
  const connect = () =>
    Promise.resolve({
      ...info,
      queryRaw: () => Promise.resolve({ columnNames: [], columnTypes: [], rows: [] }),
      executeRaw: () => Promise.resolve(0),
      executeScript: refuse,
      startTransaction: refuse,
      dispose: () => Promise.resolve(),
    });
  return bindMigrationAwareSqlAdapterFactory({ ...info, connect, connectToShadowDb: connect });
}
