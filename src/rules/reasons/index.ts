// Every reason for a problem. Clients rely on each key, its code and its params, so only add to them.
import { CAMPAIGN_REASONS } from "./campaign.js";
import { CHARACTER_REASONS } from "./characters.js";
import { FILE_REASONS } from "./files.js";
import { INPUT_REASONS } from "./input.js";
import { INVENTORY_REASONS } from "./inventory.js";
import { ITEM_REASONS } from "./items.js";
import { PROJECT_REASONS } from "./projects.js";
import { PROPOSAL_REASONS } from "./proposals.js";
import { SHOP_REASONS } from "./shops.js";
import { TRAP_REASONS } from "./traps.js";
import { WEBHOOK_REASONS } from "./webhooks.js";

export const REASONS = {
  ...INPUT_REASONS,
  ...CAMPAIGN_REASONS,
  ...CHARACTER_REASONS,
  ...ITEM_REASONS,
  ...TRAP_REASONS,
  ...PROJECT_REASONS,
  ...INVENTORY_REASONS,
  ...PROPOSAL_REASONS,
  ...SHOP_REASONS,
  ...FILE_REASONS,
  ...WEBHOOK_REASONS,
};

export type Reason = keyof typeof REASONS;

export type ParamsOf<Of extends Reason> = WithReadonlyLists<(typeof REASONS)[Of]["example"]>;

type WithReadonlyLists<Params> = {
  [Key in keyof Params]: Params[Key] extends (infer Element)[] ? readonly Element[] : Params[Key];
};
