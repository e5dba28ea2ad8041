import type { CharacterPreview } from "../../interchange/characters/import-character.js";
import type { Copper } from "../../rules/money.js";
import { SheetType } from "../characters/sheet.js";
import { ArgsType, Defaulted, Field, ObjectType } from "../decorators.js";
import { MoneyType } from "../money.js";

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
