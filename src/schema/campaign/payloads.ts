import { ID } from "type-graphql";
import { Field, Optional, PayloadType } from "../decorators.js";
import { SpellType } from "../items/catalogue.js";
import { WithProblems } from "../problems.js";
import { CampaignType } from "./campaign.js";
import { CharacterType } from "./character.js";
import { EventType } from "./event.js";
import { ItemType } from "./item.js";
import { PurseType } from "./ledger.js";
import { DowntimeLogType, ProjectType } from "./project.js";
import { RecipeType } from "./recipe.js";
import { AccessTokenType } from "./tokens.js";
import { TrapGroupType, TrapType } from "./trap.js";

const about = (thing: string): string =>
  `The ${thing} as it now stands. Null after a refusal, or if the caller can no longer see it.`;

@PayloadType("EventPayload", "The event that a change made, or why it was refused.")
export class EventPayload extends WithProblems {
  @Optional(
    () => EventType,
    "What happened. Pass its id to `undoEvent`. Null after a refusal, or if it is secret from the caller.",
  )
  event!: unknown;
}

@PayloadType("CampaignPayload", "A campaign after a change.")
export class CampaignPayload extends EventPayload {
  @Optional(() => CampaignType, about("campaign")) campaign!: unknown;
}

@PayloadType("DeleteCampaignPayload", "The end of a campaign.")
export class DeleteCampaignPayload extends WithProblems {
  @Optional(() => ID, "The id that it had. Null after a refusal.") deletedId!: unknown;
}

@PayloadType("AccessTokenPayload", "A token after a change.")
export class AccessTokenPayload extends EventPayload {
  @Optional(() => ID, "The id of its record.") id!: unknown;
  @Optional(() => String, "The token itself. Shown once, by `createAccessToken`.") token!: unknown;
  @Optional(() => AccessTokenType, about("record")) accessToken!: unknown;
}

@PayloadType("CharacterPayload", "A character after a change.")
export class CharacterPayload extends EventPayload {
  @Optional(() => CharacterType, about("character")) character!: unknown;
}

@PayloadType("PursePayload", "A purse after a change.")
export class PursePayload extends EventPayload {
  @Optional(() => PurseType, about("purse")) purse!: unknown;
}

@PayloadType("SplitGoldPayload", "Purses after a split. The event's entries show each share.")
export class SplitGoldPayload extends EventPayload {
  @Field(() => [PurseType], "The purses that got a share.") purses!: unknown;
}

@PayloadType("GrantDowntimePayload", "Characters after days were banked.")
export class GrantDowntimePayload extends EventPayload {
  @Field(() => [CharacterType], "Those who got the days.") characters!: unknown;
}

@PayloadType("ProjectPayload", "A project after a change.")
export class ProjectPayload extends EventPayload {
  @Optional(() => ProjectType, about("project")) project!: unknown;
  @Optional(
    () => DowntimeLogType,
    "After `logDowntime`: the days spent, and how many were overtime.",
  )
  log!: unknown;
}

@PayloadType("ItemPayload", "An item after a change.")
export class ItemPayload extends EventPayload {
  @Optional(() => ItemType, about("item")) item!: unknown;
}

@PayloadType("RecipePayload", "A recipe after a change.")
export class RecipePayload extends EventPayload {
  @Optional(() => RecipeType, about("recipe")) recipe!: unknown;
}

@PayloadType("SpellPayload", "A spell of the table's own after it was saved.")
export class SpellPayload extends EventPayload {
  @Optional(() => SpellType, about("spell")) spell!: unknown;
}

@PayloadType("TrapPayload", "A trap after a change.")
export class TrapPayload extends EventPayload {
  @Optional(() => TrapType, about("trap")) trap!: unknown;
}

@PayloadType("TrapGroupPayload", "A group of traps after it was saved.")
export class TrapGroupPayload extends EventPayload {
  @Optional(() => TrapGroupType, about("group")) group!: unknown;
}
