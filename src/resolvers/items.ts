import { Ctx, Resolver, Root } from "type-graphql";
import { characterById } from "../campaign/reads/characters.js";
import { itemById } from "../campaign/reads/items.js";
import { paidItemQuote, projectById } from "../campaign/reads/projects.js";
import type { Character, Item, Project } from "../campaign/records.js";
import { itemCard } from "../rules/items/card.js";
import type { ItemQuote } from "../rules/items/quote.js";
import { CharacterType } from "../schema/campaign/character.js";
import { ItemType } from "../schema/campaign/item.js";
import { ProjectType } from "../schema/campaign/project.js";
import { FieldResolver, Id, OptionalResolver, QueryById } from "../schema/decorators.js";
import { ItemQuoteType } from "../schema/items/quote.js";
import type { Context } from "./context.js";

@Resolver(() => ItemType)
export class ItemResolver {
  @QueryById(() => ItemType, "A finished item.")
  item(@Ctx() context: Context, @Id() id: string): Promise<Item | null> {
    return context.load(itemById, id);
  }

  @OptionalResolver(() => CharacterType, "Null once it is sold or used up.")
  holder(@Root() item: Item, @Ctx() context: Context): Promise<Character | null> {
    return context.loadIfAny(characterById, item.status === "HELD" ? item.holderId : null);
  }

  @OptionalResolver(() => ProjectType, "The project that made it. Null if its crafter is hidden.")
  project(@Root() item: Item, @Ctx() context: Context): Promise<Project | null> {
    return context.load(projectById, item.projectId);
  }

  @FieldResolver(() => ItemQuoteType, "The quote that it was made under, which describes it.")
  quote(@Root() item: Item, @Ctx() context: Context): Promise<ItemQuote | null> {
    return context.load(paidItemQuote, item.projectId);
  }

  @FieldResolver(() => String, "Its description as Markdown, under the name that it has now.", {
    cost: 20,
  })
  async card(@Root() item: Item, @Ctx() context: Context): Promise<string | null> {
    const quote = await context.load(paidItemQuote, item.projectId);
    return quote && itemCard(quote, item.name);
  }
}
