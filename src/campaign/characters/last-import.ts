// What a character's file held at its last import, so that the next applies only what has changed.
import { z } from "zod";
import { count, text } from "../../documents/values.js";

const importedLine = z.strictObject({
  /** A hash of the line's id in the file. */
  id: text.nullable(),
  key: text,
  facts: text.nullable(),
  name: text.nullable(),
  pieces: count,
});

/** Release 1.1.0 stored only the pieces of each key. */
export const importedLinesSchema = z.union([z.array(importedLine), z.record(text, count)]);

/** A list is missing until an import has stored it. */
export const importedSheetSchema = z
  .strictObject({ spells: z.array(text), feats: z.array(text), tools: z.array(text) })
  .partial();

export type ImportedLine = z.output<typeof importedLine>;
export type ImportedLines = z.output<typeof importedLinesSchema>;
export type ImportedLists = z.output<typeof importedSheetSchema>;
