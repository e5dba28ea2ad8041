// The two ends of a standing order. Each is a character, the party, or null for the world outside.
import { touch } from "../../engine/write/effects.js";
import { findOwner, type Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { OrderTerms } from "../../rules/time/standing-orders.js";
import { CHARACTER } from "../characters/character.js";

export interface Ends {
  from: Owner | null;
  to: Owner | null;
}

export async function findEnds(
  write: Write,
  { fromOwnerId, toOwnerId }: Pick<OrderTerms, "fromOwnerId" | "toOwnerId">,
): Promise<Ends> {
  return {
    from: fromOwnerId === null ? null : await findOwner(write, fromOwnerId, []),
    to: toOwnerId === null ? null : await findOwner(write, toOwnerId, []),
  };
}

/** Puts an event that moves no gold into each character's history. */
export function touchEnds(write: Write, { from, to }: Ends): void {
  for (const owner of [from, to]) {
    if (owner && owner.id !== write.campaign.id) touch(write, CHARACTER, owner.id);
  }
}

/** "from Weaver to Lender". */
export function describeRoute({ from, to }: Ends): string {
  return [from ? `from ${from.name}` : [], to ? `to ${to.name}` : []].flat().join(" ");
}
