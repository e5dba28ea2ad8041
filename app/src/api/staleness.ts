// Which queries an event puts out of date. In doubt, all of them.
import { TYPES_READ } from "../generated/reads.js";

/** For the things that change most often, the types that show them. Any other may bear on everything. */
const SHOWN_BY: Partial<Record<string, RegExp>> = {
  Purse: /Purse|Ledger|Project/,
  Item: /Item|Project/,
  Project: /Project|Downtime|Item|Trap/,
  Trap: /Trap|Lair|Project/,
  Recipe: /Recipe/,
};

/** These are worked out from many things at once. */
const DERIVED = /Event|Problem|Eligib|Crafter|Forecast|Suggestion|Plan|Proposal|Shop|StandingOrder/;

/** `changed` holds the kinds of thing that events have changed. */
export function isOutdated(operation: string, changed: readonly string[]): boolean {
  const types = TYPES_READ[/query (\w+)/.exec(operation)?.[1] ?? ""];
  if (types === undefined || DERIVED.test(types)) return true;
  return changed.some((kind) => SHOWN_BY[kind]?.test(types) ?? true);
}
