import type { Character } from "../campaign/entities/character.js";
import type { Workshop } from "../campaign/entities/workshop.js";
import { characterById } from "../campaign/reads/characters.js";
import { CharacterType } from "../schema/campaign/character.js";
import { SavedWorkshopType } from "../schema/campaign/workshop.js";
import { Root } from "../schema/decorators.js";
import type { Context } from "./context.js";
import { Ctx, FieldsOf, OptionalResolver, Resolver } from "./decorators.js";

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
