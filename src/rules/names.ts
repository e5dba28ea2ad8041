import { distance } from "fastest-levenshtein";

/** What two spellings of a name share, whatever their case, spacing, accents or punctuation. */
export function nameKey(name: string): string {
  // Unicode's tables are slow, and most names have no need of them.
  if (!/[^ -~]/.test(name)) return name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return withFewMarks(name.replace(/[ʼʻ´]/g, ""))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Normalizing sorts a letter's marks in quadratic time, so Unicode advises keeping 30 in a row. */
export function withFewMarks(text: string): string {
  return text.replace(/([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu, "$1");
}

/** Other spellings of a word, mostly British, with the books' own. */
const RESPELLINGS: [RegExp, string][] = [
  [/(?<=...)our(?=$|ed|less)/, "or"],
  [/(?<=e)ll(?=er$|ous$)/, "l"],
  [/tre$/, "ter"],
  [/^defence$/, "defense"],
  [/^disc$/, "disk"],
  [/^grey$/, "gray"],
  [/^mithril$/, "mithral"],
  [/^(ft|feet)$/, "foot"],
];

const SINGULARS: [RegExp, string][] = [
  [/staves$/, "staff"],
  [/knives$/, "knife"],
  [/(?<=..)ies$/, "y"],
  [/(?<=ch|sh|ss|ox)es$/, ""],
  [/(?<=.[^su])s$/, ""],
];

const ARTICLES = new Set(["", "a", "an", "the"]);

/** A plus sign is a word, so that "Longsword +1" is neither "Longsword -1" nor "1 longsword". */
export function withPlusInWords(name: string): string {
  return name.replace(/[+＋](?=\s*\p{N})/gu, " plus ");
}

/** A name is tried against several lists in a row, so what `read` makes of it is kept until the next. */
export function keepingLatest<Reading>(read: (name: string) => Reading): (name: string) => Reading {
  let latest: { name: string; reading: Reading } | undefined;
  return (name) => {
    if (name !== latest?.name) latest = { name, reading: read(name) };
    return latest.reading;
  };
}

/** A name's words, in the singular and in the books' spelling, without articles. */
export const nameWords: (name: string) => readonly string[] = keepingLatest(wordsOf);

function wordsOf(name: string): string[] {
  return withPlusInWords(name)
    .replaceAll("&", " and ")
    .split(/[\s\p{Pd},:;/()[\]]+/u)
    .map(nameKey)
    .filter((word) => !ARTICLES.has(word))
    .map((word) => respelled(singular(word)));
}

const singular = rewriter(SINGULARS);
const respelled = rewriter(RESPELLINGS);

/** Applies the first rule that matches. Most words match none, which one test tells. */
function rewriter(rules: [RegExp, string][]): (word: string) => string {
  const any = new RegExp(rules.map(([pattern]) => pattern.source).join("|"));
  return (word) => {
    const rule = any.test(word) && rules.find(([pattern]) => pattern.test(word));
    return rule ? word.replace(...rule) : word;
  };
}

/** Each misspelling is compared with a whole catalogue. */
const KNOWN_KEYS = new Map<string, string>();
const MOST_KNOWN_KEYS = 5_000;

function keyOfKnown(name: string): string {
  const kept = KNOWN_KEYS.get(name);
  if (kept !== undefined) return kept;
  if (KNOWN_KEYS.size >= MOST_KNOWN_KEYS) KNOWN_KEYS.clear();
  const key = nameKey(name);
  KNOWN_KEYS.set(name, key);
  return key;
}

/** Up to three known names that the writer may have meant, nearest first. */
export function nearestNames(name: string, known: Iterable<string>): string[] {
  const key = nameKey(name);
  const tolerance = Math.max(2, Math.floor(key.length / 3));
  const near = [];
  for (const candidate of known) {
    const candidateKey = keyOfKnown(candidate);
    const couldBeNear = Math.abs(key.length - candidateKey.length) <= tolerance;
    const gap = couldBeNear ? distance(key, candidateKey) : Infinity;
    const overlaps =
      candidateKey.length > key.length
        ? key.length > 2 && candidateKey.includes(key)
        : candidateKey.length * 2 > key.length && key.includes(candidateKey);
    if (gap <= tolerance || overlaps) near.push({ candidate, gap: Math.min(gap, tolerance) });
  }
  return near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

/** What all spellings of a thing's name share, in the singular or the plural. */
export function thingKey(name: string): string {
  return nameWords(name).join("") || name;
}
