import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import type { HouseRules } from "../../rules/house-rules.js";
import { quoteTrap, type TrapQuote } from "../../rules/traps/quote.js";

/** A design follows the house rules until it is first built or placed. Then its quote is fixed. */
export function currentQuote(
  trap: Pick<rows.Trap, "status" | "quote">,
  houseRules: HouseRules,
): TrapQuote {
  const saved = stored.trapQuote.unpack(trap.quote);
  return (trap.status === "DESIGNED" ? quoteTrap(saved.design, houseRules).quote : null) ?? saved;
}
