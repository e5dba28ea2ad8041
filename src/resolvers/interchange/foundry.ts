import type { Item } from "../../campaign/items/stored-item.js";
import { type FoundryItem, toFoundryItem } from "../../interchange/foundry/write-item.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { Args, Root } from "../../schema/decorators.js";
import { FoundryItemArgs } from "../../schema/interchange/foundry.js";
import { ItemType } from "../../schema/items/item.js";
import { ItemQuoteType } from "../../schema/items/quote.js";
import { JsonScalar } from "../../schema/scalars.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, Resolver } from "../decorators.js";
import { quoteOf } from "../items/items.js";

const AS_FOUNDRY_ITEM = 'as a dnd5e Item, to save as a JSON file for Foundry VTT\'s "Import Data"';

@Resolver(() => ItemType)
export class FoundryItemResolver extends FieldsOf<Item> {
  @FieldResolver(() => JsonScalar, `This item or stack ${AS_FOUNDRY_ITEM}.`, { cost: 120 })
  async foundryItem(
    @Root() item: Item,
    @Ctx() context: Context,
    @Args(() => FoundryItemArgs) { linkSpells }: FoundryItemArgs,
  ): Promise<FoundryItem> {
    const quote = await quoteOf(item, context);
    return toFoundryItem(quote, { linkSpells, item });
  }
}

@Resolver(() => ItemQuoteType)
export class FoundryQuoteResolver extends FieldsOf<ItemQuote> {
  @FieldResolver(() => JsonScalar, `The whole quantity ${AS_FOUNDRY_ITEM}.`, { cost: 120 })
  foundryItem(
    @Root() quote: ItemQuote,
    @Args(() => FoundryItemArgs) args: FoundryItemArgs,
  ): FoundryItem {
    return toFoundryItem(quote, args);
  }
}
