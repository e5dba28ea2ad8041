import { shopById } from "../../campaign/shops/reads.js";
import { ShopType } from "../../schema/shops/shop.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("ShopPayload", "A shop after it was saved.")
export class ShopPayload extends EventPayload<{ shopId: string }> {
  @OptionalResolver(() => ShopType, about("shop"))
  shop = this.load(shopById, "shopId");
}
