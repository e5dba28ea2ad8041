import { attuneItem, endAttunement, giveItem, sellItem } from "../../campaign/items/commands.js";
import { identifyItem, updateItem } from "../../campaign/items/label-commands.js";
import { buyItem, grantItem } from "../../campaign/items/new-items.js";
import { rechargeItem, useItem, useUpItem } from "../../campaign/items/use-commands.js";
import {
  BuyItemInput,
  GrantItemInput,
  RechargeItemInput,
  UpdateItemInput,
  UseItemInput,
} from "../../schema/items/inventory.js";
import { GiveItemInput, ItemInput, SellItemInput } from "../../schema/items/item.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { CatalogueResolver } from "./catalogue.js";
import {
  CampaignInventoryResolver,
  CharacterInventoryResolver,
  CommissionResolver,
  ProjectCommissionResolver,
  PurseCommissionsResolver,
} from "./inventory.js";
import { ItemResolver } from "./items.js";
import { ItemPayload } from "./payloads.js";
import { ItemTablesResolver } from "./tables.js";

export const ITEMS_API = {
  resolvers: [
    CatalogueResolver,
    CampaignInventoryResolver,
    CharacterInventoryResolver,
    PurseCommissionsResolver,
    CommissionResolver,
    ProjectCommissionResolver,
    ItemResolver,
    ItemTablesResolver,
  ],
  changes: [
    mutation(
      grantItem,
      GrantItemInput,
      ItemPayload,
      "Hands out loot, to a character, the stash or a shop. GM only.",
    ),
    mutation(
      buyItem,
      BuyItemInput,
      ItemPayload,
      "Pays for an item and takes it. A player buys equipment, materials and Potions of Healing, at list price or more.",
    ),
    mutation(
      updateItem,
      UpdateItemInput,
      ItemPayload,
      "Renames an item or changes its notes. Only the GM sets its value and its secrets.",
    ),
    mutation(
      identifyItem,
      ItemInput,
      ItemPayload,
      "Tells the party what an unidentified item is. Its curse and the GM's notes stay secret. The payload's item is the one that now has the pieces. GM only.",
    ),
    mutation(
      useItem,
      UseItemInput,
      ItemPayload,
      "Spends an item's charges, a spell's uses, or pieces of a stack.",
    ),
    mutation(
      rechargeItem,
      RechargeItemInput,
      ItemPayload,
      "Refills an item's daily uses, and adds the table's roll to its pool.",
    ),
    mutation(
      attuneItem,
      ItemInput,
      ItemPayload,
      "Attunes the holder to an item. It takes one of their `attunementSlots`.",
    ),
    mutation(endAttunement, ItemInput, ItemPayload, "Ends the holder's attunement to an item."),
    mutation(
      giveItem,
      GiveItemInput,
      ItemPayload,
      "Hands an item or part of a stack to another owner, which ends its attunement. The payload's item is the one that now has the pieces.",
    ),
    mutation(
      sellItem,
      SellItemInput,
      ItemPayload,
      "Sells an item or part of a stack to the world outside, and pays `toOwnerId`, who is not the buyer. To sell to a character, put `giveItem` and `transferGold` in one `applyChanges`. GM only.",
    ),
    mutation(
      useUpItem,
      ItemInput,
      ItemPayload,
      "Marks an item or a whole stack as drunk, read, broken or lost.",
    ),
  ],
} as const satisfies FeatureApi;
