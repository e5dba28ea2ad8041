import { feature } from "../../engine/feature.js";
import { shopById } from "./reads.js";
import { SHOP } from "./shop.js";

export const SHOPS = feature({
  entities: [SHOP],
  nodes: { Shop: shopById },
  eventKinds: { SHOP_SAVED: "The GM set up a shop, or changed one." },
});
