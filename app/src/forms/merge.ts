// Brings what a user has typed together with what has since changed under it, field by field.

export function isSame(one: unknown, other: unknown): boolean {
  if (!isNested(one) || !isNested(other)) return (one ?? null) === (other ?? null);
  if (Array.isArray(one) && one.length !== other.length) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** A field that both sides changed, and differently. */
export interface Clash {
  path: string[];
  theirs: unknown;
}

/** Each field is `mine` if it differs from `base`, and else `theirs`. A list of rows is one field. */
export function merge<Values>(
  base: Values,
  mine: Values,
  theirs: Values,
): { values: Values; clashes: Clash[] } {
  const clashes: Clash[] = [];
  function mergeAt(path: string[], base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(base, mine)) return theirs;
    if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
    if (isTicks(base) && isTicks(mine) && isTicks(theirs)) {
      const kept = theirs.filter((each) => mine.includes(each) || !base.includes(each));
      return [...new Set([...kept, ...mine.filter((each) => !base.includes(each))])];
    }
    if (isGroup(base) && isGroup(mine) && isGroup(theirs)) {
      return Object.fromEntries(
        Object.keys({ ...theirs, ...mine }).map((key) => [
          key,
          mergeAt([...path, key], base[key], mine[key], theirs[key]),
        ]),
      );
    }
    clashes.push({ path, theirs });
    return mine;
  }
  return { values: mergeAt([], base, mine, theirs) as Values, clashes };
}

/** The fields of `values` that differ from `base`. */
export function changedFrom<Values extends object>(base: Values, values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => !isSame(base[key as keyof Values], value)),
  ) as Partial<Values>;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return isNested(value) && !Array.isArray(value);
}

/** The value of a list of checkboxes, each of which is a field of its own. */
function isTicks(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}
