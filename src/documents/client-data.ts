// What a client keeps on a campaign, a character or an item for its own use. Forgebook never reads it.
import { z } from "zod";
import { issueOf } from "../rules/issues.js";
import { isNestedWithin } from "./nesting.js";
import { name } from "./values.js";

export const MAX_METADATA_BYTES = 4_096;
export const MAX_METADATA_DEPTH = 10;

export interface ClientDataInput {
  externalId?: string | null;
  metadata?: object | null;
}

/** As it is stored. */
export interface ClientData {
  externalId: string | null;
  metadata: string | null;
}

/** An object as JSON text, which both databases give back exactly. */
const metadataText = z
  .string()
  .refine((json) => Buffer.byteLength(json) <= MAX_METADATA_BYTES, {
    ...issueOf("input.tooLarge", { maxBytes: MAX_METADATA_BYTES }),
    abort: true,
  })
  .refine(isCompactObject, { error: "must be a JSON object with no spacing", abort: true })
  .refine(
    (json) => isNestedWithin(JSON.parse(json), MAX_METADATA_DEPTH),
    issueOf("input.tooDeep", { max: MAX_METADATA_DEPTH }),
  );

export const CLIENT_COLUMNS = {
  externalId: name.nullable().default(null),
  metadata: metadataText.nullable().default(null),
};

/** Gives the columns to write: none for a field that is left out. */
export const clientDataSchema: z.ZodType<Partial<ClientData>> = z
  .object({
    externalId: z.preprocess((id) => (id === "" ? null : id), name.nullish()),
    metadata: z
      .unknown()
      .transform((metadata) => JSON.stringify(metadata))
      .pipe(metadataText)
      .nullish(),
  })
  .partial()
  .transform((columns) =>
    Object.fromEntries(Object.entries<unknown>(columns).filter(([, value]) => value !== undefined)),
  );

export interface ExternalIdFilter {
  externalId?: string | null;
}

/** Text that no row can hold finds none, and never reaches the database. */
export function withExternalId({ externalId }: ExternalIdFilter): {
  externalId?: { in: string[] };
} {
  if (externalId == null) return {};
  return { externalId: { in: name.safeParse(externalId).success ? [externalId] : [] } };
}

export function metadataOf({ metadata }: Pick<ClientData, "metadata">): object | null {
  return metadata === null ? null : (JSON.parse(metadata) as object);
}

/** For an event's summary, which doesn't quote what only a program can read. */
export function describeClientChanges(row: ClientData, patch: Partial<ClientData>): string[] {
  const { externalId = row.externalId, metadata = row.metadata } = patch;
  return externalId === row.externalId && metadata === row.metadata ? [] : ["app data changed"];
}

function isCompactObject(json: string): boolean {
  try {
    return json.startsWith("{") && JSON.stringify(JSON.parse(json)) === json;
  } catch {
    return false;
  }
}
