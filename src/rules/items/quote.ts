import type { Tier } from "../characters/tiers.js";
import type { Tool } from "../characters/tools.js";
import type { Edition, ItemRuleset } from "../choices.js";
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
import { finishedItem, type FinishedItem } from "./finished-item.js";
import type { ItemRules } from "./item-rules.js";
import { marketValueOf } from "./market-value.js";
import { activeEffects } from "./material-effects.js";
import { completedByNames } from "./name-checks.js";
import { priceLines } from "./price.js";
import { remainingProblems } from "./remaining-problems.js";
import { type Requirements, requirementsOf } from "./requirements.js";
import { type ResolvedDesign, resolveDesign } from "./resolve-design.js";
import { toolsOf } from "./resolve-method.js";

/** Plain JSON that stands by itself: a project keeps its quote for good. */
export interface ItemQuote extends FinishedItem {
  design: ItemDesign;
  /** The catalogue that its names were looked up in. */
  edition: Edition;
  ruleset: ItemRuleset;
  /** For the whole quantity, as are the days. */
  cost: Copper;
  days: number;
  workweeks: number;
  /** What one piece would fetch. Null for an artifact. */
  marketValue: Copper | null;
  totalSpellLevels: number;
  tier: Tier;
  /** Any one of these serves. */
  tools: Tool[];
  requirements: Requirements;
  lines: QuoteLine[];
  rulings: Ruling[];
  gmCalls: Notice[];
  warnings: Notice[];
}

/** The lines of the held things that go into one piece. They come before the discounts. */
type SupplyLines = (resolved: ResolvedDesign, findings: Findings) => QuoteLine[];

/** Prices a design and describes the item. An illegal design that can be priced still gets a quote. */
export function quoteItem(
  input: ItemDesignInput,
  rules: ItemRules,
  supplyLines?: SupplyLines,
): QuoteResult<ItemQuote> {
  const { houseRules, catalogue } = rules;
  const { value: given, problems: faults } = validate(itemDesignSchema, input, ["design"]);
  if (!given)
    return { quote: null, problems: [...faults, ...remainingProblems(faults, input, rules)] };

  const design = completedByNames(given, catalogue);
  const findings = new Findings();
  const resolved = resolveDesign(design, rules, findings);
  if (!resolved) return { quote: null, problems: findings.problems };

  const lines = priceLines(resolved, houseRules, findings, supplyLines?.(resolved, findings));
  const item = finishedItem(resolved, activeEffects(resolved, findings), catalogue.edition);
  const { cost, days } = totalOf(lines);
  const { problems, rulings, gmCalls, warnings } = findings;
  const quote = {
    design,
    edition: catalogue.edition,
    ruleset: houseRules.itemRuleset,
    cost,
    days,
    workweeks: days / WORKDAYS_PER_WEEK,
    marketValue: marketValueOf(resolved),
    totalSpellLevels: resolved.totalSpellLevels,
    tier: resolved.tier,
    tools: toolsOf(resolved, resolved.method),
    requirements: requirementsOf(resolved.base, resolved.method, resolved.ruleset),
    lines,
    rulings,
    gmCalls,
    warnings,
    ...item,
  };
  return { quote, problems };
}
