import { Float, Int } from "type-graphql";
import type { Tier } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { Edition, ItemRuleset } from "../../rules/choices.js";
import type { BaseKind } from "../../rules/items/bases.js";
import { itemCard } from "../../rules/items/card.js";
import type { ItemDesign } from "../../rules/items/design.js";
import type {
  InfusedSpell,
  ItemCharges,
  ItemProperty,
  Sentience,
} from "../../rules/items/finished-item.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Requirements } from "../../rules/items/requirements.js";
import type { SpellNeed } from "../../rules/items/rulesets/shape.js";
import type { Copper } from "../../rules/money.js";
import type { Notice } from "../../rules/problems.js";
import type { QuoteLine, QuoteResult, Ruling } from "../../rules/quotes.js";
import { TierType, ToolEnum } from "../crafting.js";
import { describedEnum, Field, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { NoticeType, WithProblems } from "../problems.js";
import { QuoteLineType, RulingType } from "../quotes.js";
import { JsonScalar } from "../scalars.js";
import { EditionEnum, ItemRulesetEnum } from "../table/house-rules.js";
import { StandsFor } from "../typing.js";
import { ItemDesignType } from "./design.js";
import { BaseKindEnum } from "./enums.js";
import {
  InfusedSpellType,
  ItemChargesType,
  ItemPropertyType,
  SentienceType,
} from "./finished-item.js";

const SpellNeedEnum = describedEnum<SpellNeed>(
  "SpellNeed",
  "What the crafter must have of an item's spells.",
  {
    KNOWN: "Each is on the sheet, also those that the listed item casts.",
    KNOWN_OR_COPIED: "Each of the design's is on the sheet, or has a scroll as its `copy`.",
    NOT_NEEDED: "Nothing.",
  },
);

@ObjectType("ItemRequirements", "What the crafter needs beside one of the quote's `tools`.")
class RequirementsType extends StandsFor<Requirements> {
  @Field(() => Boolean, "Proficiency in Arcana as well.")
  arcana!: boolean;

  @Field(() => [ToolEnum], "Any one of these crafts the base. None unless it is CRAFTED.")
  baseTools!: Tool[];

  @Field(() => Int, "The bonus that crafting the base takes. 0 asks for none.")
  baseMinimumBonus!: number;

  @Field(() => SpellNeedEnum, "What they must have of its spells.")
  spells!: SpellNeed;

  @Field(
    () => Boolean,
    "Whether a wizard's Arcana stands in for the tool, for spells of the wizard's school.",
  )
  schoolArcana!: boolean;
}

@ObjectType("ItemQuote", "What an item costs to make, why, and what it is like once made.")
export class ItemQuoteType extends StandsFor<ItemQuote, "powers" | "ownListing"> {
  @Field(() => ItemDesignType, "The design, with its defaults filled in.")
  design!: ItemDesign;

  @Field(() => JsonScalar, "The whole design, ready to pass as an `ItemDesignInput` variable.")
  designJson(@Root() quote: ItemQuote): ItemDesign {
    return quote.design;
  }

  @Field(() => EditionEnum, "The catalogue that its names were looked up in.")
  edition!: Edition;

  @Field(() => ItemRulesetEnum, "The rules that it was priced under.")
  ruleset!: ItemRuleset;

  @Field(() => MoneyType, "The gold for the whole quantity, all paid at the start.")
  cost!: Copper;

  @Field(() => Int, "The days of work for the whole quantity.")
  days!: number;

  @Field(() => Float, "The same in weeks of five days.")
  workweeks!: number;

  @Optional(
    () => MoneyType,
    "What one piece would fetch, by SRD 5.2's values. Null for an artifact.",
  )
  marketValue!: Copper | null;

  @Field(() => Int, "The sum of its spells' levels.")
  totalSpellLevels!: number;

  @Field(() => TierType, "The item's rarity, and the crafting bonus that it needs.")
  tier!: Tier;

  @Field(() => [ToolEnum], "Any one of these serves.")
  tools!: Tool[];

  @Field(() => RequirementsType, "What else the crafter needs.")
  requirements!: Requirements;

  @Field(() => [QuoteLineType], "The price, step by step.")
  lines!: QuoteLine[];

  @Field(() => [RulingType], "The readings of the rules that this price depends on.")
  rulings!: Ruling[];

  @Field(() => [NoticeType], "What a player needs the GM's approval for.")
  gmCalls!: Notice[];

  @Field(() => [NoticeType], "What is legal but probably not meant.")
  warnings!: Notice[];

  @Field(() => String, "The base's name, as the catalogue spells it if it is there.")
  baseName!: string;

  @Field(() => BaseKindEnum, "The base's kind, given or looked up.")
  baseKind!: BaseKind;

  @Optional(() => String, "The published item that it is. Null for an unlisted design.")
  listedName!: string | null;

  @Field(() => Boolean, "Whether the finished item takes an attunement slot.")
  requiresAttunement!: boolean;

  @Field(() => [InfusedSpellType], "The spells as the item casts them.")
  spells!: InfusedSpell[];

  @Optional(() => ItemChargesType, "Null when no spell uses charges.")
  charges!: ItemCharges | null;

  @Optional(() => String, "When uses and charges come back. Null when none do.")
  rechargesAt!: string | null;

  @Optional(() => Float, "Of one item. Null when the catalogue does not weigh its base.")
  weightPounds!: number | null;

  @Field(() => Boolean, "Whether the wielder's save DC takes the place of each spell's (crystal).")
  usesWielderDc!: boolean;

  @Field(() => Boolean, "Whether it is a silvered weapon.")
  silvered!: boolean;

  @Field(() => Boolean, "Whether it is unbreakable (adamantine).")
  unbreakable!: boolean;

  @Optional(() => SentienceType, "Null for an item with no mind.")
  sentience!: Sentience | null;

  @Field(() => [ItemPropertyType], "The materials' effects whose conditions are met.")
  properties!: ItemProperty[];

  @Field(() => String, "The finished item as a Markdown card that a GM can hand over.", {
    cost: 10,
  })
  card(@Root() quote: ItemQuote): string {
    return itemCard(quote);
  }
}

@ObjectType(
  "ItemQuoteResult",
  "`quote` is null only when the design can't be priced. A design with problems can't be started.",
)
export class ItemQuoteResultType extends WithProblems<QuoteResult<ItemQuote>> {
  @Optional(() => ItemQuoteType, "The price and the finished item.")
  quote!: ItemQuote | null;
}
