// Rows are listed in the order of the events that made them.

/** A row's place in its list. One event may make several rows, so the id breaks ties. */
export interface Place {
  sequence: number;
  id: string;
}

export type Direction = "asc" | "desc";

export interface PageOrder {
  orderBy: [{ sequence: Direction }, { id: Direction }];
  take?: number;
}

export function pageOrder(direction: Direction, take?: number): PageOrder {
  return { orderBy: [{ sequence: direction }, { id: direction }], take };
}

export interface AfterPlace {
  sequence?: { gte: number } | { lte: number };
  OR?: object[];
}

/** The filter for the rows that follow a place. Its bound on `sequence` alone is for the index. */
export function afterPlace(direction: Direction, place: Place | undefined): AfterPlace {
  if (!place) return {};
  const { sequence, id } = place;
  return direction === "asc"
    ? { sequence: { gte: sequence }, OR: [{ sequence: { gt: sequence } }, { id: { gt: id } }] }
    : { sequence: { lte: sequence }, OR: [{ sequence: { lt: sequence } }, { id: { lt: id } }] };
}
