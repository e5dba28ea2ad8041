// What a shop sells: its stock, oldest first, and then its equipment.
import type { Queries } from "../../db/database.js";
import type { Where } from "../../engine/entity.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { placeOf } from "../../engine/reads/lists.js";
import { afterPlace, type Direction, pageOrder, type Place } from "../../engine/reads/order.js";
import {
  type Page,
  pageOf,
  type PageRequest,
  positionOfKey,
  walkOf,
} from "../../engine/reads/pages.js";
import { nameTest } from "../../engine/reads/search.js";
import { pagesOf } from "../../engine/reads/walk.js";
import { type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Equipment } from "../../rules/catalogue/equipment.js";
import type { HouseRules } from "../../rules/house-rules.js";
import { itemRules } from "../../rules/items/item-rules.js";
import { type Worth, worthOf, worthOfEquipment } from "../../rules/shops/prices.js";
import type { ShopTerms } from "../../rules/shops/terms.js";
import { matchesOf } from "../items/search.js";
import { type Item, readDescribedItems, sightWith } from "../items/stored-item.js";
import { campaignById } from "../table/reads.js";
import { shopById } from "./reads.js";
import type { Shop } from "./shop.js";

export interface Ware {
  name: string;
  item: Item | null;
  worth: Worth;
  pricePercent: number;
}

export interface WareFilter {
  name?: string | null;
}

interface Row {
  /** An item's id, or the number of a piece of equipment. */
  key: string;
  node: Ware;
}

/** What it never runs out of, in order of name. */
export function equipmentOf({ equipment }: ShopTerms, houseRules: HouseRules): Equipment[] {
  const { pieces } = itemRules(houseRules).catalogue.equipment;
  return pieces.filter((piece) => equipment.includes(piece.category) && worthOfEquipment(piece));
}

/** For shops that the caller was shown. */
export const waresOfShop: BatchRead<Page<Ware>, PageRequest & WareFilter> = async (
  session,
  ids,
  request,
) => {
  const shops = await shopById(session, ids, undefined);
  const campaignIds = shops.map((shop) => shop?.campaignId ?? "");
  const campaigns = await campaignById(session, campaignIds, undefined);
  const visible = await visibleTo(session);
  const pages = [];
  for (const [index, shop] of shops.entries()) {
    const campaign = campaigns[index];
    if (!shop || !campaign) {
      pages.push(pageOf<Ware>([], walkOf(request), () => 0));
      continue;
    }
    const shelves = new Shelves(session.db.read, visible, shop, campaign.houseRules, request);
    pages.push(await shelves.page(request));
  }
  return pages;
};
waresOfShop.maxBatchSize = 20;

/** One shop's wares, or those of them that have a name. */
class Shelves {
  private readonly equipment: Row[];
  private readonly name: string;
  /** As much of `worthOf` as the database can tell. */
  private readonly inStock: Where<"item">;

  constructor(
    private readonly db: Queries,
    private readonly visible: Visibility,
    private readonly shop: Shop,
    houseRules: HouseRules,
    { name }: WareFilter,
  ) {
    this.name = name?.trim() ?? "";
    const isNamed = nameTest(this.name);
    this.equipment = equipmentOf(shop, houseRules).flatMap((piece, index) =>
      isNamed(piece.name)
        ? this.rowsOf(String(index), piece.name, null, worthOfEquipment(piece))
        : [],
    );
    this.inStock = {
      holderId: shop.id,
      status: "HELD",
      trueName: null,
      OR: [{ valueCp: { gt: 0 } }, { valueCp: null, projectId: { not: null } }],
    };
  }

  async page(request: PageRequest): Promise<Page<Ware>> {
    const walk = walkOf(request);
    const [after, before] = walk.isBackward
      ? [walk.untilKey, walk.fromKey]
      : [walk.fromKey, walk.untilKey];
    const [low, high] = [await this.placeOf(after), await this.placeOf(before)];
    const equipment = this.equipment.filter(
      ({ key }) =>
        (typeof low !== "number" || Number(key) > low) &&
        (high === undefined || (typeof high === "number" && Number(key) < high)),
    );
    const between = [
      afterPlace("asc", typeof low === "number" ? undefined : low),
      afterPlace("desc", typeof high === "number" ? undefined : high),
    ];
    const stock =
      typeof low === "number"
        ? []
        : await this.stock(between, walk.isBackward ? "desc" : "asc", walk.size + 1);
    const rows = walk.isBackward ? [...equipment.reverse(), ...stock] : [...stock, ...equipment];
    return pageOf(rows, walk, async () => this.equipment.length + (await this.countStock()));
  }

  /** A number is a place among the equipment. */
  private async placeOf(key: string | null): Promise<Place | number | undefined> {
    if (key !== null && !key.includes("_")) return positionOfKey(key);
    return placeOf(this.db, "item", key, [this.shop.id]);
  }

  private async stock(between: object[], direction: Direction, wanted: number): Promise<Row[]> {
    const rows: Row[] = [];
    for await (const where of this.candidates(between, direction)) {
      let last: Place | undefined;
      do {
        const items = await readDescribedItems(this.db, sightWith(this.visible), {
          where: { AND: [where, afterPlace(direction, last)] },
          ...pageOrder(direction, wanted),
        });
        for (const item of items)
          rows.push(...this.rowsOf(item.id, item.name, item, worthOf(item).value));
        if (rows.length >= wanted) return rows;
        last = items[wanted - 1];
      } while (last);
    }
    return rows;
  }

  /** Only a used item, or one that its project values, needs its quote read to tell. */
  private async countStock(): Promise<number> {
    const inDoubt = { OR: [{ valueCp: null }, { NOT: { spent: { equals: [] } } }] };
    let count = 0;
    for await (const where of this.candidates([], "asc")) {
      count += await this.db.item.count({ where });
      const doubtful = pagesOf({ AND: [where, inDoubt] }, (query) =>
        readDescribedItems(this.db, sightWith(this.visible), query),
      );
      for await (const items of doubtful)
        count -= items.filter((item) => !worthOf(item).value).length;
    }
    return count;
  }

  /** Filters that between them take in the stock, in order. */
  private async *candidates(
    between: object[],
    direction: Direction,
  ): AsyncGenerator<Where<"item">> {
    const where = { AND: [this.inStock, ...between] };
    if (this.name === "") {
      yield where;
      return;
    }
    const search = { filter: { name: this.name } };
    for await (const ids of matchesOf(this.db, where, direction, search, this.visible)) {
      if (ids.length > 0) yield { id: { in: ids } };
    }
  }

  private rowsOf(key: string, name: string, item: Item | null, worth: Worth | null): Row[] {
    return worth
      ? [{ key, node: { name, item, worth, pricePercent: this.shop.pricePercent } }]
      : [];
  }
}
