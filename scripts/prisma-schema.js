import { readFileSync } from "node:fs";

export const PROVIDERS = /** @type {const} */ (["sqlite", "postgresql"]);

/** The models as written, which name SQLite. */
export function readModels() {
  return readFileSync(new URL("../prisma/schema.prisma", import.meta.url), "utf8");
}

/**
 * The same models for either database, as a Prisma schema can name only one.
 * @param {string} models
 * @param {(typeof PROVIDERS)[number]} provider
 */
export function schemaFor(models, provider) {
  return models
    .replace(/(provider\s*=\s*)"sqlite"/, `$1"${provider}"`)
    .replace("generated/sqlite", `generated/${provider}`);
}
