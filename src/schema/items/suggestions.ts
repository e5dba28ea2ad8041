import type { SupplyInput } from "../../campaign/items/stock.js";
import type { SuppliedSuggestion } from "../../rules/inventory/suggestions.js";
import type { ItemDesign } from "../../rules/items/design.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type {
  ItemSuggestion,
  SuggestionSort,
  SuggestionSource,
} from "../../rules/items/suggestions.js";
import { describedEnum, Field, ObjectType, Root } from "../decorators.js";
import { connectionOf } from "../pages.js";
import { JsonScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { ItemDesignType } from "./design.js";
import { ItemQuoteType } from "./quote.js";
import { SupplyType } from "./supplies.js";

export const SuggestionSortEnum = describedEnum<SuggestionSort>(
  "SuggestionSort",
  "The order of suggestions.",
  {
    COST: "By gold, then days, then name.",
    DAYS: "By days, then gold, then name.",
  },
);

const SuggestionSourceEnum = describedEnum<SuggestionSource>(
  "SuggestionSource",
  "Where a suggestion comes from.",
  {
    SPELL: "One of the character's spells, in a base that the character has the tools for.",
    LISTED_ITEM: "A published magic item.",
    RECIPE: "One of the campaign's recipes.",
  },
);

@ObjectType("ItemSuggestion", "An item that a character can make with the gold and days at hand.")
export class ItemSuggestionType extends StandsFor<SuppliedSuggestion, "recipeId"> {
  @Field(() => SuggestionSourceEnum, "Where it comes from.")
  source!: SuggestionSource;

  @Field(() => Boolean, "Whether a player needs the GM's approval to start it.")
  needsGm!: boolean;

  @Field(() => ItemQuoteType, "Its price and the finished item.")
  quote!: ItemQuote;

  @Field(() => [SupplyType], "The held things that its quote counts on, for `startItemProject`.")
  supplies!: SupplyInput[];

  @Field(() => ItemDesignType, "Its design.")
  design(@Root() { quote }: ItemSuggestion): ItemDesign {
    return quote.design;
  }

  @Field(() => JsonScalar, "The whole design, ready to pass to `startItemProject` as a variable.")
  designJson(@Root() { quote }: ItemSuggestion): ItemDesign {
    return quote.design;
  }
}

export const ItemSuggestionConnection = connectionOf("ItemSuggestion", () => ItemSuggestionType);
