// Which of its materials' effects an item really gets.
import { SECONDS_PER, secondsOf } from "../catalogue/times.js";
import { copper, formatMoney } from "../money.js";
import type { Path } from "../problems.js";
import { inWords } from "../wording.js";
import type { Findings } from "./findings.js";
import {
  type Condition,
  CONDITION_TEXT,
  type Material,
  MATERIAL_TABLE,
  type MaterialEffect,
  materialName,
} from "./material-table.js";
import type { ResolvedDesign, ResolvedMaterial } from "./resolve-design.js";

export interface ActiveEffect {
  material: Material;
  choice: string | null;
  effect: MaterialEffect;
}

/** A spell's unknown fact gets the benefit of the doubt. */
function mayLast(time: string | null, fits: (seconds: number) => boolean): boolean {
  if (time === null || time === "Special") return true;
  const seconds = secondsOf(time);
  return seconds !== null && fits(seconds);
}

const HOLDS: Record<Condition, (resolved: ResolvedDesign) => boolean> = {
  ATTUNEMENT: (resolved) => resolved.requiresAttunement,
  SPELL: ({ spells }) => spells.length > 0,
  DAMAGE: ({ spells }) => spells.some(({ damageTypes }) => damageTypes?.length !== 0),
  SLOW_CASTING: ({ spells }) =>
    spells.some(({ castingTime }) =>
      mayLast(castingTime, (seconds) => seconds > SECONDS_PER.round),
    ),
  SHORT_DURATION: ({ spells }) =>
    spells.some(({ duration }) => mayLast(duration, (seconds) => seconds < SECONDS_PER.day)),
  HOUR_POTION: ({ base, spells }) =>
    base.kind === "POTION" &&
    (spells.length === 0 ||
      spells.some(({ duration }) => mayLast(duration, (seconds) => seconds === SECONDS_PER.hour))),
  METAL_ARMOR: ({ base }) => base.kind === "METAL_ARMOR",
  WEAPON: ({ base }) => base.kind === "WEAPON",
  SENTIENCE: ({ materials }) =>
    materials.some(({ material }) => MATERIAL_TABLE[material].effects[0].trait === "SENTIENT"),
};

function holds({ condition }: MaterialEffect, resolved: ResolvedDesign): boolean {
  return condition === undefined || HOLDS[condition](resolved);
}

export function activeEffects(resolved: ResolvedDesign, findings: Findings): ActiveEffect[] {
  return resolved.materials.flatMap((used, index) => {
    const effects = effectsOf(used, resolved);
    warnOfWaste(used, effects, resolved, ["materials", index], findings);
    warnOfChoice(used, effects, ["materials", index, "choice"], findings);
    return effects.map((effect) => ({ material: used.material, choice: used.choice, effect }));
  });
}

function effectsOf(
  { material, asked, paid }: ResolvedMaterial,
  resolved: ResolvedDesign,
): MaterialEffect[] {
  const { effects } = MATERIAL_TABLE[material];
  // A high spell level raises the amount paid. That alone must not swap a working effect for another.
  const offeredToReplace = holds(effects[0], resolved) ? asked : paid;
  const active = effects.filter(
    (effect) =>
      (effect.replaces ? offeredToReplace : paid) >= (effect.minimumAmount ?? 0) &&
      holds(effect, resolved),
  );
  const replacement = active.findLast(({ replaces }) => replaces);
  return replacement ? [replacement] : active;
}

function warnOfWaste(
  { material, least, asked, paid }: ResolvedMaterial,
  active: readonly MaterialEffect[],
  resolved: ResolvedDesign,
  path: Path,
  findings: Findings,
): void {
  const name = materialName(material);
  const { effects } = MATERIAL_TABLE[material];
  const needOf = (effect: MaterialEffect): string =>
    effect.condition && !holds(effect, resolved)
      ? CONDITION_TEXT[effect.condition]
      : `an amount of ${formatMoney(effect.minimumAmount ?? least)}`;
  const wanted = effects.findLast(({ minimumAmount }) => minimumAmount && asked >= minimumAmount);
  const enough = copper(Math.max(least, ...active.map(({ minimumAmount }) => minimumAmount ?? 0)));

  if (active.length === 0) {
    const isSpellUnknown = resolved.listedItem !== null && resolved.spells.length === 0;
    const caveat = isSpellUnknown
      ? " A listed item's spells count only when they are among the design's."
      : "";
    findings.warn(
      `${name} is paid for but does nothing here: it needs ${needOf(wanted ?? effects[0])}.${caveat}`,
      path,
    );
  } else if (wanted && !active.includes(wanted)) {
    findings.warn(
      `The larger amount of ${inWords(material)} does nothing here: it needs ${needOf(wanted)}.`,
      [...path, "amount"],
    );
  } else if (paid > enough) {
    findings.warn(
      `${formatMoney(enough)} of ${inWords(material)} does as much as ${formatMoney(paid)}.`,
      [...path, "amount"],
    );
  }
}

function warnOfChoice(
  { material, choice }: ResolvedMaterial,
  active: readonly MaterialEffect[],
  path: Path,
  findings: Findings,
): void {
  const open = active.find((effect) => effect.choice)?.choice;
  if (open && choice === null) {
    findings.warn(`${materialName(material)} asks for a ${open}. Name it as its choice.`, path);
  }
}
