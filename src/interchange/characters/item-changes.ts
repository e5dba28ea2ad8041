// What changed in a file's inventory since its last import. A line is known again by its id, and
// otherwise pieces are counted by key, so that a stack which was split or entered anew adds nothing.
import type { ImportedLine, ImportedLines } from "../../campaign/characters/last-import.js";
import type { DescribedItem } from "../../campaign/items/stored-item.js";
import { grouped } from "../../engine/collections.js";
import { sha256 } from "../../documents/hashes.js";
import { thingKey } from "../../rules/names.js";
import { factsOf, type Line } from "./item-lines.js";

export interface ItemChanges {
  /** Held pieces whose line now has another name, or other facts. */
  revised: { held: DescribedItem; pieces: number; line: Line; name: string }[];
  lost: { held: DescribedItem; pieces: number }[];
  gained: { line: Line; pieces: number }[];
  /** The file still lists them, but they were used or given away here. */
  gone: { line: Line; pieces: number }[];
}

/** What a later import must know of a line. */
export function recordOf({ source, item, key, facts }: Line): ImportedLine {
  const id = source.id ? sha256(source.id).slice(0, 12) : null;
  return { id, key, facts, name: item.name, pieces: item.quantity };
}

export function isAsImported({ origin, projectId, workProjectId }: DescribedItem): boolean {
  return origin === "IMPORTED" && projectId === null && workProjectId === null;
}

/** An imported item goes by what it came as. One that was made or granted goes by today's name. */
export function keyOfHeld(item: DescribedItem): string {
  return thingKey(isAsImported(item) ? item.quote.design.name : item.name);
}

/** Counts pieces by a key. */
class Tally {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  add(key: string, pieces: number): void {
    this.counts.set(key, this.of(key) + pieces);
  }

  /** Takes up to so many, and returns how many there were to take. */
  take(key: string, most: number): number {
    const pieces = Math.max(0, Math.min(most, this.of(key)));
    this.add(key, -pieces);
    return pieces;
  }
}

/** A line, with the pieces of it that the last import had as `before`. */
interface Match {
  line: Line;
  before?: ImportedLine;
  pieces: number;
}

/** An imported item, with its pieces that no change has claimed. */
interface Lot {
  held: DescribedItem;
  facts: string;
  free: number;
}

export function findItemChanges(
  lines: readonly Line[],
  last: ImportedLines,
  held: readonly DescribedItem[],
): ItemChanges {
  const records = recordsIn(last);
  const matches = matchLines(lines, records);
  const lots = grouped(
    held.filter(isAsImported).map((held) => ({ held, facts: factsOf(held), free: held.quantity })),
    ({ held }) => keyOfHeld(held),
  );
  const revised = findRevised(matches, lots);

  // From here on, a line that has become another thing counts under its new key.
  const [known, imported, inHand, listed] = [new Tally(), new Tally(), new Tally(), new Tally()];
  for (const { key, pieces } of records) known.add(key, pieces);
  for (const { line, before, pieces } of matches) {
    listed.add(line.key, line.item.quantity);
    if (before) known.add(line.key, known.take(before.key, pieces));
  }
  for (const item of held) inHand.add(keyOfHeld(item), item.quantity);
  for (const [key, own] of lots) for (const { free } of own) imported.add(key, free);
  for (const { held, line, pieces } of revised) {
    inHand.add(line.key, inHand.take(keyOfHeld(held), pieces));
    imported.add(line.key, pieces);
  }

  for (const match of matches) known.add(match.line.key, piecesUncounted(match, lots));

  const linesByKey = grouped(matches, ({ line }) => line.key);
  const lost = [...lots].flatMap(([key, own]) => {
    const surplus = Math.min(known.of(key), imported.of(key)) - listed.of(key);
    return findLost(own, surplus, linesByKey.get(key) ?? []);
  });
  const gained = [...linesByKey].flatMap(([key, own]) =>
    lastPieces(own, listed.of(key) - Math.max(known.of(key), inHand.of(key))),
  );
  const gone = [...linesByKey].flatMap(([key, own]) =>
    lastPieces(own, Math.min(listed.of(key), known.of(key)) - inHand.of(key)),
  );
  return { revised, lost, gained, gone };
}

function recordsIn(last: ImportedLines): ImportedLine[] {
  if (Array.isArray(last)) return last;
  return Object.entries(last).map(([key, pieces]) => ({
    id: null,
    key,
    facts: null,
    name: null,
    pieces,
  }));
}

/** A record's key is an unidentified thing's true name, which a player could find by listing guesses. */
export function byShownNames(last: ImportedLines): ImportedLines {
  return recordsIn(last).map((record) =>
    record.name === null ? record : { ...record, key: thingKey(record.name), facts: "" },
  );
}

