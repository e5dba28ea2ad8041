import type { TrapRuleset } from "../choices.js";
import type { HouseRules } from "../house-rules.js";
import { type Copper, scaleCopper } from "../money.js";
import { type Notice, type Path, problem, type Problem } from "../problems.js";
import { type QuoteLine, type QuoteResult, type Ruling, totalOf } from "../quotes.js";
import { type ChallengeLine, ratingOf } from "./challenge-lines.js";
import { rateMagic, rateMechanical } from "./challenge.js";
import { averageDamage } from "./damage.js";
import { resetOf, type TrapDesign, type TrapDesignInput } from "./design.js";
import { checkDesign } from "./legality.js";
import { priceDevice, priceSpellTrap } from "./magic-price.js";
import { priceMechanical } from "./mechanical-price.js";
import { poisonOf, type RatedPoison } from "./poisons.js";
import { publishedNameHint } from "./published/library.js";
import { gmCallsOf, warningsOf } from "./remarks.js";
import { rulingsOf } from "./rulings.js";
import { highestSpell, spellSaveDc } from "./spells.js";
import { TRAP_TABLES } from "./tables/index.js";
import type { TrapTables } from "./tables/shape.js";
import { COMMON } from "./tables/srd35.js";
import type { TrapComplexity, TrapReset, TrapSize } from "./vocabulary.js";

/** What is worked out one way for a mechanical trap and another for a magic one. */
interface FiguresByKind {
  challengeLines: ChallengeLine[];
  lines: QuoteLine[];
  upfrontCost: Copper;
  xpCost: number;
  /** Null for a magic trap, as are size and complexity. */
  craftDc: number | null;
  size: TrapSize | null;
  complexity: TrapComplexity | null;
  searchDc: number;
  disableDc: number;
  /** The Reflex DC, or a magic trap's spell save DC. */
  saveDc: number | null;
}

/** Plain JSON that is stored for good: a field can be added, but never changed or taken away. */
export interface TrapQuote extends FiguresByKind {
  design: TrapDesign;
  ruleset: TrapRuleset;
  reset: TrapReset;
  poison: RatedPoison | null;
  challengeRating: number;
  cost: Copper;
  days: number;
  averageDamage: number;
  rulings: Ruling[];
  gmCalls: Notice[];
  warnings: Notice[];
}

/** Rates and prices a trap. One below CR 1, or with only a published name, gets both its quote and a problem. */
export function quoteTrap(
  design: TrapDesignInput,
  houseRules: HouseRules,
  path: Path = ["design"],
): QuoteResult<TrapQuote> {
  const checked = checkDesign(design, path);
  if (!checked.value) return { quote: null, problems: checked.problems };
  const quote = quoteLegalTrap(checked.value, TRAP_TABLES[houseRules.trapRuleset], path);
  const hint = publishedNameHint(checked.value);
  const onlyAName = hint === null ? [] : [problem("trap.onlyAName", { hint }, [...path, "name"])];
  return { quote, problems: [...onlyAName, ...weaknessOf(quote, path)] };
}

export function weaknessOf({ challengeRating }: TrapQuote, path: Path): Problem[] {
  if (challengeRating >= 1) return [];
  return [problem("trap.tooWeak", { challengeRating }, path)];
}

/** For a design that has passed `checkDesign`. */
export function quoteLegalTrap(design: TrapDesign, tables: TrapTables, path: Path): TrapQuote {
  const poison = poisonOf(design, tables);
  const figures =
    design.kind === "MECHANICAL"
      ? mechanicalFigures(design, poison, tables)
      : magicFigures(design, tables);
  const challengeRating = ratingOf(figures.challengeLines);
  return {
    design,
    ruleset: tables.ruleset,
    reset: resetOf(design),
    poison,
    challengeRating,
    ...totalOf(figures.lines),
    ...figures,
    averageDamage: averageDamage(design),
    rulings: rulingsOf(design, tables),
    gmCalls: gmCallsOf(design, challengeRating, tables, path),
    warnings: warningsOf(design, tables, path),
  };
}

function mechanicalFigures(
  design: TrapDesign,
  poison: RatedPoison | null,
  tables: TrapTables,
): FiguresByKind {
  const { building, scales } = tables;
  const challengeLines = rateMechanical(design, poison, tables);
  const price = priceMechanical(design, poison, ratingOf(challengeLines), tables);
  const upfrontDivisor = building.by === "CHALLENGE" ? building.upfrontDivisor : 1;
  return {
    challengeLines,
    ...price,
    upfrontCost: scaleCopper(totalOf(price.lines).cost, 1, upfrontDivisor, "up"),
    xpCost: 0,
    searchDc: design.searchDc ?? scales.searchDc.standard,
    disableDc: design.disableDc ?? scales.disableDc.standard,
    saveDc: design.reflexDc,
  };
}

function magicFigures(design: TrapDesign, tables: TrapTables): FiguresByKind {
  const price = design.kind === "SPELL" ? priceSpellTrap(design) : priceDevice(design, tables);
  const dc = COMMON.magicBaseDc + highestSpell(design).level;
  return {
    challengeLines: rateMagic(design, tables),
    ...price,
    upfrontCost: totalOf(price.lines).cost,
    craftDc: null,
    size: null,
    complexity: null,
    searchDc: dc,
    disableDc: dc,
    saveDc: spellSaveDc(design),
  };
}
