// The two generated clients have the same types, so SQLite's stand for both.
export { DbNull } from "@prisma/client/runtime/client";
export * from "./generated/sqlite/enums.js";
export type {
  AccessToken,
  Campaign,
  CampaignMagicItem,
  Workshop,
  Character,
  DowntimeLog,
  Effect,
  Event,
  Item,
  LedgerEntry,
  Prisma,
  Project,
  ProjectTrap,
  Proposal,
  ProposalSubject,
  Purse,
  SecretShift,
  Shop,
  Recipe,
  StandingOrder,
  Trap,
  TrapGroup,
  VoidKey,
  Webhook,
} from "./generated/sqlite/client.js";
