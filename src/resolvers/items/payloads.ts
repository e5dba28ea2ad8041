import { itemById } from "../../campaign/items/reads.js";
import { ItemType } from "../../schema/items/item.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("ItemPayload", "An item after a change.")
export class ItemPayload extends EventPayload<{ itemId: string }> {
  @OptionalResolver(() => ItemType, about("item"))
  item = this.load(itemById, "itemId");
}
