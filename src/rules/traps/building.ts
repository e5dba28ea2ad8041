// Who may build a trap, and what a repair takes.
import { spellIdentity } from "../catalogue/catalogue.js";
import { adviseOnBonus } from "../characters/advice.js";
import { bestBonus } from "../characters/bonus.js";
import type { Sheet } from "../characters/sheet.js";
import type { Tool } from "../characters/tools.js";
import { type Copper, formatMoney, scaleCopper } from "../money.js";
import { type Problem, problem } from "../problems.js";
import { dcToRoll } from "../projects/downtime.js";
import type { Eligibility } from "../quotes.js";
import type { Prospect } from "../time/forecast.js";
import type { TrapQuote } from "./quote.js";
import { COMMON } from "./tables/srd35.js";
import type { TrapKind } from "./vocabulary.js";

const BEST_ROLL = 20;

interface Skill {
  /** The kind of trap that needs it. A spell trap needs only its spells. */
  kind: TrapKind;
  own: "trapmakingBonus" | "artificingBonus";
  standIns: readonly Tool[];
  whenMissing: "builder.noTrapmaking" | "builder.noArtificing";
}

const TRAPMAKING: Skill = {
  kind: "MECHANICAL",
  own: "trapmakingBonus",
  standIns: ["TINKERS_TOOLS", "THIEVES_TOOLS"],
  whenMissing: "builder.noTrapmaking",
};

const ARTIFICING: Skill = {
  kind: "MAGIC_DEVICE",
  own: "artificingBonus",
  standIns: ["ARCANA"],
  whenMissing: "builder.noArtificing",
};

/** The SRD's Craft skill: raw materials are a third of the price, and the rest is the labour. */
export function upfrontNote({
  cost,
  upfrontCost,
}: Pick<TrapQuote, "cost" | "upfrontCost">): string | null {
  if (upfrontCost === cost) return null;
  return `${formatMoney(cost)} is the market price. A builder pays only for raw materials, a third of a mechanical trap's price, so ${formatMoney(upfrontCost)} in all. The rest is the worth of their work, and is never charged.`;
}

/** Whether a character may build one trap, or all the parts of a group. */
export function trapEligibility(quotes: readonly TrapQuote[], sheet: Sheet): Eligibility {
  const skills = skillsFor(quotes);
  const bonus = mainBonus(quotes, sheet);
  const craftDc = hardestCraftDc(quotes);
  const problems = skills
    .filter((skill) => bonusIn(skill, sheet) === null)
    .map((skill) => problem(skill.whenMissing, {}, ["characterId"]));
  const isTooLow = bonus !== null && craftDc !== null && bonus + BEST_ROLL < craftDc;
  if (isTooLow) problems.push(bonusTooLow(bonus, craftDc));
  problems.push(...missingSpells(quotes, sheet));
  const advice =
    isTooLow && sheet.trapmakingBonus === null
      ? adviseOnBonus(sheet, TRAPMAKING.standIns, craftDc - BEST_ROLL)
      : [];
  const craftCheckDc = bonus === null ? null : dcToRoll({ bonus, craftDc });
  return { eligible: problems.length === 0, bonus, problems, advice, craftCheckDc };
}

/** An eligible builder's checks. Only mechanical parts have a DC, so the highest is the hardest. */
export function buildingSkill(
  quotes: readonly TrapQuote[],
  sheet: Sheet,
): { bonus: number; craftDc: number | null } {
  return { bonus: mainBonus(quotes, sheet) ?? 0, craftDc: hardestCraftDc(quotes) };
}

/** What an eligible builder would start, for one trap or a group. */
export function trapProspect(
  { upfrontCost, days }: Pick<TrapQuote, "upfrontCost" | "days">,
  parts: readonly TrapQuote[],
  sheet: Sheet,
): Prospect {
  return { price: upfrontCost, daysRequired: days, ...buildingSkill(parts, sheet) };
}

export function repairName(trapName: string): string {
  return `Repair of ${trapName}`;
}

/** A fifth of the price and of the days, rounded up. */
export function repairTerms(quote: TrapQuote): { cost: Copper; days: number } {
  return {
    cost: scaleCopper(quote.cost, 1, COMMON.repairDivisor, "up"),
    days: Math.ceil(quote.days / COMMON.repairDivisor),
  };
}

function skillsFor(quotes: readonly TrapQuote[]): Skill[] {
  return [TRAPMAKING, ARTIFICING].filter(({ kind }) =>
    quotes.some(({ design }) => design.kind === kind),
  );
}

function bonusIn(skill: Skill, sheet: Sheet): number | null {
  return sheet[skill.own] ?? bestBonus(sheet, skill.standIns);
}

/** Trapmaking if any part needs it, since that is the skill that is rolled. */
function mainBonus(quotes: readonly TrapQuote[], sheet: Sheet): number | null {
  const [skill] = skillsFor(quotes);
  return skill ? bonusIn(skill, sheet) : null;
}

function hardestCraftDc(quotes: readonly TrapQuote[]): number | null {
  const dcs = quotes.flatMap(({ craftDc }) => craftDc ?? []);
  return dcs.length > 0 ? Math.max(...dcs) : null;
}

function bonusTooLow(bonus: number, craftDc: number): Problem {
  const needed = craftDc - BEST_ROLL;
  return problem("builder.bonusTooLow", { craftDc, bonus, needed }, ["characterId"]);
}

function missingSpells(quotes: readonly TrapQuote[], sheet: Sheet): Problem[] {
  const known = new Set(sheet.spells.map(spellIdentity));
  return quotes.flatMap(({ design }, part) =>
    design.spells.flatMap(({ name, hired }, index) => {
      if (hired || known.has(spellIdentity(name))) return [];
      const root = quotes.length > 1 ? ["parts", part] : ["design"];
      return [problem("builder.spellNotKnown", { name }, [...root, "spells", index, "name"])];
    }),
  );
}
