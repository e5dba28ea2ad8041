import { ID } from "type-graphql";
import type { CharacterPreview } from "../campaign/commands/import-character.js";
import type { Copper } from "../rules/money.js";
import { CampaignEventInputType } from "./campaign/campaign.js";
import { SheetType } from "./campaign/sheet.js";
import { ArgsType, Defaulted, Field, InputType, ObjectType, Optional } from "./decorators.js";
import { MoneyType } from "./money.js";

@InputType(
  "ImportFoundryActorInput",
  "A character's file from Foundry VTT's dnd5e system, versions 2 to 5.",
)
export class ImportFoundryActorInputType extends CampaignEventInputType {
  @Field(() => String, "The text of the exported file. Send it as a variable.")
  json!: string;

  @Optional(
    () => ID,
    "Updates this character's sheet, and leaves its gold alone. Without it, a file that was imported before updates the character that it made.",
  )
  characterId?: string | null;

  @Optional(() => Boolean, "True gives the notes and a `preview`, and stores nothing.")
  dryRun?: boolean | null;
}

@ObjectType(
  "CharacterPreview",
  "A character as an import would leave it. It has no id, so a client's cache can't take it for the stored one.",
)
export class CharacterPreviewType extends SheetType<CharacterPreview> {
  @Field(() => MoneyType, "What its purse would hold.") balance!: Copper;
}

@ArgsType()
export class FoundryItemArgs {
  @Defaulted(
    () => Boolean,
    true,
    "Whether SRD spells are cast from dnd5e's compendium of the item's edition. False gives activities that only count uses.",
  )
  linkSpells!: boolean;
}
