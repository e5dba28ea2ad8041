// An upgrade costs the new design less the old one, both with an owned base and by today's rules.
import type { ItemRules } from "../items/item-rules.js";
import { type ItemQuote, quoteItem } from "../items/quote.js";
import { thingKey } from "../names.js";
import { notice, problem, type Problem } from "../problems.js";
import { line, type QuoteResult, totalOf, WORKDAYS_PER_WEEK } from "../quotes.js";
import { type HeldItem, isMagical } from "./supplies.js";

const PATH = ["upgradeItemId"];
const RULE = "item.upgrade";

export function isUpgrade({ lines }: ItemQuote): boolean {
  return lines.some(({ rule }) => rule === RULE);
}

export function asUpgrade(
  quote: ItemQuote,
  old: HeldItem,
  rules: ItemRules,
): QuoteResult<ItemQuote> {
  const refuse = (found: Problem): QuoteResult<ItemQuote> => ({ quote: null, problems: [found] });
  if (quote.design.quantity > 1) {
    return refuse(problem("upgrade.onePiece", {}, ["design", "quantity"]));
  }
  const before = priceOfOld(old.quote, quote, rules);
  if (!before) return refuse(problem("upgrade.noPrice", old, PATH));

  const [cost, days] = [Math.min(before.cost, quote.cost), Math.min(before.days, quote.days - 1)];
  const lines = [...quote.lines, line(RULE, `Less ${old.name} as it is`, 0 - cost, 0 - days)];
  const total = totalOf(lines);
  const isRebased = thingKey(old.quote.baseName) !== thingKey(quote.baseName);
  const rebased = notice(`${old.name} changes its base to ${quote.baseName}.`, ["design", "base"]);
  return {
    quote: {
      ...quote,
      ...total,
      workweeks: total.days / WORKDAYS_PER_WEEK,
      lines,
      gmCalls: [...quote.gmCalls, notice(`${old.name} is upgraded to ${quote.design.name}.`, PATH)],
      warnings: isRebased ? [...quote.warnings, rebased] : quote.warnings,
    },
    problems: [],
  };
}

/** In the new design's workshop, so that its discount falls on the difference. */
function priceOfOld(
  old: ItemQuote,
  { design: { workshop, savedWorkshop } }: ItemQuote,
  rules: ItemRules,
): { cost: number; days: number } | null {
  if (!isMagical(old) && old.design.materials.length === 0) return { cost: 0, days: 0 };
  // The looked-up names, as those in the design may count a whole batch.
  const base = { ...old.design.base, name: old.baseName, source: "OWNED" as const };
  const listedItem = old.design.listedItem && old.listedName;
  return quoteItem({ ...old.design, base, listedItem, workshop, savedWorkshop, quantity: 1 }, rules)
    .quote;
}
