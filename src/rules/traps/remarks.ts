// What a legal design leaves to the GM, and what in it may not do what its author expects.
import { fieldName } from "../field-names.js";
import { type Notice, notice, type Path } from "../problems.js";
import { counted, inWords } from "../wording.js";
import { averageDamage } from "./damage.js";
import { resetOf, type TrapDesign } from "./design.js";
import { IDLE_IN_MAGIC } from "./kinds.js";
import { poisonOf } from "./poisons.js";
import { suggestComplexity, suggestSize } from "./size.js";
import { casterTooLow, type Remarks, spellCalls } from "./spell-calls.js";
import { isTriggerAlarm } from "./spells.js";
import type { TrapTables } from "./tables/shape.js";
import { COMMON } from "./tables/srd35.js";
import { TRAP_COMPLEXITIES, TRAP_SIZES } from "./vocabulary.js";

/** Of a magic trap's idle fields, the ones that do harm, and so would be had for nothing. */
const FREE_HARM_IN_MAGIC = ["pit", "liquid", "poison"] as const;

export function gmCallsOf(
  design: TrapDesign,
  challengeRating: number,
  tables: TrapTables,
  path: Path,
): Notice[] {
  return noticesAt(path, gmCalls(design, challengeRating, tables));
}

export function warningsOf(design: TrapDesign, tables: TrapTables, path: Path): Notice[] {
  const ofKind =
    design.kind === "MECHANICAL" ? mechanicalWarnings(design, tables) : magicWarnings(design);
  return [ofKind, damageWarnings(design)].flatMap((remarks) => noticesAt(path, remarks));
}

function noticesAt(path: Path, remarks: Remarks): Notice[] {
  return [...remarks].map(([field, message]) => notice(message, [...path, ...field]));
}

function* gmCalls(design: TrapDesign, challengeRating: number, tables: TrapTables): Remarks {
  const { customPoison, alchemicalItem, days } = design;
  if (customPoison) {
    yield [["customPoison"], `${customPoison.name} is a home-made poison, at its maker's price.`];
  }
  if (alchemicalItem) {
    yield [
      ["alchemicalItem"],
      `The price and spell level of ${alchemicalItem.name} come from no table.`,
    ];
  }
  if (days !== null)
    yield [["days"], `The building time is set by hand, to ${counted(days, "day")}.`];
  if (design.kind === "MECHANICAL" && tables.building.by === "SIZE") {
    yield* belowSuggestion("size", TRAP_SIZES, design.size, suggestSize(design));
    yield* belowSuggestion(
      "complexity",
      TRAP_COMPLEXITIES,
      design.complexity,
      suggestComplexity(design),
    );
  }
  if (challengeRating < 1)
    yield [[], `The Challenge Rating is ${challengeRating}, which is below 1.`];
  yield* unavoidableDamage(design);
  if (design.kind === "MECHANICAL") return;
  for (const field of FREE_HARM_IN_MAGIC.filter((each) => design[each])) {
    yield [[field], `A magic trap's ${fieldName(field)} is neither rated nor paid for.`];
  }
  yield* unpricedReset(design);
  yield* spellCalls(design);
}

function* unpricedReset(design: TrapDesign): Remarks {
  const reset = resetOf(design);
  if (reset !== "MANUAL" && reset !== "REPAIR") return;
  yield [
    ["reset"],
    `No table prices a device with a ${inWords(reset)} reset, so it is priced as one-shot.`,
  ];
}

function* belowSuggestion(
  field: string,
  order: readonly string[],
  given: string | null,
  suggested: string,
): Remarks {
  if (given !== null && order.indexOf(given) < order.indexOf(suggested)) {
    yield [
      [field],
      `The ${fieldName(field)} is ${inWords(given)}, where the design suggests ${inWords(suggested)}.`,
    ];
  }
}

function* unavoidableDamage(design: TrapDesign): Remarks {
  const { kind, attack, reflexDc, neverMiss, damage } = design;
  if (kind !== "MECHANICAL" || attack || reflexDc !== null || neverMiss) return;
  if (averageDamage(design) === 0) return;
  yield [
    [damage === null ? "pit" : "damage"],
    "The damage can't be avoided: the trap has no attack and no Reflex DC, and does not pay for never miss.",
  ];
}

