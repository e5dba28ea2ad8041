import { feature } from "../../engine/feature.js";
import { STANDING_ORDER, standingOrderById } from "./standing-order.js";

const eventKinds = {
  STANDING_ORDER_CREATED: "A payment was set to repeat.",
  STANDING_ORDER_SETTLED: "A standing order's instalments fell due or were paid, as time passed.",
  STANDING_ORDER_ENDED: "A standing order was ended, and what was owed was forgiven.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    standingOrders: keyof typeof eventKinds;
  }
}

export const STANDING_ORDERS = feature({
  entities: [STANDING_ORDER],
  nodes: { StandingOrder: standingOrderById },
  eventKinds,
});