function matchLines(lines: readonly Line[], records: readonly ImportedLine[]): Match[] {
  const handleOf = ({ id, key }: ImportedLine): string => id ?? `key ${key}`;
  const byHandle = new Map(records.map((record) => [handleOf(record), record]));
  const unmatched = new Tally();
  for (const record of records) unmatched.add(handleOf(record), record.pieces);
  return lines.map((line) => {
    const handles = [handleOf(recordOf(line)), ...keysByName(line).map((key) => `key ${key}`)];
    const handle = handles.find((each) => unmatched.of(each) > 0) ?? "";
    return {
      line,
      before: byHandle.get(handle),
      pieces: unmatched.take(handle, line.item.quantity),
    };
  });
}

/** Release 1.1.0 kept no ids. Its key was the name without enchantments, and less any count. */
function keysByName({ source: { name, baseName = name }, key }: Line): string[] {
  const whole = thingKey(baseName);
  const uncounted = baseName.replace(/^[\d,]+ ?[x×]? |(?:[([,]| [x×]) ?[x×]? ?[\d,]+[)\]]?$/i, "");
  return [whole, thingKey(uncounted), key];
}

/** Release 1.1.0 took "Two Pearls" for one piece. If that one has gone, so has the other. */
function piecesUncounted(
  { line, before, pieces }: Match,
  lots: ReadonlyMap<string, Lot[]>,
): number {
  const { name, quantity } = line.source;
  const isUncounted = before?.facts === null && before.key === thingKey(name);
  if (!isUncounted || lots.has(before.key)) return 0;
  return Math.max(0, Math.floor(pieces * (line.item.quantity / quantity - 1)));
}

function findRevised(
  matches: readonly Match[],
  lots: ReadonlyMap<string, Lot[]>,
): ItemChanges["revised"] {
  // Only pieces that no line asks for are turned into those that a line lacks.
  const spare = new Tally();
  for (const { facts, free } of [...lots.values()].flat()) spare.add(facts, free);
  for (const { line } of matches) spare.add(line.facts, -line.item.quantity);

  const revised: ItemChanges["revised"] = [];
  for (const { line, before, pieces: most } of matches) {
    if (!before || (before.facts === line.facts && before.name === line.item.name)) continue;
    let left = most;
    for (const lot of lots.get(before.key) ?? []) {
      const { held, facts } = lot;
      // A name that was changed here stays.
      const hasFileName = held.name === (before.name ?? held.quote.design.name);
      let pieces = Math.min(left, lot.free);
      if (facts !== line.facts) {
        pieces = spare.take(facts, Math.min(pieces, -spare.of(line.facts)));
        spare.add(line.facts, pieces);
      } else if (!hasFileName || before.name === null || held.name === line.item.name) {
        continue;
      }
      if (pieces === 0) continue;
      revised.push({ held, pieces, line, name: hasFileName ? line.item.name : held.name });
      lot.free -= pieces;
      left -= pieces;
    }
  }
  return revised;
}

/** Those that are least like a remaining line go first, and among equals the newest. */
function findLost(lots: Lot[], surplus: number, matches: readonly Match[]): ItemChanges["lost"] {
  if (surplus <= 0) return [];
  const traitsOf = (facts: string, name: string, value: number | null): string[] => [
    `facts ${facts}`,
    `name ${name}`,
    `value ${String(value)}`,
  ];
  const listed = new Set(
    matches.flatMap(({ line: { facts, item } }) => traitsOf(facts, item.name, item.value)),
  );
  const likeness = ({ facts, held }: Lot): number =>
    traitsOf(facts, held.name, held.valueCp).filter((trait) => listed.has(trait)).length;
  let left = surplus;
  return lots
    .toReversed()
    .sort((a, b) => likeness(a) - likeness(b))
    .flatMap(({ held, free }) => {
      const pieces = Math.min(left, free);
      left -= pieces;
      return pieces > 0 ? { held, pieces } : [];
    });
}

/** So many pieces of the lines, in their order: those new to the file, and then the last ones. */
function lastPieces(matches: readonly Match[], count: number): ItemChanges["gained"] {
  const taken = new Map(matches.map(({ line }) => [line, 0]));
  let left = count;
  for (const isNewOnly of [true, false]) {
    for (const { line, pieces: old } of matches.toReversed()) {
      const pieces = Math.max(0, Math.min(left, isNewOnly ? line.item.quantity - old : old));
      taken.set(line, (taken.get(line) ?? 0) + pieces);
      left -= pieces;
    }
  }
  return [...taken].flatMap(([line, pieces]) => (pieces > 0 ? { line, pieces } : []));
}
