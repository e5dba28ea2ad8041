// Who is in on a secret, and the id that rows name it by.
import { hashOfJson } from "../../documents/hashes.js";
import type { Member } from "../access/caller.js";

/** Lists of the ids of characters or seats. A player must act for a character in each, or be its seat. */
export type Insiders = string[][];

/** The `secretId` of what all players see, and of what none does. Neither has a row. */
export const NO_SECRET = "";
export const GM_ONLY = "gm";

/** The same insiders always have the same lists, in the same order. */
export function canonicalInsiders(insiders: Insiders): Insiders {
  const lists = new Set(insiders.map((list) => JSON.stringify([...new Set(list)].sort())));
  return [...lists].sort().map((list) => JSON.parse(list) as string[]);
}

export function secretIdOf(insiders: Insiders): string {
  if (insiders.length === 0) return NO_SECRET;
  return insiders.some((list) => list.length === 0) ? GM_ONLY : hashOfJson(insiders).slice(0, 24);
}

/** A trade is worked out from what both players may see. */
export function isInsider({ id, characterIds, backing }: Member, insiders: Insiders): boolean {
  if (backing?.backer.role === "PLAYER" && !isInsider(backing.backer, insiders)) return false;
  return insiders.every((list) => list.some((each) => each === id || characterIds.includes(each)));
}

/** Whether every player who is in on `one` is in on `other` too. */
export function isAsSecret(one: Insiders, other: Insiders): boolean {
  return other.every((wide) => one.some((narrow) => narrow.every((id) => wide.includes(id))));
}
