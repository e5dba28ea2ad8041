import type { TrapReset } from "./design.js";

export type TrapStatus = "DESIGNED" | "UNDER_CONSTRUCTION" | "ARMED" | "SPRUNG" | "DISABLED";
export type TrapAction = "BUILD" | "PLACE" | "ARM" | "SPRING" | "DISABLE" | "RESET" | "REPAIR";

export interface TrapTransition {
  from: TrapStatus;
  action: TrapAction;
  to: TrapStatus;
  /** The reset types that allow it. */
  resets: readonly TrapReset[];
}

const ANY: readonly TrapReset[] = ["NONE", "REPAIR", "MANUAL", "AUTOMATIC"];

/**
 * BUILD and REPAIR start a project, whose completion arms the trap. PLACE is the GM's way to skip
 * that work. A disabled trap may only be jammed (ARM) or be broken (REPAIR): the table decides which.
 */
// prettier-ignore
export const TRAP_TRANSITIONS: readonly TrapTransition[] = [
  { from: "DESIGNED", action: "BUILD",   to: "UNDER_CONSTRUCTION", resets: ANY },
  { from: "DESIGNED", action: "PLACE",   to: "ARMED",              resets: ANY },
  { from: "ARMED",    action: "SPRING",  to: "SPRUNG",             resets: ["NONE", "REPAIR", "MANUAL"] },
  { from: "ARMED",    action: "SPRING",  to: "ARMED",              resets: ["AUTOMATIC"] },
  { from: "ARMED",    action: "DISABLE", to: "DISABLED",           resets: ANY },
  { from: "SPRUNG",   action: "RESET",   to: "ARMED",              resets: ["MANUAL"] },
  { from: "SPRUNG",   action: "REPAIR",  to: "UNDER_CONSTRUCTION", resets: ["REPAIR"] },
  { from: "SPRUNG",   action: "BUILD",   to: "UNDER_CONSTRUCTION", resets: ["NONE"] },
  { from: "SPRUNG",   action: "PLACE",   to: "ARMED",              resets: ["NONE", "REPAIR"] },
  { from: "DISABLED", action: "ARM",     to: "ARMED",              resets: ["MANUAL", "AUTOMATIC"] },
  { from: "DISABLED", action: "REPAIR",  to: "UNDER_CONSTRUCTION", resets: ["REPAIR", "MANUAL", "AUTOMATIC"] },
  { from: "DISABLED", action: "BUILD",   to: "UNDER_CONSTRUCTION", resets: ["NONE"] },
  { from: "DISABLED", action: "PLACE",   to: "ARMED",              resets: ["NONE", "REPAIR"] },
];

export function transitionsFrom(status: TrapStatus, reset: TrapReset): TrapTransition[] {
  return TRAP_TRANSITIONS.filter(({ from, resets }) => from === status && resets.includes(reset));
}
