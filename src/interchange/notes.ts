import { abridged } from "../rules/wording.js";

const LONGEST_NAME = 100;

/** What an import assumed or left out. It stays short, whatever the file holds. */
export class Notes {
  readonly all: string[] = [];

  add(note: string): void {
    this.all.push(note);
  }

  /** One note on several things, if there are any. */
  about(things: readonly string[], sentence: (names: string) => string): void {
    if (things.length > 0)
      this.add(sentence(abridged([...new Set(things)].map((each) => shortened(each)))));
  }
}

export function shortened(text: string, maxLength = LONGEST_NAME): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, "")}…`;
}
