// The parts of an item's charges, as either program's file gives them.
import { MAX_OWN_CHARGES } from "../../rules/inventory/own-charges.js";
import { diceText } from "../../rules/traps/limits.js";

/** By Foundry's names for them. Each follows "at" on an item's card. */
export const RECHARGE_TIMES = {
  dawn: "dawn",
  day: "the start of the day",
  dusk: "dusk",
  lr: "the end of a long rest",
  sr: "the end of a short rest",
};

export function poolSize(max: number | null): number | null {
  return max !== null && Number.isInteger(max) && max > 0 && max <= MAX_OWN_CHARGES ? max : null;
}

/** Undefined for a formula that is more than dice, such as "@prof". */
export function diceIn(formula: string): string | undefined {
  return diceText.safeParse(formula).data;
}
