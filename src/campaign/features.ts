import type { Database } from "../db/database.js";
import { ADMIN } from "../engine/access/caller.js";
import type { EventKind } from "../engine/event-kinds.js";
import type { Feature } from "../engine/feature.js";
import { Feed } from "../engine/feed.js";
import { Registry } from "../engine/registry.js";
import type { Session } from "../engine/session.js";
import { APPROVALS } from "./approvals/feature.js";
import { CHARACTERS } from "./characters/feature.js";
import { GOLD } from "./gold/feature.js";
import { HISTORY } from "./history/feature.js";
import { ITEMS } from "./items/feature.js";
import { PROJECTS } from "./projects/feature.js";
import { PROPOSALS } from "./proposals/feature.js";
import { RECIPES } from "./recipes/feature.js";
import { SEATS } from "./seats/feature.js";
import { SHOPS } from "./shops/feature.js";
import { STANDING_ORDERS } from "./standing-orders/feature.js";
import { TABLE } from "./table/feature.js";
import { TIME } from "./time/feature.js";
import { TRAPS } from "./traps/feature.js";
import { WEBHOOKS } from "./webhooks/feature.js";

/** In the order of an archive: a feature's entities refer only to those of the features above it. */
const FEATURES = {
  characters: CHARACTERS,
  shops: SHOPS,
  table: TABLE,
  gold: GOLD,
  recipes: RECIPES,
  traps: TRAPS,
  approvals: APPROVALS,
  projects: PROJECTS,
  items: ITEMS,
  standingOrders: STANDING_ORDERS,
  time: TIME,
  proposals: PROPOSALS,
  history: HISTORY,
  seats: SEATS,
  webhooks: WEBHOOKS,
};

export type FeatureName = keyof typeof FEATURES;
export type NodeName = {
  [Name in FeatureName]: keyof (typeof FEATURES)[Name]["nodes"];
}[FeatureName];

const ALL: Feature[] = Object.values(FEATURES);

export const REGISTRY = new Registry(ALL);

export const EVENT_KINDS = Object.fromEntries(
  ALL.flatMap(({ eventKinds }) => Object.entries(eventKinds)),
) as Record<EventKind, string>;

/** By the name of the GraphQL type. */
export const NODE_READS = ALL.flatMap(({ nodes }) => Object.entries(nodes));

export function adminSession(db: Database): Session {
  return { db, feed: new Feed(db), registry: REGISTRY, caller: ADMIN };
}
