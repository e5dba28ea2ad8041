import { ID } from "type-graphql";
import { Field, InputType, Optional } from "../decorators.js";
import { CampaignEventInput } from "../table/campaign.js";

@InputType("CharacterFileInput", "A character's file.")
export class CharacterFileInput extends CampaignEventInput {
  @Field(() => String, "The text of the exported file. Send it as a variable.")
  json!: string;

  @Optional(
    () => ID,
    "Updates this character's sheet, and leaves its gold alone, unless a player's import left its coins out. Without it, a file that was imported before updates the character that it made.",
  )
  characterId?: string | null;

  @Optional(
    () => Boolean,
    "True hides the character from the players before they see anything of it. Nothing else shows one who is hidden. GM only.",
  )
  hidden?: boolean | null;

  @Optional(() => Boolean, "True gives the notes and a `preview`, and stores nothing.")
  dryRun?: boolean | null;
}

@InputType(
  "ImportFoundryActorInput",
  "A character's file from Foundry VTT's dnd5e system, versions 2 to 5.",
)
export class ImportFoundryActorInput extends CharacterFileInput {}

@InputType("ImportBeyondCharacterInput", "A character as D&D Beyond's character service gives it.")
export class ImportBeyondCharacterInput extends CharacterFileInput {}
