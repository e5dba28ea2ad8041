import { counted } from "../wording.js";
import { type ChallengeLine, challengeLine, challengeOfDamage } from "./challenge-lines.js";
import { averageDamage, averageOfHits } from "./damage.js";
import type { TrapDesign } from "./design.js";
import type { RatedPoison } from "./poisons.js";
import { readScales } from "./scales.js";
import { highestSpell } from "./spells.js";
import { lookUp, type TrapTables } from "./tables/shape.js";
import { COMMON } from "./tables/srd35.js";

/** A mechanical trap starts at 0. What changes nothing gets no line. */
export function rateMechanical(
  design: TrapDesign,
  poison: RatedPoison | null,
  tables: TrapTables,
): ChallengeLine[] {
  return [
    ...readScales(design, tables).map(({ name, label, challenge }) =>
      challengeLine(name, label, challenge),
    ),
    ...harmLines(design, tables),
    ...featureLines(design),
    ...(poison ? [challengeLine("poison", `Poison: ${poison.name}`, poison.challengeRating)] : []),
  ].filter(({ change }) => change !== 0);
}

/** A magic trap starts at 1, and adds its highest spell or its damage, never both. */
export function rateMagic(design: TrapDesign, tables: TrapTables): ChallengeLine[] {
  const { name, level } = highestSpell(design);
  const bySpell = challengeLine("spellLevel", `Highest spell: ${name}, level ${level}`, level);
  const byDamage = damageLine(design, averageDamage(design));
  return [
    challengeLine("magic", "A magic trap", 1),
    tables.damageRatesMagic && byDamage.change > bySpell.change ? byDamage : bySpell,
  ];
}

/** Where a pit has a row of its own, that row is its fall, which is not counted again. */
function harmLines(design: TrapDesign, tables: TrapTables): ChallengeLine[] {
  if (!design.pit || !tables.pit) return [damageLine(design, averageDamage(design))];
  const { depthFeet } = design.pit;
  const byDepth = Math.floor(depthFeet / tables.pit.feetPerChallenge);
  return [
    damageLine(design, averageOfHits(design)),
    challengeLine("pit", `Pit, ${depthFeet} ft. deep`, byDepth),
  ];
}

function damageLine({ incidentalDamage }: TrapDesign, average: number): ChallengeLine {
  const change = challengeOfDamage(average);
  return incidentalDamage
    ? challengeLine(
        "damage",
        `Average damage ${average}, halved as incidental`,
        Math.floor(change / 2),
      )
    : challengeLine("damage", `Average damage ${average}`, change);
}

function featureLines(design: TrapDesign): ChallengeLine[] {
  const { onsetRounds, alchemicalItem } = design;
  const lines = [];
  if (design.pit?.spikes)
    lines.push(challengeLine("pitSpikes", "Pit spikes", COMMON.pitSpikesChallenge));
  if (design.attack?.touch)
    lines.push(challengeLine("touchAttack", "Touch attack", COMMON.touchAttackChallenge));
  if (design.multipleTargets && !design.neverMiss) {
    lines.push(
      challengeLine("multipleTargets", "Multiple targets", COMMON.multipleTargetsChallenge),
    );
  }
  if (design.liquid) lines.push(challengeLine("liquid", "Liquid", COMMON.liquidChallenge));
  if (onsetRounds !== null) {
    const label = `Onset delay of ${counted(onsetRounds, "round")}`;
    lines.push(challengeLine("onset", label, lookUp(COMMON.onsetChallenge, onsetRounds)));
  }
  if (alchemicalItem) {
    const { name, mimicsSpellLevel } = alchemicalItem;
    const label = `${name}, like a spell of level ${mimicsSpellLevel}`;
    lines.push(challengeLine("alchemicalItem", label, mimicsSpellLevel));
  }
  return lines;
}
