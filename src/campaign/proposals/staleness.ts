// Whether a proposal would still do what it showed.
import type * as rows from "../../db/models.js";
import { itemFingerprint, trapFingerprint } from "../../documents/fingerprints.js";
import { hashOfJson } from "../../documents/hashes.js";
import { stored } from "../../documents/stored.js";
import type { WholeEvent } from "../../engine/records.js";
import type { Write } from "../../engine/write/write.js";
import { thingKey } from "../../rules/names.js";
import type { Outcome } from "../history/outcome.js";
import type { Preview } from "./documents.js";

/** The first change that would no longer move what it showed, or -1. Balances may differ. */
export function firstStale(shown: Preview, now: Preview): number {
  const termsOf = ({ outcomes, fingerprints }: Preview, index: number): string => {
    const { gold = [], items = [], work = [] } = outcomes[index] ?? {};
    return JSON.stringify([
      gold.map(({ ownerId, amount }) => [ownerId, amount]),
      // Pieces may since have come to join another stack, which may be spelt otherwise.
      items.map(({ ownerId, name, quantity }) => [ownerId, thingKey(name), quantity]).sort(),
      work.map(({ projectId, days }) => [projectId, days]),
      fingerprints[index],
    ]);
  };
  return now.outcomes.findIndex((_, index) => termsOf(shown, index) !== termsOf(now, index));
}

/** A wand could be drained, a recipe edited or a debt grow, and still move the same gold under the same name. */
export async function fingerprintOf(
  write: Write,
  { items }: Outcome,
  events: readonly WholeEvent[],
): Promise<string> {
  const facts = [];
  for (const { itemId, quantity } of items) {
    if (itemId === null || quantity > 0) continue;
    const { spent, valueCp, trueName } = (await write.batch.unit.find("item", itemId)) as rows.Item;
    // Those of an unidentified thing are the GM's secret.
    facts.push(trueName === null ? [spent, String(valueCp)] : null);
  }
  // New pieces may come to join a stack, and so touch one row more or fewer.
  const terms = new Set<string>();
  for (const { kind, effects } of events) {
    for (const effect of effects) {
      const found = await termsIn(write, kind, effect);
      if (found) terms.add(JSON.stringify(found));
    }
  }
  return hashOfJson([facts, [...terms]]).slice(0, 24);
}

/** What an event agrees to, beyond the gold and things that it moves. */
async function termsIn(
  { batch: { unit } }: Write,
  kind: WholeEvent["kind"],
  { subject, subjectId, before }: rows.Effect,
): Promise<unknown[] | null> {
  if (kind === "PROJECT_STARTED" && subject === "project") {
    const { daysRequired, itemQuote } = (await unit.find(subject, subjectId)) as rows.Project;
    return [daysRequired, itemQuote && itemFingerprint(stored.itemQuote.unpack(itemQuote).design)];
  }
  if (kind === "PROJECT_STARTED" && subject === "trap") {
    const { quote } = (await unit.find(subject, subjectId)) as rows.Trap;
    return [trapFingerprint(stored.trapQuote.unpack(quote).design)];
  }
  if ((kind === "ITEM_BOUGHT" || kind === "ITEM_GRANTED") && subject === "item") {
    const { rarity, valueCp } = (await unit.find(subject, subjectId)) as rows.Item;
    return [rarity, String(valueCp)];
  }
  if (kind === "STANDING_ORDER_ENDED" && subject === "standingOrder") {
    return [(before as Partial<rows.StandingOrder> | null)?.instalmentsOwed ?? 0];
  }
  return null;
}
