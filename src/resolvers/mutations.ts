import { amendEvent } from "../campaign/commands/amend-event.js";
import { joinProject, leaveProject } from "../campaign/commands/assistants.js";
import { setCalendar } from "../campaign/commands/calendar.js";
import {
  archiveCampaign,
  createCampaign,
  deleteCampaign,
  updateCampaign,
} from "../campaign/commands/campaigns.js";
import {
  archiveCharacter,
  createCharacter,
  hideCharacter,
  updateCharacter,
} from "../campaign/commands/characters.js";
import { grantDowntime, logDowntime, spendDowntime } from "../campaign/commands/downtime.js";
import {
  adjustBalance,
  grantGold,
  spendGold,
  splitGold,
  transferGold,
} from "../campaign/commands/gold.js";
import { rechargeItem, useItem, useUpItem } from "../campaign/commands/item-uses.js";
import {
  attuneItem,
  endAttunement,
  giveItem,
  sellItem,
  updateItem,
} from "../campaign/commands/items.js";
import { buyItem, grantItem } from "../campaign/commands/new-items.js";
import { passTime } from "../campaign/commands/pass-time.js";
import { planDowntime } from "../campaign/commands/plans.js";
import { cancelProject, handOverProject, renameProject } from "../campaign/commands/projects.js";
import { archiveRecipe, createRecipe, updateRecipe } from "../campaign/commands/recipes.js";
import { reviewRecipe, reviewTrap } from "../campaign/commands/reviews.js";
import { removeSpell, saveSpell } from "../campaign/commands/spells.js";
import { startActivity } from "../campaign/commands/start-activity.js";
import { startItemProject } from "../campaign/commands/start-item.js";
import { startTrapProject, startTrapRepair } from "../campaign/commands/start-trap.js";
import {
  createAccessToken,
  revokeAccessToken,
  updateAccessToken,
} from "../campaign/commands/tokens.js";
import {
  archiveTrap,
  createTrap,
  createTrapGroup,
  updateTrap,
} from "../campaign/commands/trap-designs.js";
import {
  armTrap,
  disableTrap,
  placeTrap,
  resetTrap,
  revealTrap,
  springTrap,
} from "../campaign/commands/trap-steps.js";
import { undoEvent } from "../campaign/commands/undo.js";
import { removeWorkshop, saveWorkshop } from "../campaign/commands/workshops.js";
import { importBeyondCharacter } from "../interchange/beyond/import-beyond.js";
import { importFoundryActor } from "../interchange/foundry/import-actor.js";
import { importLedger } from "../interchange/ledger/import-ledger.js";
import { ReviewRecipeInputType, ReviewTrapInputType } from "../schema/campaign/approval.js";
import {
  ArchiveCampaignInputType,
  CreateCampaignInputType,
  DeleteCampaignInputType,
  RemoveSpellInputType,
  SaveSpellInputType,
  UpdateCampaignInputType,
} from "../schema/campaign/campaign.js";
import {
  ArchiveCharacterInputType,
  CreateCharacterInputType,
  HideCharacterInputType,
  UpdateCharacterInputType,
} from "../schema/campaign/character.js";
import { UndoEventInputType } from "../schema/campaign/event.js";
import { AmendEventInputType } from "../schema/campaign/history.js";
import {
  BuyItemInputType,
  GrantItemInputType,
  RechargeItemInputType,
  UpdateItemInputType,
  UseItemInputType,
} from "../schema/campaign/inventory.js";
import { GiveItemInputType, ItemInputType, SellItemInputType } from "../schema/campaign/item.js";
import {
  AdjustBalanceInputType,
  GoldInputType,
  GrantDowntimeInputType,
  SplitGoldInputType,
  TransferGoldInputType,
} from "../schema/campaign/ledger.js";
import {
  HandOverProjectInputType,
  LogDowntimeInputType,
  ProjectInputType,
  RenameProjectInputType,
  StartItemProjectInputType,
  StartTrapProjectInputType,
  StartTrapRepairInputType,
} from "../schema/campaign/project.js";
import {
  ArchiveRecipeInputType,
  CreateRecipeInputType,
  UpdateRecipeInputType,
} from "../schema/campaign/recipe.js";
import {
  AssistInputType,
  PassTimeInputType,
  PlanDowntimeInputType,
  SetCalendarInputType,
  SpendDowntimeInputType,
  StartActivityInputType,
} from "../schema/campaign/time.js";
import {
  AccessTokenInputType,
  CreateAccessTokenInputType,
  UpdateAccessTokenInputType,
} from "../schema/campaign/tokens.js";
import {
  ArchiveTrapInputType,
  CreateTrapGroupInputType,
  CreateTrapInputType,
  RevealTrapInputType,
  TrapInputType,
  UpdateTrapInputType,
} from "../schema/campaign/trap.js";
import { RemoveWorkshopInputType, SaveWorkshopInputType } from "../schema/campaign/workshop.js";
import {
  ImportBeyondCharacterInputType,
  ImportFoundryActorInputType,
  ImportLedgerInputType,
} from "../schema/imports.js";
import { answer } from "./answer.js";
import { declareMutation, declareMutations, mutation } from "./mutation.js";
import {
  AccessTokenPayload,
  CampaignPayload,
  CharacterImportPayload,
  CharacterPayload,
  DeleteCampaignPayload,
  EventPayload,
  GrantDowntimePayload,
  ItemPayload,
  LedgerImportPayload,
  PassTimePayload,
  ProjectPayload,
  PursePayload,
  RecipePayload,
  SpellPayload,
  SplitGoldPayload,
  TrapGroupPayload,
  TrapPayload,
  WorkshopPayload,
} from "./payloads.js";

