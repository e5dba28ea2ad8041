import { capitalised, inWords } from "../words.js";

/** More than this many are searched, not scanned. */
export const LONG_LIST = 20;

export interface Option<Value> {
  value: Value;
  label: string;
}

/** An enum's values as options. */
export function optionsOf<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: inWords(value) }));
}

/** Characters, projects and the like, by their ids. */
export function named(things: { id: string; name: string }[]): Option<string>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** Values with names of their own. */
export function labelled(names: Record<string, string>): Option<string>[] {
  return Object.entries(names).map(([value, name]) => ({ value, label: capitalised(name) }));
}
