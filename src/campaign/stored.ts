// Documents in JSON columns carry a format version, so that a later release can upgrade them as it reads.
import { createHash } from "node:crypto";
import stableStringify from "fast-json-stable-stringify";
import type { Prisma } from "../db/models.js";
import type { CustomSpell } from "../rules/catalogue/catalogue.js";
import type { Sheet } from "../rules/characters/sheet.js";
import type { HouseRules } from "../rules/house-rules.js";
import type { ItemDesign } from "../rules/items/design.js";
import type { ItemQuote } from "../rules/items/quote.js";
import type { TrapQuote } from "../rules/traps/quote.js";

export const DOCUMENT_FORMAT = 1;

export type StoredDocument = Prisma.JsonObject & Prisma.InputJsonObject;

interface Codec<Value> {
  pack: (value: Value) => StoredDocument;
  unpack: (stored: Prisma.JsonValue) => Value;
}

function codec<Value>(): Codec<Value> {
  return {
    pack: (value) => ({ format: DOCUMENT_FORMAT, value }) as StoredDocument,
    unpack(stored) {
      const { format, value } = stored as { format: unknown; value: Value };
      if (format !== DOCUMENT_FORMAT) {
        throw new Error(`Expected a document of format ${DOCUMENT_FORMAT}, got ${String(format)}.`);
      }
      return value;
    },
  };
}

export const stored = {
  houseRules: codec<HouseRules>(),
  sheet: codec<Sheet>(),
  itemDesign: codec<ItemDesign>(),
  itemQuote: codec<ItemQuote>(),
  trapQuote: codec<TrapQuote>(),
  spell: codec<CustomSpell>(),
};

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Equal for equal JSON, whatever the order of its keys. */
export function fingerprint(value: unknown): string {
  return sha256(stableStringify(value));
}
