// What can't be priced: fields that don't go together, unknown names, and what the rules forbid.
import { highestRoll } from "../dice.js";
import { type Path, problem, type ProblemCode } from "../problems.js";
import { MAX_NAME_LENGTH, validate, type Validated } from "../validation.js";
import { formatNumber, inWords, listed, signed } from "../wording.js";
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

type Faults = Generator<[code: ProblemCode, field: Path, message: string]>;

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
  ].map(([code, field, message]) => problem(code, message, [...path, ...field]));
  return faults.length === 0 ? read : { value: null, problems: [...read.problems, ...faults] };
}

/** Why a trap can't carry this poison, or null if it can. */
export function objectionTo({ name, delivery }: Poison, { gas }: TrapDesign): string | null {
  if (deliveriesOf(gas).includes(delivery)) return null;
  return delivery === "INGESTED"
    ? `${name} must be swallowed, so no trap can deliver it. Use a contact, inhaled or injury poison.`
    : `A gas needs an inhaled poison, and ${name} works by ${inWords(delivery)}. Change the poison or leave out gas.`;
}

/** The ways that a trap's poison can get in. */
export function deliveriesOf(gas: boolean): readonly PoisonDelivery[] {
  return gas ? ["INHALED"] : ["CONTACT", "INHALED", "INJURY"];
}

function* checkMechanical({ spells, trigger, attack }: TrapDesign): Faults {
  if (spells.length > 0) {
    yield [
      "ILLEGAL_DESIGN",
      ["spells"],
      "A mechanical trap has no spells. Make it a MAGIC_DEVICE or a SPELL.",
    ];
  }
  if (MAGIC_TRIGGERS.some((each) => each === trigger)) {
    yield [
      "ILLEGAL_DESIGN",
      ["trigger"],
      `Only a magic trap can have a ${inWords(trigger)} trigger.`,
    ];
  }
  if (attack?.bonus === null) {
    yield [
      "INVALID_INPUT",
      ["attack", "bonus"],
      "A mechanical trap's attack needs a bonus; +10 costs nothing.",
    ];
  }
}

function* checkMagic(design: TrapDesign): Faults {
  if (design.spells.every(isTriggerAlarm)) {
    const sentences = [
      "A magic trap needs a spell, besides any Alarm in its trigger.",
      publishedNameHint(design),
    ];
    yield ["ILLEGAL_DESIGN", ["spells"], sentences.filter(Boolean).join(" ")];
  }
  for (const field of DERIVED_IN_MAGIC) {
    if (design[field] === null) continue;
    const message = `A magic trap's ${field} is ${COMMON.magicBaseDc} + its highest spell level. Leave it out.`;
    yield ["ILLEGAL_DESIGN", [field], message];
  }
  if (design.kind === "SPELL" && resetOf(design) !== "NONE") {
    yield [
      "ILLEGAL_DESIGN",
      ["reset"],
      "A spell trap can't reset. Leave that out, or make it a MAGIC_DEVICE.",
    ];
  }
}

function* checkNeverMiss({ neverMiss, onsetRounds, attack, reflexDc }: TrapDesign): Faults {
  if (!neverMiss) return;
  if (onsetRounds === null) {
    yield ["ILLEGAL_DESIGN", ["onsetRounds"], "A trap that never misses needs an onset delay."];
  }
  if (attack) {
    yield [
      "ILLEGAL_DESIGN",
      ["attack"],
      "A trap that never misses makes no attack. Leave one of the two out.",
    ];
  }
  if (reflexDc !== null) {
    yield [
      "ILLEGAL_DESIGN",
      ["reflexDc"],
      "A trap that never misses allows no save. Leave one of the two out.",
    ];
  }
}

function* checkAttack(design: TrapDesign): Faults {
  const { attack } = design;
  if (attack && attack.strengthBonus > COMMON.maxStrengthBonus[attack.kind]) {
    const most = signed(COMMON.maxStrengthBonus[attack.kind]);
    const message = `A ${inWords(attack.kind)} attack's strength bonus is at most ${most}, not ${signed(attack.strengthBonus)}.`;
    yield ["ILLEGAL_DESIGN", ["attack", "strengthBonus"], message];
  }
  const attacks = highestRoll(attackCount(design));
  const damage = attacks * highestRoll(hitDamage(design));
  if (attacks < 1 || attacks > MAX_ATTACKS) {
    const message = `The highest roll for the number of attacks must be from 1 to ${MAX_ATTACKS}, not ${formatNumber(attacks)}.`;
    yield ["INVALID_INPUT", ["attack", "count"], message];
  } else if (damage > MAX_DAMAGE) {
    const message = `The trap could deal ${formatNumber(damage)} damage to one target, and the limit is ${formatNumber(MAX_DAMAGE)}.`;
    yield ["INVALID_INPUT", ["damage"], message];
  }
}

function* checkPoison(design: TrapDesign): Faults {
  const { poison: name, customPoison } = design;
  if (name !== null && customPoison) {
    yield [
      "INVALID_INPUT",
      ["customPoison"],
      "A trap has one poison. Give poison or customPoison, not both.",
    ];
  }
  const customObjection = customPoison && objectionTo(customPoison, design);
  if (customObjection) yield ["ILLEGAL_DESIGN", ["customPoison", "delivery"], customObjection];
  // A blank or overlong name already has its problem.
  if (!name || name.length > MAX_NAME_LENGTH) return;
  const named = findPoison(name);
  const objection = named && objectionTo(named, design);
  if (!named) yield ["UNKNOWN_NAME", ["poison"], unknownPoison(name)];
  if (objection) yield ["ILLEGAL_DESIGN", ["poison"], objection];
}

function unknownPoison(name: string): string {
  const nearest = nearestPoisons(name);
  const guess = nearest.length > 0 ? ` Did you mean ${listed(nearest, "or")}?` : "";
  return `No poison is called "${name}".${guess} One of your own goes in customPoison.`;
}
