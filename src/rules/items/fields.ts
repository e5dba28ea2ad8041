// The zod pieces that an item design and a table's own spell share.
import { z } from "zod";
import { parseCoins } from "../coins.js";
import { issueOf } from "../issues.js";
import { gp } from "../money.js";
import { coinsText } from "../validation.js";

/** Low enough that crafting a base at this price, with all else at its limit, fits an Int of days. */
export const MAX_DESIGN_AMOUNT = gp(10_000_000);

export const designAmount = coinsText.pipe(
  z
    .string()
    .refine(
      (amount) => parseCoins(amount) <= MAX_DESIGN_AMOUNT,
      issueOf("input.amountTooHigh", { maxCp: MAX_DESIGN_AMOUNT }),
    ),
);
