import { feature } from "../../engine/feature.js";
import { ITEM } from "./item.js";
import { itemById } from "./reads.js";
import { PieceReplay } from "./verify.js";

const eventKinds = {
  ITEM_GRANTED: "The GM handed out an item.",
  ITEM_BOUGHT: "An item was bought.",
  LOOT_IMPORTED: "A loot sheet was imported. Its rows are the other events of the batch.",
  ITEMS_IMPORTED: "A character's file changed what the character holds.",
  ITEM_UPDATED: "An item was renamed, annotated or valued.",
  ITEM_IDENTIFIED: "The GM told the party what an item is.",
  ITEM_USED: "An item spent charges, uses or pieces, and is still there.",
  ITEM_RECHARGED: "Items got charges or uses back.",
  ITEM_ATTUNED: "A character attuned to an item.",
  ITEM_UNATTUNED: "An attunement ended.",
  ITEM_GIVEN: "An item changed hands.",
  ITEM_SOLD: "An item was sold.",
  ITEM_USED_UP: "An item was used up.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    items: keyof typeof eventKinds;
  }
}

export const ITEMS = feature({
  entities: [ITEM],
  replays: [PieceReplay],
  nodes: { Item: itemById },
  eventKinds,
});
