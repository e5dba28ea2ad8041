import { feature } from "../../engine/feature.js";
import { shopById } from "./reads.js";
import { SHOP } from "./shop.js";

const eventKinds = { SHOP_SAVED: "The GM set up a shop, or changed one." };

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    shops: keyof typeof eventKinds;
  }
}

export const SHOPS = feature({
  entities: [SHOP],
  nodes: { Shop: shopById },
  eventKinds,
});
