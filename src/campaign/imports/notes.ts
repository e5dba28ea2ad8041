import { listed } from "../../rules/wording.js";

const MOST_NAMED = 12;
const LONGEST_NAME = 100;

/** What an import assumed or left out. It stays short, whatever the file holds. */
export class Notes {
  readonly all: string[] = [];

  add(note: string): void {
    this.all.push(note);
  }

  /** One note on several things, if there are any. */
  about(things: readonly string[], sentence: (names: string) => string): void {
    const distinct = [...new Set(things)];
    const names = distinct.slice(0, MOST_NAMED).map(shortened);
    if (distinct.length > MOST_NAMED) names.push(`${distinct.length - MOST_NAMED} more`);
    if (names.length > 0) this.add(sentence(listed(names)));
  }
}

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return `${name.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, "")}…`;
}
