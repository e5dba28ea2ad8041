import type { FeatureName } from "../campaign/features.js";
import { APPROVALS_API } from "./approvals/api.js";
import { CHARACTERS_API } from "./characters/api.js";
import { GOLD_API } from "./gold/api.js";
import { HISTORY_API } from "./history/api.js";
import { INTERCHANGE_API } from "./interchange/api.js";
import { ITEMS_API } from "./items/api.js";
import type { FeatureApi } from "./mutation.js";
import { PROJECTS_API } from "./projects/api.js";
import { PROPOSALS_API } from "./proposals/api.js";
import { RECIPES_API } from "./recipes/api.js";
import { SEATS_API } from "./seats/api.js";
import { STANDING_ORDERS_API } from "./standing-orders/api.js";
import { SHOPS_API } from "./shops/api.js";
import { TABLE_API } from "./table/api.js";
import { TIME_API } from "./time/api.js";
import { TRAPS_API } from "./traps/api.js";
import { WEBHOOKS_API } from "./webhooks/api.js";

/** Each feature's part of the API, and that of the importers. */
export const APIS = {
  table: TABLE_API,
  seats: SEATS_API,
  characters: CHARACTERS_API,
  interchange: INTERCHANGE_API,
  gold: GOLD_API,
  recipes: RECIPES_API,
  approvals: APPROVALS_API,
  projects: PROJECTS_API,
  time: TIME_API,
  standingOrders: STANDING_ORDERS_API,
  items: ITEMS_API,
  shops: SHOPS_API,
  traps: TRAPS_API,
  proposals: PROPOSALS_API,
  history: HISTORY_API,
  webhooks: WEBHOOKS_API,
} satisfies Record<FeatureName | "interchange", FeatureApi>;

declare module "./decorators.js" {
  interface Listed {
    resolver: (typeof APIS)[keyof typeof APIS]["resolvers"][number];
  }
}
