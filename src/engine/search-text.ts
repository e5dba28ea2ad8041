// The two databases disagree on case and accents, so text is folded here, for both.
import type { Event } from "./records.js";

/** Letters that Unicode doesn't take apart, and what SQL's LIKE would take for a pattern. */
const STAND_INS: Record<string, string> = {
  ...{ æ: "ae", œ: "oe", ß: "ss", þ: "th", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", ς: "σ" },
  ...{ "%": "％", _: "＿", "\\": "＼" },
};
const NEEDS_STAND_IN = new RegExp(`[${Object.keys(STAND_INS).join("")}\\]`, "g");

/** Accents, apostrophes and the commas in a number. */
const SILENT = /[\p{M}'’ʼ]|(?<=\d),(?=\d{3})/gu;
/** A symbol is a word by itself, as is each letter of a script that has no spaces. */
const ALONE = String.raw`\p{S}％＿＼#&@*\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${ALONE}]|(?:(?![${ALONE}])[\p{L}\p{N}])+`, "gu");

/** Each word once, without case or accents. */
export function searchWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(SILENT, "")
    .replace(NEEDS_STAND_IN, (letter) => STAND_INS[letter] ?? letter);
  return [...new Set(folded.match(WORD))];
}

/** An event's words, each after a space, so that a search can match their beginnings. */
export function searchTextOf({
  summary,
  memo,
  gameDate,
}: Pick<Event, "summary" | "memo" | "gameDate">): string {
  return ["", ...searchWords([summary, memo, gameDate].join(" "))].join(" ");
}
