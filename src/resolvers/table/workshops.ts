import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import type { Workshop } from "../../campaign/table/workshop.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { SavedWorkshopType } from "../../schema/table/workshop.js";
import type { Context } from "../context.js";
import { Ctx, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";

@Resolver(() => SavedWorkshopType)
export class SavedWorkshopResolver extends FieldsOf<Workshop> {
  @OptionalResolver(
    () => [CharacterType],
    "Who may use it, as far as the caller may see them. Null for everyone.",
  )
  async characters(
    @Root() { characterIds }: Workshop,
    @Ctx() context: Context,
  ): Promise<Character[] | null> {
    return characterIds && context.loadAll(characterById, characterIds);
  }
}
