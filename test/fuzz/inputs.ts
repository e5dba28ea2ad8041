// Inputs near enough to sound ones to get deep into a parser.
import fc from "fast-check";

/** `FUZZ=100` tries a hundred times as many inputs. */
export const runs = (count: number) => ({
  seed: 1,
  numRuns: count * Number(process.env.FUZZ ?? 1),
});

const AWKWARD = [
  ...Array.from(" \t\n\r\0,.;:-−+()[]/\\\"'=%$&*?{|½²٣İßﬁ＋\u00A0\u0301\u200B\u202E\uFEFF🎲"),
  "\uD83C",
  "\u0301\u0316",
  "__proto__",
  "constructor",
];
const FIGURES = [
  "0",
  "1",
  "2",
  "20",
  "007",
  "1,000",
  "1.500",
  "0.005",
  "1e21",
  "1e999",
  "999999999",
  "9007199254740993",
];

/** Words of the format, run together with figures and awkward characters. One may repeat at length. */
export function textOf(words: readonly string[]) {
  const token = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...words) },
    { weight: 3, arbitrary: fc.constantFrom(...FIGURES, " ") },
    { weight: 1, arbitrary: fc.constantFrom(...AWKWARD) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 2 }) },
  );
  const short = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(""));
  const long = fc
    .tuple(short, token, fc.constantFrom(30, 90, 3_000), token)
    .map(([start, middle, times, end]) => start + middle.repeat(times) + end);
  return fc.oneof({ weight: 9, arbitrary: short }, { weight: 1, arbitrary: long });
}

/** One of the texts with a few cells replaced, rows moved, or characters cut. */
export function damagedCsv(texts: readonly string[], words: readonly string[]) {
  const change = fc.tuple(
    fc.constantFrom("cell", "cell", "cell", "row", "cut"),
    fc.nat(),
    fc.nat(),
    textOf(words),
  );
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([text, changes]) =>
      changes.reduce((csv, [kind, at, to, cell]) => {
        if (kind === "cut")
          return csv.slice(0, at % csv.length) + csv.slice((at % csv.length) + (to % 8));
        const rows = csv.split("\n").map((row) => row.split(","));
        const row = rows[at % rows.length] ?? [];
        if (kind === "row") rows.splice(to % rows.length, to % 2, row);
        else row[to % row.length] = /[,\n]/.test(cell) ? `"${cell}"` : cell;
        return rows.join("\n");
      }, text),
    );
}

/** The document with a few values replaced or dropped. A number mostly stays one, and so does text. */
export function damagedJson(json: string, words: readonly string[]) {
  const change = fc.record({
    at: fc.noBias(fc.nat(100_000)),
    keepsType: fc.boolean(),
    text: textOf(words),
    number: fc.constantFrom(0, -1, 0.5, 3, 21, 101, 1e6, 2 ** 31, 1e15, 1e308, -1e308),
    other: fc.oneof(
      fc.constantFrom(undefined, null, [null], { toString: 1 }),
      fc.jsonValue({ maxDepth: 1 }),
    ),
  });
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const document: unknown = JSON.parse(json);
    const places = placesIn(document);
    for (const { at, keepsType, text, number, other } of changes) {
      const [owner, key] = places[at % places.length] ?? [{}, ""];
      owner[key] = keepsType ? (typeof owner[key] === "number" ? number : text) : other;
    }
    return JSON.stringify(document);
  });
}

function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const owner = value as Record<string, unknown>;
  return Object.keys(owner).flatMap((key) => [
    [owner, key] as [typeof owner, string],
    ...placesIn(owner[key]),
  ]);
}
