import { createStandingOrder, endStandingOrder } from "../../campaign/standing-orders/commands.js";
import {
  CreateStandingOrderInput,
  StandingOrderInput,
} from "../../schema/standing-orders/standing-order.js";
import { type FeatureApi, mutation } from "../mutation.js";
import {
  CampaignOrdersResolver,
  EventOrderResolver,
  StandingOrderPayload,
  StandingOrderReportResolver,
  StandingOrderResolver,
} from "./standing-orders.js";

export const STANDING_ORDERS_API = {
  resolvers: [
    StandingOrderResolver,
    StandingOrderReportResolver,
    CampaignOrdersResolver,
    EventOrderResolver,
  ],
  changes: [
    mutation(
      createStandingOrder,
      CreateStandingOrderInput,
      StandingOrderPayload,
      "Sets a payment to repeat as time passes. It takes the rights that the payment itself would.",
    ),
    mutation(
      endStandingOrder,
      StandingOrderInput,
      StandingOrderPayload,
      "Ends a standing order, and forgives what is owed. The GM or the one who is paid may, and the payer too while nothing is owed and it has no set end.",
    ),
  ],
} as const satisfies FeatureApi;
