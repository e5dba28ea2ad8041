// The rows of a ledger that only add up others, and would count their gold twice.
import type { Row } from "./grid.js";

const TOTAL_LABEL =
  /^((grand|sub|session|party|final|closing|ending|current|running|net)[- ]?)?(totals?|sum|balance)( \(?(in )?([pgesc]p|gold|coins|value|in|out|spent|income|expenses)\)?)?\s?:?$/i;
/** Under a total, these divide it. */
const SHARE_LABEL =
  /^((share|split|cut|gold|gp) )?(each|(each|per) (player|person|character|pc|member|head|share))\s?:?$/i;

/** A real entry may have these words too, so its amount decides. */
const HINT =
  /\b((sub)?totals?|balance|net|remaining|left|current|on hand|(carried|brought) (forward|over))\b/gi;
/** A hint among only these is a label, as "Total for session 2" is and "Total party kill" is not. */
const PLAIN_WORDS =
  /\b(party|group|our|the|of|for|in|so far|to date|session|day|week|month|page|gold|coins?|funds|money|cash|wealth|loot|treasury|[pgesc]p)\b|\P{L}/giu;

interface Figures {
  gameDate: string;
  memo: string;
  amount: number;
}

/** By its label alone. A "Balance" at the top is what the ledger opens with. */
export function isTotalRow(row: Row, at: number, rows: readonly Row[]): boolean {
  const label = labelOf(row);
  if (SHARE_LABEL.test(label)) return TOTAL_LABEL.test(labelOf(rows[at - 1]));
  return TOTAL_LABEL.test(label) && !(at === 0 && /^balance/i.test(label));
}

function labelOf(row: Row | undefined): string {
  return row?.cells.find((cell) => /\p{L}/u.test(cell)) ?? "";
}

/** The lines that read like a sum and are one: of all above, or of those since the last sum. */
export function sumsAmong<Line extends Figures>(
  lines: readonly Line[],
  rows: readonly Row[],
): Set<Line> {
  const sums = new Set<Line>();
  let [whole, part] = [0, 0];
  for (const [at, line] of lines.entries()) {
    const isSum = line.amount !== 0 && [whole, part].includes(line.amount);
    if (isSum && (rows[at]?.cells.some(isLabel) || isBareEnd(lines, at))) {
      sums.add(line);
      part = 0;
    } else {
      whole += line.amount;
      part += line.amount;
    }
  }
  return sums;
}

function isLabel(cell: string): boolean {
  const rest = cell.replace(HINT, "");
  return rest !== cell && rest.replace(PLAIN_WORDS, "") === "";
}

/** A sum with no label: the last row, and the only one without words. */
function isBareEnd(lines: readonly Figures[], at: number): boolean {
  if (at < 2 || at !== lines.length - 1) return false;
  return lines.findIndex(({ gameDate, memo }) => gameDate === "" && memo === "") === at;
}
