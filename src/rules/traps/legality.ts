// What can't be priced: fields that don't go together, unknown names, and what the rules forbid.
import { highestRoll } from "../dice.js";
import { type Path, problem, type Problem, under } from "../problems.js";
import { MAX_NAME_LENGTH, validate, type Validated } from "../validation.js";
import { attackCount, hitDamage } from "./damage.js";
import { resetOf, type TrapDesign, type TrapDesignInput, trapDesignSchema } from "./design.js";
import { DERIVED_IN_MAGIC } from "./kinds.js";
import { MAX_ATTACKS, MAX_DAMAGE } from "./limits.js";
import type { Poison } from "./poison-design.js";
import { findPoison, nearestPoisons } from "./poisons.js";
import { publishedNameHint } from "./published/library.js";
import { isTriggerAlarm } from "./spells.js";
import { COMMON } from "./tables/srd35.js";
import { MAGIC_TRIGGERS, type PoisonDelivery } from "./vocabulary.js";

/** Their paths are within the design. */
type Faults = Generator<Problem>;

/**
 * Reads a design whose only faults are values out of range, so that its other problems can be
 * listed with them. Zod skips this check, and so fails, once a value has the wrong type.
 */
const draftSchema = trapDesignSchema.check((payload) => {
  payload.issues.length = 0;
});

/** The design with its defaults filled in, or else all of its problems at once. */
export function checkDesign(input: TrapDesignInput, path: Path): Validated<TrapDesign> {
  const read = validate(trapDesignSchema, input, path);
  const design = read.value ?? draftSchema.safeParse(input).data;
  if (!design) return read;
  const faults = [
    ...(design.kind === "MECHANICAL" ? checkMechanical(design) : checkMagic(design)),
    ...checkNeverMiss(design),
    ...checkAttack(design),
    ...checkPoison(design),
  ].map((fault) => under(path, fault));
  return faults.length === 0 ? read : { value: null, problems: [...read.problems, ...faults] };
}

/** Why a trap can't carry this poison, or null if it can. */
export function objectionTo(poison: Poison, { gas }: TrapDesign, path: Path = []): Problem | null {
  if (deliveriesOf(gas).includes(poison.delivery)) return null;
  return problem(
    poison.delivery === "INGESTED" ? "poison.swallowed" : "poison.notInhaled",
    poison,
    path,
  );
}

/** The ways that a trap's poison can get in. */
export function deliveriesOf(gas: boolean): readonly PoisonDelivery[] {
  return gas ? ["INHALED"] : ["CONTACT", "INHALED", "INJURY"];
}

function* checkMechanical({ spells, trigger, attack }: TrapDesign): Faults {
  if (spells.length > 0) {
    yield problem("trap.mechanicalSpells", {}, ["spells"]);
  }
  if (MAGIC_TRIGGERS.some((each) => each === trigger)) {
    yield problem("trap.magicTrigger", { trigger }, ["trigger"]);
  }
  if (attack?.bonus === null) {
    yield problem("trap.attackBonusNeeded", {}, ["attack", "bonus"]);
  }
}

function* checkMagic(design: TrapDesign): Faults {
  if (design.spells.every(isTriggerAlarm)) {
    yield problem("trap.spellNeeded", { hint: publishedNameHint(design) }, ["spells"]);
  }
  for (const field of DERIVED_IN_MAGIC) {
    if (design[field] === null) continue;
    yield problem("trap.derivedDc", { dc: field, base: COMMON.magicBaseDc }, [field]);
  }
  if (design.kind === "SPELL" && resetOf(design) !== "NONE") {
    yield problem("trap.spellReset", {}, ["reset"]);
  }
}

function* checkNeverMiss({ neverMiss, onsetRounds, attack, reflexDc }: TrapDesign): Faults {
  if (!neverMiss) return;
  if (onsetRounds === null) {
    yield problem("trap.neverMissOnset", {}, ["onsetRounds"]);
  }
  if (attack) {
    yield problem("trap.neverMissAttack", {}, ["attack"]);
  }
  if (reflexDc !== null) {
    yield problem("trap.neverMissSave", {}, ["reflexDc"]);
  }
}

function* checkAttack(design: TrapDesign): Faults {
  const { attack } = design;
  if (attack && attack.strengthBonus > COMMON.maxStrengthBonus[attack.kind]) {
    yield problem(
      "trap.strengthTooHigh",
      { ...attack, max: COMMON.maxStrengthBonus[attack.kind] },
      ["attack", "strengthBonus"],
    );
  }
  const attacks = highestRoll(attackCount(design));
  const damage = attacks * highestRoll(hitDamage(design));
  if (attacks < 1 || attacks > MAX_ATTACKS) {
    yield problem("trap.attacksOutOfRange", { max: MAX_ATTACKS, attacks }, ["attack", "count"]);
  } else if (damage > MAX_DAMAGE) {
    yield problem("trap.damageTooHigh", { max: MAX_DAMAGE, damage }, ["damage"]);
  }
}

function* checkPoison(design: TrapDesign): Faults {
  const { poison: name, customPoison } = design;
  if (name !== null && customPoison) {
    yield problem("poison.two", {}, ["customPoison"]);
  }
  const customObjection =
    customPoison && objectionTo(customPoison, design, ["customPoison", "delivery"]);
  if (customObjection) yield customObjection;
  // A blank or overlong name already has its problem.
  if (!name || name.length > MAX_NAME_LENGTH) return;
  const named = findPoison(name);
  const objection = named && objectionTo(named, design, ["poison"]);
  if (!named) yield problem("poison.unknown", { name, nearest: nearestPoisons(name) }, ["poison"]);
  if (objection) yield objection;
}
