// The words by which a row says that it is a sum or a balance, and no entry.
import { mapInSteps, type Steps } from "../../rules/steps.js";
import type { Row } from "../spreadsheet/grid.js";
import { hintOf } from "./headings.js";

/** A label has only these beside its own word, as "Total for session 2" does and "Total party kill" does not. */
const PLAIN_WORDS =
  /\b(party|group|we|our|the|this|of|for|with|at|to|in|out|so far|date|grand|sub|final|closing|ending|running|session|day|week|month|page|gold|coins?|funds|money|cash|wealth|loot|treasury|value|amount|change|[pgesc]p)\b|\P{L}/giu;

/** The words of each kind of label. A label with several is of the first kind. */
const LABELS = {
  /** Divides a sum, and so is not checked. */
  share:
    /\b(average|((share|split|cut) )?(each|per) (player|person|character|pc|member|head|share)|((share|split|cut) )?each)\b/gi,
  sum: /\b((sub)?totals?|sum|net (worth|gain|change))\b/gi,
  opening: /\b(start(ed|ing)?|began|opening|initial|previous|(carried|brought) (forward|over))\b/gi,
  balance: /\b(balance|remaining|left|current|on hand)\b/gi,
  /** An entry may be called this too. */
  side: /\b(income|expenses|spending|spent|earned|gained|received|net|profit)\b/gi,
};

export type Label = keyof typeof LABELS;

/** These count beside a note too, while "Income" there is only the entry's kind. */
const STRONG_LABELS: Label[] = ["sum", "opening", "balance"];

/** Among other words these prove nothing, but they make a figure that fits suspect. */
const LIKE_A_SUM =
  /\b((sub)?totals?|sum|summe|gesamt|net|balance|remaining|left|funds?|purse|treasury)\b/i;
const LIKE_A_SHARE = /\b(split|each|per|shares?|ways)\b/i;

const LONGEST_LABEL = 60;
const ANY_LABEL = new RegExp(
  Object.values(LABELS)
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

export function labelIn(cell: string): Label | undefined {
  if (cell.length > LONGEST_LABEL || cell.search(ANY_LABEL) < 0) return undefined;
  if (cell.replace(ANY_LABEL, "").replace(PLAIN_WORDS, "") !== "") return undefined;
  return (Object.keys(LABELS) as Label[]).find((label) => cell.search(LABELS[label]) >= 0);
}

/** Whether a cell says more than a date, an amount, its coin or its direction. */
export function isNote(cell: string): boolean {
  return (
    /\p{L}{3}/u.test(cell) && !/\d/.test(cell) && !["in", "out", "coin"].includes(hintOf(cell))
  );
}

export function labelOf({ cells, isEntry }: Row): Label | undefined {
  if (isEntry) return undefined;
  const labels = cells.map(labelIn);
  if (labels.every((label) => label === undefined)) return undefined;
  const strong = STRONG_LABELS.find((label) => labels.includes(label));
  return (
    strong ??
    (cells.every((cell, at) => labels[at] ?? !isNote(cell)) ? labels.find(Boolean) : undefined)
  );
}

export function isSummaryLabel(label: Label | undefined): boolean {
  return label === "sum" || label === "share" || label === "balance";
}

/** Also leaves out the "Income" and "Expenses" that follow a last total. */
export function* withoutSummaries(rows: readonly Row[]): Steps<Row[]> {
  const labels = yield* mapInSteps(rows, labelOf);
  const lastEntry = labels.lastIndexOf(undefined);
  const foot = labels.findIndex((label, at) => at > lastEntry && isSummaryLabel(label));
  return rows.slice(0, foot < 0 ? undefined : foot).filter((_, at) => !isSummaryLabel(labels[at]));
}

export function readsLikeSum({ cells }: Row): boolean {
  return cells.some((cell) => LIKE_A_SUM.test(cell));
}

export function readsLikeShare({ cells }: Row): boolean {
  return cells.some((cell) => LIKE_A_SHARE.test(cell));
}
