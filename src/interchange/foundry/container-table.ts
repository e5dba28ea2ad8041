// What the equipment list's containers hold. Facts from SRD 5.1 and 5.2 (CC-BY-4.0).

/** In two shapes at once, `type` and `value` for dnd5e 4.1 and the rest for its successors. */
export type Capacity =
  | { type: "weight"; value?: number; weight?: { value: number; units: "lb" } }
  | { type: "items"; value: number; count: number };

export const UNLIMITED: Capacity = { type: "weight" };

export function pounds(value: number): Capacity {
  return { type: "weight", value, weight: { value, units: "lb" } };
}

export function pieces(value: number): Capacity {
  return { type: "items", value, count: value };
}

/** Those that hold liquid have no limit, since Foundry counts no gallons. */
export const CONTAINERS = new Map([
  ["Alms box", UNLIMITED],
  ["Backpack", pounds(30)],
  ["Barrel", UNLIMITED],
  ["Basket", pounds(40)],
  ["Bottle, glass", UNLIMITED],
  ["Bucket", UNLIMITED],
  ["Case, crossbow bolt", pieces(20)],
  ["Case, map or scroll", pieces(10)],
  ["Chest", pounds(300)],
  ["Component pouch", UNLIMITED],
  ["Flask or tankard", UNLIMITED],
  ["Jug or pitcher", UNLIMITED],
  ["Pot, iron", UNLIMITED],
  ["Pouch", pounds(6)],
  ["Quiver", pieces(20)],
  ["Sack", pounds(30)],
  ["Saddlebags", pounds(30)],
  ["Waterskin", UNLIMITED],
]);
