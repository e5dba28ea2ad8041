// Generates a Prisma client for each database.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { PROVIDERS, readModels, schemaFor } from "./prisma-schema.js";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

const env = {
  ...process.env,
  // Prisma would download its native engine, which it doesn't use here, unless this names some file.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: "1",
};

for (const provider of PROVIDERS) {
  const schema = fileURLToPath(new URL(`../prisma/${provider}.generated.prisma`, import.meta.url));
  writeFileSync(schema, schemaFor(readModels(), provider));
  try {
    execFileSync(process.execPath, [prisma, "generate", "--no-hints", "--schema", schema], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
  } finally {
    rmSync(schema);
  }
}
