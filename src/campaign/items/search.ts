// Everything that is held in a campaign, or what of it fits a search.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import { type ExternalIdFilter, withExternalId } from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import type { Where } from "../../engine/entity.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { type List, paged } from "../../engine/reads/lists.js";
import { afterPlace, type Direction, pageOrder } from "../../engine/reads/order.js";
import type { Page, PageRequest } from "../../engine/reads/pages.js";
import { type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Material } from "../../rules/items/material-table.js";
import { nameKey, nameWords, thingKey } from "../../rules/names.js";
import { ITEM } from "./item.js";
import type { Item } from "./stored-item.js";

export interface ItemSearch extends ExternalIdFilter {
  name?: string | null;
  material?: Material | null;
  rarity?: Rarity | null;
}

export interface ItemSearchArgs {
  filter?: ItemSearch | null;
}

type Candidate = Pick<Item, "id" | "sequence" | "name" | "projectId">;

const SCAN_SIZE = 1_000;

const HELD: List<Item, ItemSearchArgs> = {
  table: "item",
  parent: "campaignId",
  direction: "desc",
  where: candidatesOf,
  read: (db, query) => ITEM.read(db, query),
};

const listed = paged(HELD);

/** Names are compared here, as the two databases differ over case and accents. */
const searched = paged<Item, ItemSearchArgs>({
  ...HELD,
  async read(db, { where, orderBy, take = Infinity }, search) {
    const ids = [];
    for await (const found of matchesOf(db, where, orderBy[0].sequence, search)) {
      ids.push(...found);
      if (ids.length >= take) break;
    }
    return ITEM.read(db, { where: { id: { in: ids.slice(0, take) } }, orderBy });
  },
  async count(session, campaignIds, search) {
    const candidates = candidatesOf(await visibleTo(session), search);
    const counts = [];
    for (const campaignId of campaignIds) {
      const where = { ...candidates, campaignId };
      let count = 0;
      for await (const found of matchesOf(session.db.read, where, "asc", search))
        count += found.length;
      counts.push(count);
    }
    return counts;
  },
});

export const itemsOfCampaign: BatchRead<Page<Item>, PageRequest & ItemSearchArgs> = (
  session,
  campaignIds,
  request,
) => {
  const read = request.filter?.name || request.filter?.rarity ? searched : listed;
  return read(session, campaignIds, request);
};

/** As much of a search as the database can do. */
function candidatesOf(visible: Visibility, { filter }: ItemSearchArgs): Where<"item"> {
  const { material, rarity } = filter ?? {};
  const mayBeRated = rarity && { OR: [{ rarity }, { projectId: { not: null } }] };
  return {
    ...visible,
    status: "HELD",
    material: material ?? undefined,
    ...mayBeRated,
    ...withExternalId(filter ?? {}),
  };
}

async function* matchesOf(
  db: Queries,
  where: Where<"item">,
  direction: Direction,
  { filter }: ItemSearchArgs,
): AsyncGenerator<string[]> {
  const isNamed = nameTest(filter?.name ?? "");
  let last: Candidate | undefined;
  do {
    const candidates = await db.item.findMany({
      where: { AND: [where, afterPlace(direction, last)] },
      select: { id: true, sequence: true, name: true, projectId: true },
      ...pageOrder(direction, SCAN_SIZE),
    });
    const named = candidates.filter(({ name }) => isNamed(name));
    yield (filter?.rarity ? await withRarity(db, named, filter.rarity) : named).map(({ id }) => id);
    last = candidates[SCAN_SIZE - 1];
    await nextTurn();
  } while (last);
}

/** A search with no words, such as "?", is for its very text. */
function nameTest(search: string): (name: string) => boolean {
  const words = nameWords(search);
  if (words.length === 0) return (name) => name.toLowerCase().includes(search.trim().toLowerCase());
  return (name) =>
    words.every((word) => nameKey(name).includes(word) || thingKey(name).includes(word));
}

/** The rarity of what was made or upgraded here is in its project's quote. */
async function withRarity(db: Queries, items: Candidate[], rarity: Rarity): Promise<Candidate[]> {
  const projects = await db.project.findMany({
    where: { id: { in: [...new Set(items.flatMap(({ projectId }) => projectId ?? []))] } },
    select: { id: true, itemQuote: true },
  });
  const rarities = new Map(
    projects.map(({ id, itemQuote }) => [id, stored.itemQuote.unpack(itemQuote).tier.rarity]),
  );
  return items.filter(({ projectId }) => projectId === null || rarities.get(projectId) === rarity);
}