function* damageWarnings(design: TrapDesign): Remarks {
  yield* unavoidableDamage(design);
  if (design.incidentalDamage && averageDamage(design) === 0) {
    yield [["incidentalDamage"], "The trap deals no damage, so making it incidental does nothing."];
  }
}

function* mechanicalWarnings(design: TrapDesign, tables: TrapTables): Remarks {
  const { trigger, pit, bypass } = design;
  if (tables.triggerCosts[trigger] === undefined) {
    yield [
      ["trigger"],
      `This ruleset has no price for a ${inWords(trigger)} trigger, so it adds nothing.`,
    ];
  }
  for (const field of ["searchDc", "disableDc"] as const) {
    if (bypass?.[field] == null) continue;
    if (!tables.betterBypass) {
      yield [
        ["bypass", field],
        `A bypass's ${fieldName(field)} does not change the price under this ruleset.`,
      ];
    } else if (COMMON.bypassDcs[bypass.kind][field] === null) {
      yield [
        ["bypass", field],
        `A ${inWords(bypass.kind)} usually has no ${fieldName(field)}. A hidden lock has both DCs.`,
      ];
    }
  }
  if (design.incidentalDamage && pit && tables.pit) {
    yield [
      ["incidentalDamage"],
      `Under this ruleset a pit is rated by its depth, which incidental damage does not halve.`,
    ];
  }
  for (const field of ["size", "complexity"] as const) {
    if (tables.building.by === "SIZE" || design[field] === null) continue;
    yield [[field], `A trap's ${fieldName(field)} changes no figure under this ruleset.`];
  }
  if (pit && pit.depthFeet % 10 !== 0) {
    yield [["pit", "depthFeet"], "Only each full 10 ft. of a pit counts toward its damage."];
  }
  yield* poisonWarnings(design, tables);
}

export function* poisonWarnings(design: TrapDesign, tables: TrapTables): Remarks {
  const { gas, attack, damage, pit, customPoison } = design;
  const poison = poisonOf(design, tables);
  if (gas && !poison) yield [["gas"], "A gas does nothing without an inhaled poison."];
  if (poison?.delivery === "INJURY" && !attack && damage === null && !pit?.spikes) {
    yield [
      [customPoison ? "customPoison" : "poison"],
      `${poison.name} works through a wound, and the trap has no attack, damage or spikes to make one.`,
    ];
  }
}

function* magicWarnings(design: TrapDesign): Remarks {
  const { kind, trigger, spells } = design;
  for (const field of IDLE_IN_MAGIC.filter((each) => design[each])) {
    yield [
      [field],
      `On a magic trap, ${fieldName(field)} changes neither the Challenge Rating nor the price.`,
    ];
  }
  yield* unpricedReset(design);
  if ((trigger === "SOUND" || trigger === "VISUAL") && !spells.some(({ inTrigger }) => inTrigger)) {
    const sense = trigger === "SOUND" ? "Clairaudience" : "Arcane Eye, Clairvoyance or True Seeing";
    yield [
      ["trigger"],
      `A ${inWords(trigger)} trigger takes ${sense}. Add it as a spell in the trigger.`,
    ];
  }
  if (spells.every(({ inTrigger }) => inTrigger)) {
    yield [["spells"], "Every spell is in the trigger, so none is left as the trap's effect."];
  }
  for (const [index, spell] of spells.entries()) {
    yield* casterTooLow(spell, index);
    if (kind === "MAGIC_DEVICE" && spell.casterAbilityModifier !== null) {
      yield [
        ["spells", index, "casterAbilityModifier"],
        "A device's save DC does not depend on its caster.",
      ];
    }
    if (isTriggerAlarm(spell) && spell.componentCost !== null) {
      yield [
        ["spells", index, "componentCost"],
        "An Alarm in the trigger is free, components included.",
      ];
    }
  }
}
