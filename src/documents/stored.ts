// The kinds of document in JSON columns, effects and archives. Each is `{ format, value }`.
import { z } from "zod";
import type { Prisma } from "../db/models.js";
import { customItemSchema } from "../rules/catalogue/custom-item.js";
import { customSpellSchema } from "../rules/catalogue/custom-spell.js";
import { sheetSchema } from "../rules/characters/sheet.js";
import { houseRulesSchema } from "../rules/house-rules.js";
import { itemDesignSchema } from "../rules/items/design.js";
import { checkDesign } from "../rules/traps/legality.js";
import type { TrapQuote } from "../rules/traps/quote.js";
import { FORMAT_1 } from "./format-1.js";
import { itemQuoteFromFormat1, itemQuoteSchema, trapQuoteSchema } from "./quotes.js";

export type StoredDocument = Prisma.JsonObject & Prisma.InputJsonObject;

export interface DocumentKind<Value> {
  pack: (value: Value) => StoredDocument;
  /** Reads a document of any format so far. */
  unpack: (document: unknown) => Value;
  /** Checks a document of any format so far, and gives it in the current one. */
  schema: z.ZodType<StoredDocument>;
}

/**
 * `current` fills in its defaults as it reads, so a new field with a default needs no new format.
 * Any other change adds to `earlier`: a reader for each past format, oldest first, whose output is
 * the next format's value.
 */
export function documentKind<Value>(
  current: z.ZodType<Value>,
  ...earlier: z.ZodType[]
): DocumentKind<Value> {
  const readerFrom = (index: number): z.ZodType<Value> =>
    earlier[index]?.pipe(readerFrom(index + 1)) ?? current;
  const format = (number: number): z.ZodObject<{ format: z.ZodLiteral; value: z.ZodType<Value> }> =>
    z.strictObject({ format: z.literal(number), value: readerFrom(number - 1) });
  const anyFormat = z.discriminatedUnion(
    "format",
    [format(1), ...earlier.map((_, index) => format(index + 2))],
    { error: `must be a document of format 1 to ${earlier.length + 1}` },
  );
  const pack = (value: Value): StoredDocument =>
    ({ format: earlier.length + 1, value }) as StoredDocument;
  return {
    pack,
    unpack: (document) => anyFormat.parse(document).value,
    schema: anyFormat.transform(({ value }) => pack(value)),
  };
}

export const stored = {
  houseRules: documentKind(houseRulesSchema, FORMAT_1.houseRules),
  sheet: documentKind(sheetSchema, FORMAT_1.sheet),
  spell: documentKind(customSpellSchema, FORMAT_1.spell),
  magicItem: documentKind(customItemSchema),
  itemDesign: documentKind(itemDesignSchema, FORMAT_1.itemDesign),
  itemQuote: documentKind(itemQuoteSchema, FORMAT_1.itemQuote.pipe(itemQuoteFromFormat1)),
  trapQuote: documentKind(trapQuoteSchema, FORMAT_1.trapQuote),
};

/** Stat blocks and odds trust a design's fields to go together, which an archive must show. */
export const legalTrapQuote = stored.trapQuote.schema.superRefine((quote, context) => {
  const { design } = quote.value as unknown as TrapQuote;
  for (const { message, path } of checkDesign(design, ["value", "design"]).problems) {
    context.addIssue({ code: "custom", message, path });
  }
});
