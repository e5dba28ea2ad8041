import { z } from "zod";
import { MAX_NAME_LENGTH, optionalNote } from "../../rules/validation.js";

/** What any command's input may carry. */
export interface EventInput {
  memo?: string | null;
  gameDate?: string | null;
  idempotencyKey?: string | null;
}

export const notesSchema = z.object({
  memo: optionalNote(),
  gameDate: optionalNote(MAX_NAME_LENGTH),
});
