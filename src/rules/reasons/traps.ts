import { fieldName } from "../field-names.js";
import { capitalized, enumName, formatNumber, inWords, listed, signed } from "../wording.js";
import { maybe, reason } from "./reason.js";

export const TRAP_REASONS = {
  "trap.mechanicalSpells": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "A mechanical trap has no spells. Make it a magic device or a spell trap.",
  ),
  "trap.magicTrigger": reason(
    "ILLEGAL_DESIGN",
    { trigger: "VISUAL" },
    ({ trigger }) => `Only a magic trap can have a ${inWords(trigger)} trigger.`,
  ),
  "trap.attackBonusNeeded": reason(
    "INVALID_INPUT",
    {},
    () => "A mechanical trap's attack needs a bonus; +10 costs nothing.",
  ),
  "trap.spellNeeded": reason(
    "ILLEGAL_DESIGN",
    { hint: maybe("Start from its design among the published traps.") },
    ({ hint }) =>
      `A magic trap needs a spell, besides any Alarm in its trigger.${hint === null ? "" : ` ${hint}`}`,
  ),
  "trap.onlyAName": reason(
    "ILLEGAL_DESIGN",
    { hint: "Start from its design among the published traps." },
    ({ hint }) => `The trap does nothing. ${hint}`,
  ),
  "trap.derivedDc": reason(
    "ILLEGAL_DESIGN",
    { dc: "searchDc", base: 25 },
    ({ dc, base }) =>
      `A magic trap's ${fieldName(dc)} is ${base} + its highest spell level. Leave it out.`,
  ),
  "trap.spellReset": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "A spell trap can't reset. Leave that out, or make it a magic device.",
  ),
  "trap.neverMissOnset": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "A trap that never misses needs an onset delay.",
  ),
  "trap.neverMissAttack": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "A trap that never misses makes no attack. Leave one of the two out.",
  ),
  "trap.neverMissSave": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "A trap that never misses allows no save. Leave one of the two out.",
  ),
  "trap.strengthTooHigh": reason(
    "ILLEGAL_DESIGN",
    { kind: "RANGED", max: 4, strengthBonus: 6 },
    ({ kind, max, strengthBonus }) =>
      `A ${inWords(kind)} attack's strength bonus is at most ${signed(max)}, not ${signed(strengthBonus)}.`,
  ),
  "trap.attacksOutOfRange": reason(
    "INVALID_INPUT",
    { max: 100, attacks: 120 },
    ({ max, attacks }) =>
      `The highest roll for the number of attacks must be from 1 to ${max}, not ${formatNumber(attacks)}.`,
  ),
  "trap.damageTooHigh": reason(
    "INVALID_INPUT",
    { max: 1_000, damage: 1_200 },
    ({ max, damage }) =>
      `The trap could deal ${formatNumber(damage)} damage to one target, and the limit is ${formatNumber(max)}.`,
  ),
  "trap.tooWeak": reason(
    "CHALLENGE_TOO_LOW",
    { challengeRating: 0 },
    ({ challengeRating }) =>
      `The Challenge Rating is ${challengeRating}, and a trap needs at least 1. Add damage or a feature, or raise a DC. As it is, building it is the GM's call.`,
  ),
  "trap.wrongPartCount": reason(
    "INVALID_INPUT",
    { min: 2, max: 10, count: 1 },
    ({ min, max, count }) => `A group has ${min} to ${max} parts, not ${count}.`,
  ),
  "trap.attackOrSave": reason(
    "INVALID_INPUT",
    {},
    () => "Give either an attack bonus or a Reflex DC, and the other is worked out.",
  ),
  "trap.underConstruction": reason(
    "WRONG_STATE",
    { name: "Spear trap" },
    ({ name }) => `${name} is under construction. Finish or cancel its project first.`,
  ),
  "trap.designFixed": reason(
    "WRONG_STATE",
    { name: "Spear trap", status: "ARMED" },
    ({ name, status }) =>
      `${name} is ${inWords(status)}, and a design can be edited only until work starts.`,
  ),
  "trap.wrongStep": reason(
    "WRONG_STATE",
    { name: "Spear trap", action: "RESET", status: "SPRUNG", reset: "REPAIR", next: ["REPAIR"] },
    ({ name, action, status, reset, next }) =>
      `Can't ${inWords(action)} ${name}: it is ${inWords(status)}, and its reset is ${inWords(reset)}. Next: ${listed(next.map(inWords), "or") || "finish or cancel its project"}.`,
  ),

  "poison.two": reason(
    "INVALID_INPUT",
    {},
    () => "A trap has one poison. Name a listed one or describe your own, not both.",
  ),
  "poison.unknown": reason(
    "UNKNOWN_NAME",
    { name: "Nitarit", nearest: ["Nitharit"] },
    ({ name, nearest }) =>
      `No poison is called "${name}".${nearest.length > 0 ? ` Did you mean ${listed(nearest, "or")}?` : ""} You can also describe one of your own.`,
  ),
  "poison.swallowed": reason(
    "ILLEGAL_DESIGN",
    { name: "Arsenic" },
    ({ name }) =>
      `${name} must be swallowed, so no trap can deliver it. Use a contact, inhaled or injury poison.`,
  ),
  "poison.notInhaled": reason(
    "ILLEGAL_DESIGN",
    { name: "Nitharit", delivery: "CONTACT" },
    ({ name, delivery }) =>
      `A gas needs an inhaled poison, and ${name} works by ${inWords(delivery)}. Change the poison or leave out gas.`,
  ),
  "poison.effectIncomplete": reason(
    "INVALID_INPUT",
    { kind: "ABILITY_DAMAGE", missing: "dice" },
    ({ kind, missing }) => `An effect of ${inWords(kind)} needs its ${missing}.`,
  ),

  "tuning.idleKnob": reason(
    "INVALID_INPUT",
    { knob: "PIT_DEPTH", cause: "the trap has no pit" },
    ({ knob, cause }) => `${capitalized(enumName(knob))} can't be varied: ${cause}.`,
  ),
  "tuning.outOfReach": reason(
    "INVALID_INPUT",
    { wanted: 9, nearest: 4, untried: ["SEARCH_DC"] },
    ({ wanted, nearest, untried }) => {
      const advice =
        untried.length > 0
          ? `Change the damage, or also vary the ${listed(untried.map(enumName), "or")}.`
          : "No knob is left to vary, so change the damage.";
      return `These knobs can't give CR ${wanted}. The nearest that they reach is CR ${nearest}. ${advice}`;
    },
  ),
};
