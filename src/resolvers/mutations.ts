import * as gql from "type-graphql";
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
import { grantDowntime, logDowntime } from "../campaign/commands/downtime.js";
import { grantGold, spendGold, splitGold, transferGold } from "../campaign/commands/gold.js";
import {
  attuneItem,
  endAttunement,
  giveItem,
  sellItem,
  useUpItem,
} from "../campaign/commands/items.js";
import { cancelProject, handOverProject, renameProject } from "../campaign/commands/projects.js";
import { archiveRecipe, createRecipe, updateRecipe } from "../campaign/commands/recipes.js";
import { reviewRecipe, reviewTrap } from "../campaign/commands/reviews.js";
import { removeSpell, saveSpell } from "../campaign/commands/spells.js";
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
import { type Session } from "../campaign/session.js";
import { importFoundryActor } from "../interchange/foundry/import-actor.js";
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
import { GiveItemInputType, ItemInputType, SellItemInputType } from "../schema/campaign/item.js";
import {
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
import { declareField } from "../schema/decorators.js";
import { ImportFoundryActorInputType } from "../schema/foundry.js";
import {
  type Checked,
  type FieldFaults,
  type Fits,
  type Unless,
  type ValueOf,
} from "../schema/typing.js";
import { type Answer, answer } from "./answer.js";
import { type Context } from "./context.js";
import { Resolver } from "./decorators.js";
import {
  AccessTokenPayload,
  CampaignPayload,
  CharacterImportPayload,
  CharacterPayload,
  DeleteCampaignPayload,
  EventPayload,
  GrantDowntimePayload,
  ItemPayload,
  type Payload,
  ProjectPayload,
  PursePayload,
  RecipePayload,
  SpellPayload,
  SplitGoldPayload,
  TrapGroupPayload,
  TrapPayload,
} from "./payloads.js";

// prettier-ignore
export const MUTATIONS = {
  createCampaign: mutation(createCampaign, CreateCampaignInputType, CampaignPayload,
    "Starts a campaign. Admin only."),
  updateCampaign: mutation(updateCampaign, UpdateCampaignInputType, CampaignPayload,
    "Renames a campaign or changes its house rules. GM only."),
  archiveCampaign: mutation(archiveCampaign, ArchiveCampaignInputType, CampaignPayload,
    "Makes a campaign read-only, or brings it back. GM only."),
  deleteCampaign: mutation(deleteCampaign, DeleteCampaignInputType, DeleteCampaignPayload,
    "Deletes a campaign with its history and tokens. It can't be undone. Admin only."),
  saveSpell: mutation(saveSpell, SaveSpellInputType, SpellPayload,
    "Saves a spell that then works like the catalogue's for the whole table. GM only."),
  removeSpell: mutation(removeSpell, RemoveSpellInputType, CampaignPayload,
    "Removes a spell of the table's own. Paid projects keep it. GM only."),

  createAccessToken: mutation(createAccessToken, CreateAccessTokenInputType, AccessTokenPayload,
    "Makes a token for a GM or a player, and shows it this once. GM only."),
  updateAccessToken: mutation(updateAccessToken, UpdateAccessTokenInputType, AccessTokenPayload,
    "Relabels a token, or assigns it other characters. GM only."),
  revokeAccessToken: mutation(revokeAccessToken, AccessTokenInputType, AccessTokenPayload,
    "Ends a token and its subscriptions. GM only."),

  createCharacter: mutation(createCharacter, CreateCharacterInputType, CharacterPayload,
    "Adds a character to a campaign."),
  updateCharacter: mutation(updateCharacter, UpdateCharacterInputType, CharacterPayload,
    "Changes a sheet. It changes what the character may start, never a paid project."),
  archiveCharacter: mutation(archiveCharacter, ArchiveCharacterInputType, CharacterPayload,
    "Retires a character who has no open project, or brings one back. GM only."),
  hideCharacter: mutation(hideCharacter, HideCharacterInputType, CharacterPayload,
    "Hides a character from the players, or shows it. GM only."),
  grantDowntime: mutation(grantDowntime, GrantDowntimeInputType, GrantDowntimePayload,
    "Banks days, which logs spend when the downtime mode is BANKED. GM only."),

  importFoundryActor: mutation(importFoundryActor, ImportFoundryActorInputType, CharacterImportPayload,
    "Adds or updates a character from a Foundry VTT file. Only a GM's import of a new character brings coins."),

  grantGold: mutation(grantGold, GoldInputType, PursePayload, "Brings gold into a purse. GM only."),
  spendGold: mutation(spendGold, GoldInputType, PursePayload, "Takes gold out of a purse."),
  transferGold: mutation(transferGold, TransferGoldInputType, PursePayload,
    "Moves gold between two purses. The payload's purse is the payer's."),
  splitGold: mutation(splitGold, SplitGoldInputType, SplitGoldPayload,
    "Shares gold out equally, to the copper."),

  createRecipe: mutation(createRecipe, CreateRecipeInputType, RecipePayload,
    "Saves an item design. A GM's is approved; a player's may wait for approval."),
  updateRecipe: mutation(updateRecipe, UpdateRecipeInputType, RecipePayload,
    "Replaces a recipe's design. A player's edit clears its approval."),
  archiveRecipe: mutation(archiveRecipe, ArchiveRecipeInputType, RecipePayload,
    "Puts a recipe away, or brings it back."),
  reviewRecipe: mutation(reviewRecipe, ReviewRecipeInputType, RecipePayload,
    "Approves or declines a recipe. GM only."),

  startItemProject: mutation(startItemProject, StartItemProjectInputType, ProjectPayload,
    "Pays for an item in full and starts work on it."),
  startTrapProject: mutation(startTrapProject, StartTrapProjectInputType, ProjectPayload,
    "Pays for a trap or a group and starts building it."),
  startTrapRepair: mutation(startTrapRepair, StartTrapRepairInputType, ProjectPayload,
    "Pays for a trap's repair and starts work on it."),
  logDowntime: mutation(logDowntime, LogDowntimeInputType, ProjectPayload,
    "Spends days on a project. The last needed day completes it."),
  cancelProject: mutation(cancelProject, ProjectInputType, ProjectPayload,
    "Gives a project up, and refunds its share to whoever paid. For the GM, or the player who paid."),
  renameProject: mutation(renameProject, RenameProjectInputType, ProjectPayload,
    "Renames a project in progress."),
  handOverProject: mutation(handOverProject, HandOverProjectInputType, ProjectPayload,
    "Gives a project to another eligible character. GM only."),

  attuneItem: mutation(attuneItem, ItemInputType, ItemPayload,
    "Attunes the holder to an item. A character holds three attunements."),
  endAttunement: mutation(endAttunement, ItemInputType, ItemPayload,
    "Ends the holder's attunement to an item."),
  giveItem: mutation(giveItem, GiveItemInputType, ItemPayload,
    "Hands an item to another character, which ends its attunement."),
  sellItem: mutation(sellItem, SellItemInputType, ItemPayload,
    "Sells an item. It brings gold into the campaign, so it is GM only."),
  useUpItem: mutation(useUpItem, ItemInputType, ItemPayload,
    "Marks an item as drunk, read, broken or lost."),

  createTrap: mutation(createTrap, CreateTrapInputType, TrapPayload,
    "Saves a trap's design, or places it ready-made."),
  updateTrap: mutation(updateTrap, UpdateTrapInputType, TrapPayload,
    "Edits a trap. A player's edit of the design clears its approval."),
  archiveTrap: mutation(archiveTrap, ArchiveTrapInputType, TrapPayload,
    "Puts a trap away, or brings it back."),
  reviewTrap: mutation(reviewTrap, ReviewTrapInputType, TrapPayload,
    "Approves or declines a trap. GM only."),
  revealTrap: mutation(revealTrap, RevealTrapInputType, TrapPayload,
    "Shows all players a trap's name, place and status, but not its numbers. GM only."),
  placeTrap: mutation(placeTrap, TrapInputType, TrapPayload,
    "Arms a trap without the gold and days to build or repair it. GM only."),
  armTrap: mutation(armTrap, TrapInputType, TrapPayload, "Arms a disabled trap again."),
  springTrap: mutation(springTrap, TrapInputType, TrapPayload,
    "Sets an armed trap off. One with an automatic reset stays armed."),
  disableTrap: mutation(disableTrap, TrapInputType, TrapPayload,
    "Puts an armed trap out of action."),
  resetTrap: mutation(resetTrap, TrapInputType, TrapPayload,
    "Resets a sprung trap whose reset is manual."),
  createTrapGroup: mutation(createTrapGroup, CreateTrapGroupInputType, TrapGroupPayload,
    "Saves connected traps, to be built as one project, or places them ready-made."),

  undoEvent: mutation(undoEvent, UndoEventInputType, EventPayload,
    "Reverses an event's gold, days and changes together, by a new event. GM only."),
};

export interface Mutation {
  command: (session: Session, input: never) => Promise<object>;
  input: gql.ClassType;
  payload: gql.ClassType;
  description: string;
}

/** Fails to compile unless the command takes just this input, and gives what the payload reads. */
export function mutation<Input, Result extends object, InputClass extends gql.ClassType, Reads>(
  command: (session: Session, input: Input) => Promise<Result>,
  input: InputClass &
    Checked<FieldFaults<ValueOf<InputClass, "input">, Input, "the input class", "the command">>,
  payload: gql.ClassType<Payload<Reads>> & Checked<ResultFaults<Result, Reads>>,
  description: string,
): Mutation {
  return { command, input, payload, description };
}

/** A result may lack only what the payload marks as optional. */
type ResultFaults<Result, Reads> = {
  [Key in keyof Reads & string]: Key extends keyof Result
    ? Unless<Fits<Result[Key], Reads[Key] | undefined>, `${Key} has another type in the result`>
    : Unless<Fits<undefined, Reads[Key]>, `the payload reads ${Key}, which the result lacks`>;
}[keyof Reads & string];

/** A write holds its campaign's lock and waits for the disk, which few fields compare with. */
const WRITE_COST = 2_000;

@Resolver()
class MutationResolver {}

for (const [name, { command, input, payload, description }] of Object.entries(MUTATIONS)) {
  const { prototype } = MutationResolver;
  Object.assign(prototype, {
    [name]: (context: Context, given: never): Promise<Answer<object>> =>
      answer(context, command, given),
  });
  gql.Ctx()(prototype, name, 0);
  gql.Arg("input", () => input, { description: "What to do." })(prototype, name, 1);
  declareField(gql.Mutation, () => payload, { description, cost: WRITE_COST })(prototype, name);
}
