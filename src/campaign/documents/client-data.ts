// What a client keeps on a campaign, a character or an item for its own use. Forgebook never reads it.
import { z } from "zod";
import { formatNumber } from "../../rules/wording.js";
import { name } from "./values.js";

export const MAX_METADATA_BYTES = 4_096;
export const MAX_METADATA_DEPTH = 10;

/** An object as JSON text, which both databases give back exactly. */
const metadataText = z
  .string()
  .refine((json) => Buffer.byteLength(json) <= MAX_METADATA_BYTES, {
    error: `must take at most ${formatNumber(MAX_METADATA_BYTES)} bytes as JSON`,
    abort: true,
  })
  .refine(isCompactObject, { error: "must be a JSON object with no spacing", abort: true })
  .refine(
    (json) => depthOf(JSON.parse(json)) <= MAX_METADATA_DEPTH,
    `must be nested at most ${MAX_METADATA_DEPTH} deep`,
  );

export const CLIENT_COLUMNS = {
  externalId: name.nullable().default(null),
  metadata: metadataText.nullable().default(null),
};

function isCompactObject(json: string): boolean {
  try {
    return json.startsWith("{") && JSON.stringify(JSON.parse(json)) === json;
  } catch {
    return false;
  }
}

function depthOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Math.max(0, ...Object.values(value).map(depthOf));
}
