import type { Character } from "../campaign/entities/character.js";
import type { Item } from "../campaign/entities/item.js";
import { characterById } from "../campaign/reads/characters.js";
import { itemById, quoteOfItem } from "../campaign/reads/items.js";
import { projectById } from "../campaign/reads/projects.js";
import { itemCard } from "../rules/items/card.js";
import { CharacterType } from "../schema/campaign/character.js";
import { ItemType } from "../schema/campaign/item.js";
import { ProjectType } from "../schema/campaign/project.js";
import { Root } from "../schema/decorators.js";
import { ItemQuoteType } from "../schema/items/quote.js";
import type { Context } from "./context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "./decorators.js";

@Resolver(() => ItemType)
export class ItemResolver extends FieldsOf<Item> {
  @QueryById(() => ItemType, "A finished item.")
  item = loadById(itemById);

  @OptionalResolver(() => CharacterType, "Null once it is sold or used up.")
  holder(@Root() item: Item, @Ctx() context: Context): Promise<Character | null> {
    return context.loadIfAny(characterById, item.status === "HELD" ? item.holderId : null);
  }

  @OptionalResolver(() => ProjectType, "The project that made it. Null if its crafter is hidden.")
  project = this.load(projectById, "projectId");

  @FieldResolver(() => ItemQuoteType, "The quote that it was made under, which describes it.")
  quote = this.loadRequired(quoteOfItem, "id");

  @FieldResolver(() => String, "Its description as Markdown, under the name that it has now.", {
    cost: 20,
  })
  async card(@Root() item: Item, @Ctx() context: Context): Promise<string> {
    return itemCard(await context.loadRequired(quoteOfItem, item.id), item.name);
  }
}
