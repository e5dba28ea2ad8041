// Pages as Relay's connections have them.
import { UnreadableInput } from "../../rules/problems.js";
import type { Loader } from "./by-key.js";

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

/** Counts a whole list. It is called only if the count is asked for. */
export type Count = (loader: Loader) => number | Promise<number>;

export interface Page<Node> {
  nodes: Node[];
  edges: { cursor: string; node: Node }[];
  pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
  count: Count;
}

/** A request as a walk through the list: from just past one row, towards another. */
export interface PageWalk {
  size: number;
  isBackward: boolean;
  fromKey: string | null;
  untilKey: string | null;
}

export function walkOf({ first, after, last, before }: PageRequest): PageWalk {
  const isBackward = last != null;
  const size = last ?? first;
  if (size == null || size < 0 || size > MAX_PAGE_SIZE) {
    const name = isBackward ? "last" : "first";
    throw new UnreadableInput(
      `\`${name}\` must be from 0 to ${MAX_PAGE_SIZE}, not ${size ?? "null"}.`,
    );
  }
  const [from, until] = isBackward ? [before, after] : [after, before];
  return {
    size,
    isBackward,
    fromKey: from == null ? null : keyOfCursor(from),
    untilKey: until == null ? null : keyOfCursor(until),
  };
}

/** Cuts a page from the rows met on a walk, which are more than its size if the list goes on. */
export function pageOf<Node>(
  rows: readonly { key: string; node: Node }[],
  { size, isBackward, fromKey }: PageWalk,
  count: Count,
): Page<Node> {
  const edges = rows.slice(0, size).map(({ key, node }) => ({ cursor: cursorOfKey(key), node }));
  if (isBackward) edges.reverse();
  const [hasMoreAhead, hasMoreBehind] = [rows.length > size, fromKey !== null];
  const pageInfo = {
    hasNextPage: isBackward ? hasMoreBehind : hasMoreAhead,
    hasPreviousPage: isBackward ? hasMoreAhead : hasMoreBehind,
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { nodes: edges.map(({ node }) => node), edges, pageInfo, count };
}

export function keyedById<Node extends { id: string }>(
  nodes: readonly Node[],
): { key: string; node: Node }[] {
  return nodes.map((node) => ({ key: node.id, node }));
}

/** A page of a list that is wholly in memory. */
export function pageOfList<Node>(list: readonly Node[], request: PageRequest): Page<Node> {
  const walk = walkOf(request);
  const rows = positionsOn(walk, list.length, !walk.isBackward).map((position) => ({
    key: String(position),
    node: list[position - 1] as Node,
  }));
  return pageOf(rows, walk, () => list.length);
}

/** The rows that a walk meets, and one more, where rows are numbered from 1 without gaps. */
export function positionsOn(
  { size, fromKey, untilKey }: PageWalk,
  rowCount: number,
  isRising: boolean,
): number[] {
  const [lowKey, highKey] = isRising ? [fromKey, untilKey] : [untilKey, fromKey];
  const lowest = lowKey === null ? 1 : positionOfKey(lowKey) + 1;
  const highest = Math.min(rowCount, highKey === null ? Infinity : positionOfKey(highKey) - 1);
  const length = Math.min(size + 1, Math.max(0, highest - lowest + 1));
  return Array.from({ length }, (_, step) => (isRising ? lowest + step : highest - step));
}

export function positionOfKey(key: string): number {
  if (!/^\d{1,9}$/.test(key)) throw foreignCursor();
  return Number(key);
}

export function cursorOfKey(key: string): string {
  return btoa(key);
}

export function keyOfCursor(cursor: string): string {
  try {
    const key = atob(cursor);
    if (/^\w+$/.test(key)) return key;
  } catch {
    // Not base64, which is refused below like any other stray text.
  }
  throw foreignCursor();
}

export function foreignCursor(): UnreadableInput {
  return new UnreadableInput(
    "`after` or `before` is not a cursor of this list. Pass an `endCursor` or a `startCursor` unchanged.",
  );
}
