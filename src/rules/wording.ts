const NUMBER = new Intl.NumberFormat("en-US");
const LISTS = {
  and: new Intl.ListFormat("en-GB", { type: "conjunction" }),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

export function formatNumber(value: number): string {
  // Intl is slow, and most figures need nothing of it.
  return Number.isInteger(value) && Math.abs(value) < 1_000 ? String(value) : NUMBER.format(value);
}

/** "1 day", "3 days". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "+3", "+0", "-1". */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** "a, b and c". */
export function listed(words: readonly string[], joiner: "and" | "or" = "and"): string {
  return LISTS[joiner].format(words);
}

/** An enum value inside a sentence: VERY_RARE becomes "very rare". */
export function inWords(value: string): string {
  return value.toLowerCase().replaceAll("_", " ");
}
