// Lairs are not stored. They are grouped from the traps that the caller may see, so that a secret
// trap shows in no lair's name, order, totals or page.
import { placeKey } from "../../rules/traps/lair.js";
import { visibleRows } from "../access/visibility.js";
import { grouped } from "../collections.js";
import { TRAP, type Trap } from "../entities/trap.js";
import { allByKey, allInUse, type BatchRead } from "./batch.js";

export interface Lair {
  /** As its oldest trap spells it. */
  location: string;
  /** Oldest first. */
  traps: Trap[];
}

const trapsInUse = allInUse(TRAP);

/** In the order of their oldest traps. */
export const lairsOfCampaign: BatchRead<Lair[]> = async (session, campaignIds) =>
  (await trapsInUse(session, campaignIds, undefined)).map(lairsAmong);

function lairsAmong(traps: readonly Trap[]): Lair[] {
  const lairs = new Map<string, Lair>();
  for (const trap of traps) {
    if (trap.location === null) continue;
    const place = placeKey(trap.location);
    const lair = lairs.get(place) ?? { location: trap.location, traps: [] };
    lair.traps.push(trap);
    lairs.set(place, lair);
  }
  return [...lairs.values()];
}

const locationsOfCampaign = allByKey(
  (db, campaignId, visible) =>
    db.trap.groupBy({
      by: ["campaignId", "location"],
      where: { AND: visibleRows(TRAP, visible), campaignId },
    }),
  (row) => row.campaignId,
);

/** The stored locations under each `placeKey`, as the two databases fold case differently. */
export const spellingsByPlace: BatchRead<Map<string, string[]>> = async (session, campaignIds) =>
  (await locationsOfCampaign(session, campaignIds, undefined)).map((rows) =>
    grouped(
      rows.flatMap(({ location }) => location ?? []),
      placeKey,
    ),
  );
