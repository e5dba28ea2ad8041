import { UnreadableInput } from "../../rules/problems.js";

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export interface PageRequest {
  first: number;
  after?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  edges: { cursor: string; node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** The size of the page asked for, and the key of the row that it follows. */
export function readPageRequest({ first, after }: PageRequest): {
  first: number;
  afterKey: string | null;
} {
  if (first < 0 || first > MAX_PAGE_SIZE) {
    throw new UnreadableInput(`\`first\` must be from 0 to ${MAX_PAGE_SIZE}, not ${first}.`);
  }
  return { first, afterKey: after == null ? null : keyOfCursor(after) };
}

/** Cuts a page from `rows`, which has more than `first` of them if there is a next page. */
export function pageOf<Node>(
  rows: readonly Node[],
  first: number,
  keyOf: (node: Node, index: number) => string,
): Page<Node> {
  const nodes = rows.slice(0, first);
  const edges = nodes.map((node, index) => ({ cursor: cursorOfKey(keyOf(node, index)), node }));
  const endCursor = edges.at(-1)?.cursor ?? null;
  return { nodes, edges, pageInfo: { hasNextPage: rows.length > first, endCursor } };
}

/** A page of a list that is wholly in memory. */
export function pageOfList<Node>(list: readonly Node[], request: PageRequest): Page<Node> {
  const { first, afterKey } = readPageRequest(request);
  const start = afterKey === null ? 0 : positionOfKey(afterKey);
  return pageOf(list.slice(start), first, (_, index) => String(start + index + 1));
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
    "`after` is not a cursor of this list. Pass an `endCursor` unchanged.",
  );
}
