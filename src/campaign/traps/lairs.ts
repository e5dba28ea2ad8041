// Lairs are not stored. They are grouped from the traps that the caller may see, so that a secret
// trap shows in no lair's name, order, totals or page.
import { setImmediate as nextTurn } from "node:timers/promises";
import { stored } from "../../documents/stored.js";
import { grouped } from "../../engine/collections.js";
import { allByKey, type BatchRead, byId } from "../../engine/reads/by-key.js";
import { visibleRows } from "../../engine/secrecy/visibility.js";
import { type PlaceInGroup, placeKey } from "../../rules/traps/lair.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { currentQuote } from "./quote.js";
import { type Trap, TRAP, TRAP_OUTLINE } from "./trap.js";

export interface Lair {
  /** As its oldest trap spells it. */
  location: string;
  /** Oldest first, and the parts of a group in their order. */
  traps: Trap[];
}

/** By `part` and not by id, since a stored group's ids may be in any order. */
const trapsInUse = allByKey<Trap>(
  (db, campaignId, visible) =>
    db.trap.findMany({
      where: { AND: visibleRows(TRAP, visible), campaignId, archived: false },
      select: TRAP_OUTLINE,
      orderBy: [{ sequence: "asc" }, { part: "asc" }],
    }),
  (trap) => trap.campaignId,
);

/** By `placeKey`, in the order of their oldest traps. */
export const lairsOfCampaign: BatchRead<Map<string, Lair>> = async (session, campaignIds) =>
  (await trapsInUse(session, campaignIds, undefined)).map(lairsAmong);

function lairsAmong(traps: readonly Trap[]): Map<string, Lair> {
  const lairs = new Map<string, Lair>();
  for (const trap of traps) {
    if (trap.location === null) continue;
    const place = placeKey(trap.location);
    const lair = lairs.get(place) ?? { location: trap.location, traps: [] };
    lair.traps.push(trap);
    lairs.set(place, lair);
  }
  return lairs;
}

/** Some tens of milliseconds of pricing, after which other requests get a turn. */
const QUOTES_PER_TURN = 50;

/** Only the quote of a trap's dossier, for reading thousands. Null for an onlooker. */
export const quoteOfTrap = byId(async (db, id, visible) => {
  const traps = await db.trap.findMany({
    where: { ...visible, id },
    select: { id: true, campaignId: true, status: true, quote: true },
  });
  const byCampaign = grouped(traps, (trap) => trap.campaignId);
  const campaigns = await db.campaign.findMany({
    where: { id: { in: [...byCampaign.keys()] } },
    select: { id: true, houseRules: true },
  });
  const quoted: { id: string; quote: TrapQuote }[] = [];
  for (const campaign of campaigns) {
    const houseRules = stored.houseRules.unpack(campaign.houseRules);
    for (const trap of byCampaign.get(campaign.id) ?? []) {
      quoted.push({ id: trap.id, quote: currentQuote(trap, houseRules) });
      if (quoted.length % QUOTES_PER_TURN === 0) await nextTurn();
    }
  }
  return quoted;
});

/** By the trap's id. Null unless the caller is in on all of its group. */
export const placeInGroup = byId<PlaceInGroup & { id: string }>(async (db, id, visible) => {
  const members = await db.trap.findMany({ where: { id }, select: { groupId: true } });
  const groups = await db.trapGroup.findMany({
    where: { ...visible, id: { in: members.flatMap(({ groupId }) => groupId ?? []) } },
    include: { parts: { select: { id: true, name: true }, orderBy: { part: "asc" } } },
  });
  return groups.flatMap(({ id: groupId, name, link, parts }) => {
    const names = parts.map((part) => part.name);
    return parts.map((part, index) => ({ id: part.id, groupId, name, link, parts: names, index }));
  });
});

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
