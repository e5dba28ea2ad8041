// Everything that the party holds, or what of it fits a search.
import type { Queries } from "../../db/database.js";
import { type ExternalIdFilter, withExternalId } from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import type { Where } from "../../engine/entity.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { type List, paged, searched } from "../../engine/reads/lists.js";
import type { Direction } from "../../engine/reads/order.js";
import type { Page, PageRequest } from "../../engine/reads/pages.js";
import { nameTest, scan } from "../../engine/reads/search.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Material } from "../../rules/items/material-table.js";
import { OF_PARTY } from "../gold/reads.js";
import { type Item, readItems, sightWith } from "./stored-item.js";

export interface ItemSearch extends ExternalIdFilter {
  name?: string | null;
  material?: Material | null;
  rarity?: Rarity | null;
}

export interface ItemSearchArgs {
  filter?: ItemSearch | null;
}

type Candidate = Pick<Item, "id" | "sequence" | "name" | "trueName" | "projectId">;

const HELD: List<Item, ItemSearchArgs> = {
  table: "item",
  parent: "campaignId",
  direction: "desc",
  where: candidatesOf,
  read: (db, query, _search, visible) => readItems(db, sightWith(visible), query),
};

const listed = paged(HELD);
const matching = searched(HELD, matchesOf);

export const itemsOfCampaign: BatchRead<Page<Item>, PageRequest & ItemSearchArgs> = (
  session,
  campaignIds,
  request,
) => {
  const read = request.filter?.name || request.filter?.rarity ? matching : listed;
  return read(session, campaignIds, request);
};

/** As much of a search as the database can do. */
function candidatesOf(visible: Visibility, { filter }: ItemSearchArgs): Where<"item"> {
  const { material, rarity } = filter ?? {};
  const mayBeRated = rarity && { OR: [{ rarity }, { projectId: { not: null } }] };
  const asksWhatItIs = Boolean(material ?? rarity);
  return {
    ...visible,
    ...(asksWhatItIs && sightWith(visible) === "PARTY" && { trueName: null }),
    status: "HELD",
    holder: OF_PARTY,
    material: material ?? undefined,
    ...mayBeRated,
    ...withExternalId(filter ?? {}),
  };
}

/** The ids of those that fit, in order, a batch at a time. */
export async function* matchesOf(
  db: Queries,
  where: object,
  direction: Direction,
  { filter }: ItemSearchArgs,
  visible: Visibility,
): AsyncGenerator<string[]> {
  const isNamed = nameTest(filter?.name ?? "");
  const isGms = sightWith(visible) === "GM";
  for await (const candidates of scan<Candidate>(
    db,
    "item",
    ["name", "trueName", "projectId"],
    where,
    direction,
  )) {
    const named = candidates.filter(
      ({ name, trueName }) => isNamed(name) || (isGms && trueName !== null && isNamed(trueName)),
    );
    yield (filter?.rarity ? await withRarity(db, named, filter.rarity) : named).map(({ id }) => id);
  }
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
