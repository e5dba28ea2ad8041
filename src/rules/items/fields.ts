// The zod pieces that an item design and a table's own spell share.
import { z } from "zod";
import { parseCoins } from "../coins.js";
import { formatMoney, gp } from "../money.js";
import { coinsText, orNull } from "../validation.js";

/** Low enough that crafting a base at this price, with all else at its limit, fits an Int of days. */
export const MAX_DESIGN_AMOUNT = gp(10_000_000);

export const designAmount = coinsText.pipe(
  z
    .string()
    .refine(
      (amount) => parseCoins(amount) <= MAX_DESIGN_AMOUNT,
      `must be at most ${formatMoney(MAX_DESIGN_AMOUNT)}`,
    ),
);

/** Left out and null mean the same: `fallback`. */
export function orDefault<Value>(
  schema: z.ZodType<Value>,
  fallback: NoInfer<Value>,
): z.ZodType<Value> {
  return z.preprocess((value) => value ?? fallback, schema);
}

/** A form sends an empty box as blank text, which means the same as leaving it out. */
export function optionalText(schema: z.ZodType<string>): z.ZodType<string | null> {
  return z.preprocess(
    (text) => (typeof text === "string" && text.trim() === "" ? null : text),
    orNull(schema),
  );
}
