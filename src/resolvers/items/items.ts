import { Float, ID } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import { itemById, shownItemById } from "../../campaign/items/reads.js";
import { type Item, rarityOfItem } from "../../campaign/items/stored-item.js";
import { projectById } from "../../campaign/projects/reads.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { hasLostItsMagic } from "../../rules/inventory/spending.js";
import { valueOfPiece } from "../../rules/inventory/supplies.js";
import { castingsOf, type ItemUses, usesLeft } from "../../rules/inventory/uses.js";
import { itemCard } from "../../rules/items/card.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Copper } from "../../rules/money.js";
import { CharacterType } from "../../schema/characters/character.js";
import { RarityEnum } from "../../schema/crafting.js";
import { Root } from "../../schema/decorators.js";
import { ItemType, ItemUsesType } from "../../schema/items/item.js";
import { ItemQuoteType } from "../../schema/items/quote.js";
import { MoneyType } from "../../schema/money.js";
import { ProjectType } from "../../schema/projects/project.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "../decorators.js";

export async function quoteOf({ id }: Item, context: Context): Promise<ItemQuote> {
  return (await context.loadRequired(shownItemById, id)).quote;
}

@Resolver(() => ItemType)
export class ItemResolver extends FieldsOf<Item> {
  @QueryById(() => ItemType, "An item.")
  item = loadById(itemById);

  @OptionalResolver(
    () => CharacterType,
    "Null in the stash or a shop, and once it is sold or used up.",
  )
  holder(@Root() item: Item, @Ctx() context: Context): Promise<Character | null> {
    return context.loadIfAny(characterById, item.status === "HELD" ? item.holderId : null);
  }

  @OptionalResolver(
    () => ProjectType,
    "The project that made it or last upgraded it. Null if there is none, or its crafter is hidden.",
  )
  project = this.load(projectById, "projectId");

  @OptionalResolver(
    () => ID,
    "A character, a shop, or the campaign for the party's stash. Null once nobody holds it.",
  )
  ownerId(@Root() item: Item): string | null {
    return item.status === "HELD" ? item.holderId : null;
  }

  @FieldResolver(() => Boolean, "While it is, it can't be used, given or sold.")
  beingUpgraded(@Root() item: Item): boolean {
    return item.status === "HELD" && item.workProjectId !== null;
  }

  @FieldResolver(
    () => ItemQuoteType,
    "The quote that it was made under, which describes it. It has no gold and no days for an item that was not made here.",
  )
  quote(@Root() item: Item, @Ctx() context: Context): Promise<ItemQuote> {
    return quoteOf(item, context);
  }

  @OptionalResolver(() => MoneyType, "Of one piece. Null where nobody has said.")
  async value(@Root() item: Item, @Ctx() context: Context): Promise<Copper | null> {
    if (item.projectId === null && item.spent.length === 0) return item.valueCp;
    return valueOfPiece({ ...item, quote: await quoteOf(item, context) });
  }

  @OptionalResolver(() => RarityEnum, "Null for a thing that the catalogues don't know.")
  async rarity(@Root() item: Item, @Ctx() context: Context): Promise<Rarity | null> {
    return item.projectId === null ? item.rarity : rarityOfItem(item, await quoteOf(item, context));
  }

  @FieldResolver(() => [ItemUsesType], "Its pool of charges, then each spell's own uses.")
  async uses(@Root() item: Item, @Ctx() context: Context): Promise<ItemUses[]> {
    return usesLeft(await quoteOf(item, context), item.spent);
  }

  @FieldResolver(
    () => [String],
    "The spells that `useItem` takes: its design's, or else the listed item's.",
  )
  async spellNames(@Root() item: Item, @Ctx() context: Context): Promise<string[]> {
    const { spells } = castingsOf(await quoteOf(item, context));
    return [...new Set(spells.map(({ name }) => name))];
  }

  @OptionalResolver(
    () => String,
    "What `rechargeItem`'s `roll` is of. Null without a pool that recharges.",
  )
  async rechargeDice(@Root() item: Item, @Ctx() context: Context): Promise<string | null> {
    return castingsOf(await quoteOf(item, context)).charges?.rechargeDice ?? null;
  }

  @FieldResolver(
    () => Float,
    "The chance that its last charge destroys it. Above 0, spending that takes a `breakRoll`.",
  )
  async breakChance(@Root() item: Item, @Ctx() context: Context): Promise<number> {
    return castingsOf(await quoteOf(item, context)).charges?.breakChance ?? 0;
  }

  @FieldResolver(() => String, "Its description as Markdown, under the name that it has now.", {
    cost: 20,
  })
  async card(@Root() item: Item, @Ctx() context: Context): Promise<string> {
    const quote = await quoteOf(item, context);
    return itemCard(quote, item.name, hasLostItsMagic({ quote, spent: item.spent }));
  }
}