// prettier-ignore
const ADMINISTRATION = [
  mutation(createCampaign, CreateCampaignInputType, CampaignPayload,
    "Starts a campaign. Admin only."),
  mutation(archiveCampaign, ArchiveCampaignInputType, CampaignPayload,
    "Makes a campaign read-only, or brings it back. GM only."),
  mutation(createAccessToken, CreateAccessTokenInputType, AccessTokenPayload,
    "Makes a token for a GM, a player or an observer, and shows it this once. GM only."),
  mutation(updateAccessToken, UpdateAccessTokenInputType, AccessTokenPayload,
    "Relabels a token, assigns it other characters or changes when it expires. GM only."),
  mutation(revokeAccessToken, AccessTokenInputType, AccessTokenPayload,
    "Ends a token and its subscriptions. GM only."),
];

/** Each is also a field of `ChangeInput`. */
// prettier-ignore
export const CONTENT_MUTATIONS = [
  mutation(updateCampaign, UpdateCampaignInputType, CampaignPayload,
    "Renames a campaign or changes its house rules. GM only."),
  mutation(saveSpell, SaveSpellInputType, SpellPayload,
    "Saves a spell that then works like the catalogue's for the whole table. GM only."),
  mutation(removeSpell, RemoveSpellInputType, CampaignPayload,
    "Removes a spell of the table's own. Paid projects keep it. GM only."),
  mutation(saveWorkshop, SaveWorkshopInputType, WorkshopPayload,
    "Approves a workshop once, for every design that names it. GM only."),
  mutation(removeWorkshop, RemoveWorkshopInputType, CampaignPayload,
    "Removes a saved workshop. Paid projects keep their price. GM only."),

  mutation(createCharacter, CreateCharacterInputType, CharacterPayload,
    "Adds a character to a campaign."),
  mutation(updateCharacter, UpdateCharacterInputType, CharacterPayload,
    "Changes a sheet. It changes what the character may start, never a paid project."),
  mutation(archiveCharacter, ArchiveCharacterInputType, CharacterPayload,
    "Retires a character who has no open project, or brings one back. GM only."),
  mutation(hideCharacter, HideCharacterInputType, CharacterPayload,
    "Hides a character from the players, or shows it. GM only."),
  mutation(grantDowntime, GrantDowntimeInputType, GrantDowntimePayload,
    "Banks days, which logs spend when the downtime mode is BANKED. GM only."),

  mutation(importFoundryActor, ImportFoundryActorInputType, CharacterImportPayload,
    "Adds or updates a character from a Foundry VTT file. Only a GM's import brings items, and coins for a new character."),
  mutation(importBeyondCharacter, ImportBeyondCharacterInputType, CharacterImportPayload,
    "Adds or updates a character from a D&D Beyond file, as `importFoundryActor` does from Foundry's."),

  mutation(grantGold, GoldInputType, PursePayload, "Brings gold into a purse. GM only."),
  mutation(spendGold, GoldInputType, PursePayload, "Takes gold out of a purse."),
  mutation(transferGold, TransferGoldInputType, PursePayload,
    "Moves gold between two purses. The payload's purse is the payer's."),
  mutation(splitGold, SplitGoldInputType, SplitGoldPayload,
    "Shares gold out equally, to the copper."),
  mutation(importLedger, ImportLedgerInputType, LedgerImportPayload,
    "Adds the rows of a CSV file to a purse: the table's own ledger, Forgebook's export, or an Adventurers League Log export with its downtime and magic items. GM only."),
  mutation(adjustBalance, AdjustBalanceInputType, PursePayload,
    "Sets a purse to what the table counted, by an entry for the difference. GM only."),

  mutation(createRecipe, CreateRecipeInputType, RecipePayload,
    "Saves an item design. A GM's is approved; a player's may wait for approval."),
  mutation(updateRecipe, UpdateRecipeInputType, RecipePayload,
    "Replaces a recipe's design. A player's edit clears its approval."),
  mutation(archiveRecipe, ArchiveRecipeInputType, RecipePayload,
    "Puts a recipe away, or brings it back."),
  mutation(reviewRecipe, ReviewRecipeInputType, RecipePayload,
    "Approves or declines a recipe. GM only."),

  mutation(startItemProject, StartItemProjectInputType, ProjectPayload,
    "Pays for an item in full and starts work on it."),
  mutation(startTrapProject, StartTrapProjectInputType, ProjectPayload,
    "Pays for a trap or a group and starts building it."),
  mutation(startTrapRepair, StartTrapRepairInputType, ProjectPayload,
    "Pays for a trap's repair and starts work on it."),
  mutation(logDowntime, LogDowntimeInputType, ProjectPayload,
    "Spends days on a project. The last needed day completes it."),
  mutation(cancelProject, ProjectInputType, ProjectPayload,
    "Gives a project up, and refunds its share to whoever paid. For the GM, or the player who paid."),
  mutation(renameProject, RenameProjectInputType, ProjectPayload,
    "Renames a project in progress."),
  mutation(handOverProject, HandOverProjectInputType, ProjectPayload,
    "Gives a project to another eligible character. GM only."),

  mutation(passTime, PassTimeInputType, PassTimePayload,
    "Moves the campaign's clock. Each character at leisure pays their way and follows their plan, and items recharge. GM only."),
  mutation(setCalendar, SetCalendarInputType, CampaignPayload,
    "Sets the table's calendar, by which later events are dated. GM only."),
  mutation(planDowntime, PlanDowntimeInputType, CharacterPayload,
    "Says what a character works on first, and how well they live, when time passes."),
  mutation(startActivity, StartActivityInputType, ProjectPayload,
    "Starts research, a job or training, which is paid for by the day."),
  mutation(joinProject, AssistInputType, ProjectPayload,
    "Makes a character an assistant, each of whose days is a day of progress. It takes the project's proficiencies, but not its bonus or spells."),
  mutation(leaveProject, AssistInputType, ProjectPayload,
    "Ends an assistant's help. For the GM, the crafter's player or the assistant's."),
  mutation(spendDowntime, SpendDowntimeInputType, CharacterPayload,
    "Spends banked days on no project."),

  mutation(grantItem, GrantItemInputType, ItemPayload,
    "Hands out loot, to a character or the stash. GM only."),
  mutation(buyItem, BuyItemInputType, ItemPayload,
    "Pays for an item and takes it. A player buys equipment, materials and Potions of Healing, at list price or more."),
  mutation(updateItem, UpdateItemInputType, ItemPayload,
    "Renames an item or changes its notes. Only the GM sets its value."),
  mutation(useItem, UseItemInputType, ItemPayload,
    "Spends an item's charges, a spell's uses, or pieces of a stack."),
  mutation(rechargeItem, RechargeItemInputType, ItemPayload,
    "Refills an item's daily uses, and adds the table's roll to its pool."),
  mutation(attuneItem, ItemInputType, ItemPayload,
    "Attunes the holder to an item. It takes one of their `attunementSlots`."),
  mutation(endAttunement, ItemInputType, ItemPayload,
    "Ends the holder's attunement to an item."),
  mutation(giveItem, GiveItemInputType, ItemPayload,
    "Hands an item or part of a stack to another owner, which ends its attunement. The payload's item is the one that now has the pieces."),
  mutation(sellItem, SellItemInputType, ItemPayload,
    "Sells an item or part of a stack. It brings gold into the campaign, so it is GM only."),
  mutation(useUpItem, ItemInputType, ItemPayload,
    "Marks an item or a whole stack as drunk, read, broken or lost."),

  mutation(createTrap, CreateTrapInputType, TrapPayload,
    "Saves a trap's design, or places it ready-made."),
  mutation(updateTrap, UpdateTrapInputType, TrapPayload,
    "Edits a trap. A player's edit of the design clears its approval."),
  mutation(archiveTrap, ArchiveTrapInputType, TrapPayload,
    "Puts a trap away, or brings it back."),
  mutation(reviewTrap, ReviewTrapInputType, TrapPayload,
    "Approves or declines a trap. GM only."),
  mutation(revealTrap, RevealTrapInputType, TrapPayload,
    "Shows all players a trap's name, place and status, but not its numbers. GM only."),
  mutation(placeTrap, TrapInputType, TrapPayload,
    "Arms a trap without the gold and days to build or repair it. GM only."),
  mutation(armTrap, TrapInputType, TrapPayload, "Arms a disabled trap again."),
  mutation(springTrap, TrapInputType, TrapPayload,
    "Sets an armed trap off. One with an automatic reset stays armed."),
  mutation(disableTrap, TrapInputType, TrapPayload,
    "Puts an armed trap out of action."),
  mutation(resetTrap, TrapInputType, TrapPayload,
    "Resets a sprung trap whose reset is manual."),
  mutation(createTrapGroup, CreateTrapGroupInputType, TrapGroupPayload,
    "Saves connected traps, to be built as one project, or places them ready-made."),

  mutation(amendEvent, AmendEventInputType, EventPayload,
    "Corrects an event's memo or game date. The payload's event is a new one, which keeps the old notes. GM only."),
  mutation(undoEvent, UndoEventInputType, EventPayload,
    "Reverses an event and the rest of its batch, by new events. GM only."),
];

declareMutations([...ADMINISTRATION, ...CONTENT_MUTATIONS]);

declareMutation(
  {
    name: "deleteCampaign",
    input: DeleteCampaignInputType,
    payload: DeleteCampaignPayload,
    description: "Deletes a campaign with its history and tokens. It can't be undone. Admin only.",
  },
  (context, input) => answer(context, deleteCampaign(context.session, input)),
);
