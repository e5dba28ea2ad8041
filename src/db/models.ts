// The two generated clients have the same types, so SQLite's stand for both.
export type * from "./generated/sqlite/enums.js";
export type {
  AccessToken,
  Campaign,
  CampaignSpell,
  Character,
  DowntimeLog,
  Effect,
  Event,
  Item,
  LedgerEntry,
  Prisma,
  Project,
  ProjectTrap,
  Purse,
  Recipe,
  Trap,
  TrapGroup,
} from "./generated/sqlite/client.js";
