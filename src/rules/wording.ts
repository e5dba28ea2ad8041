const NUMBER = new Intl.NumberFormat("en-US");
const MOST_NAMED = 12;
const LISTS = {
  and: new Intl.ListFormat("en-GB", { type: "conjunction" }),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

export function formatNumber(value: number): string {
  // Intl is slow, and most figures are whole counts that need little of it.
  if (!Number.isSafeInteger(value) || value < 0) return NUMBER.format(value);
  if (value < 1_000) return String(value);
  return `${formatNumber(Math.floor(value / 1_000))},${String(value % 1_000).padStart(3, "0")}`;
}

/** "1 day", "3 days". */
export function counted(count: number, noun: string): string {
  const plural = noun.endsWith("ch") ? "es" : "s";
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : plural}`;
}

/** "+3", "+0", "-1". */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** A spell's level: "cantrip", "level 3". */
export function levelText(level: number): string {
  return level === 0 ? "cantrip" : `level ${level}`;
}

/** "a, b and c". */
export function listed(words: readonly string[], joiner: "and" | "or" = "and"): string {
  return LISTS[joiner].format(words);
}

/** A list that stays short: "a, b, … l and 3 more". */
export function abridged(words: readonly string[]): string {
  const rest = words.length - MOST_NAMED;
  return listed(rest > 0 ? [...words.slice(0, MOST_NAMED), `${rest} more`] : words);
}

/** An enum value inside a sentence: VERY_RARE becomes "very rare". */
export function inWords(value: string): string {
  return value.toLowerCase().replaceAll("_", " ");
}

/** `inWords`, where the value may hold "DC". */
export function enumName(value: string): string {
  return inWords(value).replace(/\bdc\b/, "DC");
}

export function capitalized<Text extends string>(text: Text): Capitalize<Text> {
  return (text.charAt(0).toUpperCase() + text.slice(1)) as Capitalize<Text>;
}
