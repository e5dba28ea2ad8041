import { Args, Ctx, Resolver, Root } from "type-graphql";
import { paidItemQuote } from "../campaign/reads/projects.js";
import type { Item } from "../campaign/records.js";
import { importFoundryActor } from "../interchange/foundry/import-actor.js";
import { type FoundryItem, toFoundryItem } from "../interchange/foundry/write-item.js";
import type { ItemQuote } from "../rules/items/quote.js";
import { ItemType } from "../schema/campaign/item.js";
import { FieldResolver, Input, Mutation } from "../schema/decorators.js";
import {
  CharacterImportPayload,
  FoundryItemArgs,
  ImportFoundryActorInputType,
} from "../schema/foundry.js";
import { ItemQuoteType } from "../schema/items/quote.js";
import { JsonScalar } from "../schema/scalars.js";
import { answer, type Answer } from "./answer.js";
import type { Context } from "./context.js";

const AS_FOUNDRY_ITEM = 'as a dnd5e Item, to save as a JSON file for Foundry VTT\'s "Import Data"';

@Resolver(() => CharacterImportPayload)
export class FoundryImportResolver {
  @Mutation(
    () => CharacterImportPayload,
    "Adds or updates a character from a Foundry VTT file. Only a GM's import of a new character brings coins.",
  )
  importFoundryActor(
    @Ctx() context: Context,
    @Input(() => ImportFoundryActorInputType) input: ImportFoundryActorInputType,
  ): Promise<Answer> {
    return answer(context, importFoundryActor, input);
  }

  @FieldResolver(() => [String], "What the import assumed or left out. Empty after a refusal.")
  notes(@Root() { notes = [] }: { notes?: string[] }): string[] {
    return notes;
  }
}

@Resolver(() => ItemType)
export class FoundryItemResolver {
  @FieldResolver(() => JsonScalar, `This one item ${AS_FOUNDRY_ITEM}.`, { cost: 50 })
  async foundryItem(
    @Root() item: Item,
    @Ctx() context: Context,
    @Args(() => FoundryItemArgs) { linkSpells }: FoundryItemArgs,
  ): Promise<FoundryItem | null> {
    const quote = await context.load(paidItemQuote, item.projectId);
    return quote && toFoundryItem(quote, { linkSpells, item });
  }
}

@Resolver(() => ItemQuoteType)
export class FoundryQuoteResolver {
  @FieldResolver(() => JsonScalar, `The whole quantity ${AS_FOUNDRY_ITEM}.`, { cost: 50 })
  foundryItem(
    @Root() quote: ItemQuote,
    @Args(() => FoundryItemArgs) args: FoundryItemArgs,
  ): FoundryItem {
    return toFoundryItem(quote, args);
  }
}
