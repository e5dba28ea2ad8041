// A magic trap's price follows from figures that its author types, so those must be plausible.
import { catalogueFor, spellIdentity } from "../catalogue/catalogue.js";
import { MAX_LEVEL, type Sheet, totalLevel } from "../characters/sheet.js";
import { EDITIONS } from "../choices.js";
import { parseCoins } from "../coins.js";
import { copper, type Copper, formatMoney } from "../money.js";
import { notice, type Notice, type Path } from "../problems.js";
import { formatNumber, signed } from "../wording.js";
import { averageDamage } from "./damage.js";
import type { TrapDesign, TrapSpell } from "./design.js";
import { PUBLISHED_TRAPS } from "./published/library.js";
import { isTriggerAlarm } from "./spells.js";

export type Remarks = Generator<[field: Path, message: string]>;

/** Of a score of 20. */
const MOST_MODIFIER = 5;
/** Harm's damage for each caster level, the most of any spell. The limit counts one level extra. */
const MOST_DAMAGE_PER_LEVEL = 10;

export function* spellCalls(design: TrapDesign): Remarks {
  for (const [index, spell] of design.spells.entries()) {
    if (isTriggerAlarm(spell)) continue;
    yield* belowTheBooks(spell, index);
    yield* casterTooLow(spell, index);
    if (design.kind === "SPELL") yield* unpaidCaster(spell, index);
  }
  yield* beyondTheCasters(design);
}

/** What is the GM's call for one builder: casting above their own level. */
export function builderCalls(design: TrapDesign, sheet: Sheet, path: Path): Notice[] {
  const level = totalLevel(sheet);
  return design.spells.flatMap((spell, index) =>
    spell.hired || isTriggerAlarm(spell) || spell.casterLevel <= level
      ? []
      : notice(
          `${spell.name} is cast at level ${spell.casterLevel} by a builder of level ${level}.`,
          [...path, "spells", index, "casterLevel"],
        ),
  );
}

export function leastCasterLevel(spellLevel: number): number {
  return Math.max(2 * spellLevel - 1, 1);
}

export function* casterTooLow({ level, casterLevel }: TrapSpell, index: number): Remarks {
  const least = leastCasterLevel(level);
  if (casterLevel >= least) return;
  yield [
    ["spells", index, "casterLevel"],
    `A spell of level ${level} usually takes a caster of level ${least}.`,
  ];
}

function* belowTheBooks(
  { name, level, componentCost, inTrigger }: TrapSpell,
  index: number,
): Remarks {
  const printings = printingsOf(name);
  if (printings.length === 0) {
    if (!inTrigger)
      yield [["spells", index, "name"], `The level and components of ${name} come from no table.`];
    return;
  }
  const leastLevel = Math.min(...printings.map((each) => each.level));
  if (level < leastLevel) {
    yield [
      ["spells", index, "level"],
      `${name} is taken as level ${level}, below the SRD's ${leastLevel}.`,
    ];
  }
  const paid = parseCoins(componentCost ?? 0);
  const leastCost = copper(Math.min(...printings.map((each) => each.componentCost)));
  if (paid < leastCost) {
    yield [
      ["spells", index, "componentCost"],
      `The components of ${name} cost ${formatMoney(paid)}, below the SRD's ${formatMoney(leastCost)}.`,
    ];
  }
}

const PUBLISHED_SPELLS = PUBLISHED_TRAPS.flatMap(({ design }) => design.spells).map(
  ({ name, level, componentCost }) => ({
    identity: spellIdentity(name),
    level,
    componentCost: parseCoins(componentCost ?? 0),
  }),
);

/** The editions differ, and a trap may follow any of them. */
function printingsOf(name: string): { level: number; componentCost: Copper }[] {
  const identity = spellIdentity(name);
  return [
    ...PUBLISHED_SPELLS.filter((spell) => spell.identity === identity),
    ...EDITIONS.flatMap((edition) => catalogueFor(edition).findSpell(name) ?? []),
  ];
}

/** A spell trap pays nothing for its caster's ability, nor for the level of one who is not hired. */
function* unpaidCaster(
  { casterLevel, casterAbilityModifier, hired }: TrapSpell,
  index: number,
): Remarks {
  if (!hired && casterLevel > MAX_LEVEL) {
    yield [["spells", index, "casterLevel"], `No character is a caster of level ${casterLevel}.`];
  }
  if (casterAbilityModifier !== null && casterAbilityModifier > MOST_MODIFIER) {
    yield [
      ["spells", index, "casterAbilityModifier"],
      `The caster's modifier of ${signed(casterAbilityModifier)} is above ${signed(MOST_MODIFIER)}, and is not paid for.`,
    ];
  }
}

/** Neither damage nor an attack bonus adds to a magic trap's price. */
function* beyondTheCasters(design: TrapDesign): Remarks {
  const levels = design.spells
    .filter((spell) => !isTriggerAlarm(spell))
    .map(({ casterLevel }) => casterLevel);
  const mostDamage = levels.reduce(
    (total, level) => total + MOST_DAMAGE_PER_LEVEL * (level + 1),
    0,
  );
  const damage = averageDamage(design);
  if (damage > mostDamage) {
    yield [
      ["damage"],
      `The average damage is ${formatNumber(damage)}, above the ${mostDamage} that its caster levels pay for.`,
    ];
  }
  const mostBonus = Math.max(...levels) + MOST_MODIFIER;
  const bonus = design.attack?.bonus ?? 0;
  if (bonus > mostBonus) {
    yield [
      ["attack", "bonus"],
      `The attack bonus is ${signed(bonus)}, above the ${signed(mostBonus)} that its caster level pays for.`,
    ];
  }
}
