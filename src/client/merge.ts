// How two readings of a value that has no id become one. Apollo's default drops the fields that
// the newer didn't select, and its `merge: true` would keep them even when the value has changed.
import { COPPER_PER, copper, formatMoney, inGold } from "../rules/money.js";

type Fields = Record<string, unknown>;

/** Keeps the older reading's other fields only if the two agree on all that both hold. */
export function mergeValues(existing: unknown, incoming: unknown): unknown {
  return agree(existing, incoming) ? combined(existing, incoming) : incoming;
}

/** An amount is stored in all its forms, so that no form can be left behind by a change. */
export function mergeMoney(existing: unknown, incoming: unknown): unknown {
  const { cp, gp } = incoming as { cp?: number; gp?: number };
  const pieces = cp ?? (gp === undefined ? undefined : Math.round(gp * COPPER_PER.gp));
  if (pieces === undefined) return mergeValues(existing, incoming);
  const amount = copper(pieces);
  return { cp: amount, gp: inGold(amount), text: formatMoney(amount), ...(incoming as Fields) };
}

function agree(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((each, index) => agree(each, b[index]));
  }
  if (!isTyped(a) || !isTyped(b)) return JSON.stringify(a) === JSON.stringify(b);
  return Object.keys(b).every((field) => !(field in a) || agree(a[field], b[field]));
}

function combined(a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return b.map((each, index) => combined(a[index], each));
  if (!isTyped(a) || !isTyped(b)) return b;
  const fields = Object.entries(b).map(([field, value]) => [field, combined(a[field], value)]);
  return { ...a, ...Object.fromEntries(fields) };
}

/** A GraphQL object, as against a reference or a JSON scalar, which are only ever replaced. */
function isTyped(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && "__typename" in value;
}
