import { copper } from "../money.js";
import type { QuoteLine } from "../quotes.js";
import type { TrapDesign } from "./design.js";

export function costLine(rule: string, label: string, costCp: number): QuoteLine {
  return { rule: `trap.cost.${rule}`, label, cost: copper(costCp), days: 0 };
}

export function timeLine(rule: string, label: string, days: number): QuoteLine {
  return { rule: `trap.time.${rule}`, label, cost: copper(0), days };
}

/** The lines that change the cost, and then the time: the GM's if given, or else the rules'. */
export function finishLines(
  design: TrapDesign,
  costs: readonly QuoteLine[],
  time: QuoteLine,
): QuoteLine[] {
  return [
    ...costs.filter(({ cost }) => cost !== 0),
    design.days === null ? time : timeLine("gm", "Building time set by the GM", design.days),
  ];
}
