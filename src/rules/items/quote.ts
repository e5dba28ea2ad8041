import type { Catalogue } from "../catalogue/catalogue.js";
import type { Tier } from "../characters/tiers.js";
import type { Tool } from "../characters/tools.js";
import type { Edition, HouseRules } from "../house-rules.js";
import type { Copper } from "../money.js";
import type { Notice } from "../problems.js";
import {
  type QuoteLine,
  type QuoteResult,
  type Ruling,
  totalOf,
  WORKDAYS_PER_WEEK,
} from "../quotes.js";
import { validate } from "../validation.js";
import { type ItemDesign, type ItemDesignInput, itemDesignSchema } from "./design.js";
import { Findings } from "./findings.js";
import { type FinishedItem, finishedItem } from "./finished-item.js";
import { activeEffects } from "./material-effects.js";
import { resolveDesign, tierOf } from "./resolve-design.js";
import { priceLines } from "./price.js";
import { remainingProblems } from "./remaining-problems.js";

/** Plain JSON that stands by itself: a project keeps its quote for good. */
export interface ItemQuote extends FinishedItem {
  design: ItemDesign;
  /** The catalogue that its names were looked up in. */
  edition: Edition;
  /** For the whole quantity, as are the days. */
  cost: Copper;
  days: number;
  workweeks: number;
  totalSpellLevels: number;
  tier: Tier;
  /** Any one of these serves. */
  tools: Tool[];
  lines: QuoteLine[];
  rulings: Ruling[];
  gmCalls: Notice[];
  warnings: Notice[];
}

/** Prices a design and describes the item. An illegal design that can be priced still gets a quote. */
export function quoteItem(
  input: ItemDesignInput,
  houseRules: HouseRules,
  catalogue: Catalogue,
): QuoteResult<ItemQuote> {
  const { value: design, problems: faults } = validate(itemDesignSchema, input, ["design"]);
  if (!design)
    return { quote: null, problems: [...faults, ...remainingProblems(faults, input, catalogue)] };

  const findings = new Findings();
  const resolved = resolveDesign(design, catalogue, findings);
  if (!resolved) return { quote: null, problems: findings.problems };

  const lines = priceLines(resolved, houseRules, findings);
  const item = finishedItem(resolved, activeEffects(resolved, findings));
  const { cost, days } = totalOf(lines);
  const { problems, rulings, gmCalls, warnings } = findings;
  const quote = {
    design,
    edition: catalogue.edition,
    cost,
    days,
    workweeks: days / WORKDAYS_PER_WEEK,
    totalSpellLevels: resolved.totalSpellLevels,
    tier: tierOf(resolved),
    tools: resolved.base.tools,
    lines,
    rulings,
    gmCalls,
    warnings,
    ...item,
  };
  return { quote, problems };
}
