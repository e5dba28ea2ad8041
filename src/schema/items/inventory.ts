// The inputs that bring items in and use them, and commissions.
import { ID, Int } from "type-graphql";
import type { Commission } from "../../campaign/projects/commissions.js";
import type { Coins } from "../../rules/coins.js";
import { MAX_SEPARATE_PIECES, MAX_STACK } from "../../rules/inventory/limits.js";
import type { NewItemInput } from "../../rules/inventory/new-item.js";
import type { ItemDesignInput } from "../../rules/items/design.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import type { Copper } from "../../rules/money.js";
import { formatNumber } from "../../rules/wording.js";
import { EXPECTED_VERSION, NEW_EXTERNAL_ID, NEW_METADATA } from "../client-data.js";
import { Defaulted, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { ProjectStatusEnum } from "../projects/project.js";
import { CoinsScalar, JsonScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { ItemDesignType } from "./design.js";
import { MaterialEnum, MaterialOriginEnum } from "./enums.js";
import { ItemInput } from "./item.js";

const CURSED = "A player can't part with a cursed item once attuned to it. GM only.";

@InputType("NewItemInput", "A thing that was found or bought.")
class NewItemInputType extends StandsFor<NewItemInput> {
  @Field(() => String, "A name in the catalogues brings that row's facts. Any other name is fine.")
  name!: string;

  @Defaulted(
    () => Int,
    1,
    `At most ${formatNumber(MAX_STACK)}. Things with uses or attunement are an item each, and at most ${MAX_SEPARATE_PIECES}.`,
  )
  quantity!: number;

  @Optional(() => CoinsScalar, "Of one piece. The catalogue's when left out.")
  value?: Coins | null;

  @Optional(() => String, "Anything worth remembering about it.")
  notes?: string | null;

  @Optional(() => String, "The published item that it is, for one that has a name of its own.")
  listedItem?: string | null;

  @Optional(() => ItemDesignType, "For a magic item of the table's own.")
  design?: ItemDesignInput | null;

  @Optional(() => String, "The spell that it is a scroll of.")
  scrollOf?: string | null;

  @Optional(() => MaterialEnum, "The crafting material that it is.")
  material?: Material | null;

  @Defaulted(() => MaterialOriginEnum, "ORDINARY", "Where that material was found.")
  materialOrigin!: MaterialOrigin;

  @Optional(() => String, "The item that it is a suited base for.")
  suitedFor?: string | null;

  @Optional(() => String, "What players know it as, until it is identified. GM only.")
  unidentifiedAs?: string | null;

  @Optional(() => String, "Notes that no player sees. GM only.")
  gmNotes?: string | null;

  @Optional(() => Boolean, CURSED)
  cursed?: boolean | null;
}

@InputType("GrantItemInput", "Loot for a character or the stash.")
export class GrantItemInput extends EventInputType {
  @Field(
    () => ID,
    "Who gets it: a character, or the campaign for the stash. `grantItem` also takes a shop.",
  )
  ownerId!: string;

  @Field(() => NewItemInputType, "What it is.")
  item!: NewItemInput;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("BuyItemInput", "A purchase.")
export class BuyItemInput extends GrantItemInput {
  @Optional(() => CoinsScalar, "For the lot. The catalogue's when left out.")
  price?: Coins | null;

  @Optional(() => ID, "Whose purse pays. The owner's when left out.")
  payerId?: string | null;
}

@InputType("UpdateItemInput", "Changes to an item. What is left out stays as it is.")
export class UpdateItemInput extends ItemInput {
  @Optional(() => String, "Its new name, which changes nothing else about it.")
  name?: string | null;

  @Optional(() => String, "Its notes. Null or blank clears them.")
  notes?: string | null;

  @Optional(() => CoinsScalar, "Of one piece. GM only.")
  value?: Coins | null;

  @Optional(() => String, "What players know it as, while it is unidentified. GM only.")
  unidentifiedAs?: string | null;

  @Optional(() => String, "Notes that no player sees. Null or blank clears them. GM only.")
  gmNotes?: string | null;

  @Optional(() => Boolean, CURSED)
  cursed?: boolean | null;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("UseItemInput", "One use of an item.")
export class UseItemInput extends ItemInput {
  @Optional(() => String, "Which spell, where the item has several.")
  spell?: string | null;

  @Optional(() => Int, "Charges, uses or pieces. By default one, or what the spell spends.")
  count?: number | null;

  @Optional(() => Int, "The d20 rolled on spending the last charge of a pool that can break.")
  breakRoll?: number | null;
}

@InputType("RechargeItemInput", "One day's recharge of an item.")
export class RechargeItemInput extends ItemInput {
  @Optional(() => Int, "What the table rolled for the pool. Daily uses are refilled.")
  roll?: number | null;
}

@ObjectType("Commission", "An item that was ordered, as its buyer sees it. It names no crafter.")
export class CommissionType extends StandsFor<
  Commission,
  "sequence" | "payerId" | "forOwnerId" | "id"
> {
  @Field(() => String, "The item's name.")
  name!: string;

  @Field(() => ProjectStatusEnum, "Where it stands.")
  status!: keyof typeof ProjectStatusEnum;

  @Field(() => Int, "The days of progress so far.")
  daysDone!: number;

  @Field(() => Int, "The days of progress that it needs in all.")
  daysRequired!: number;

  @Field(() => MoneyType, "What making it cost.")
  paid!: Copper;

  @Field(() => MoneyType, "What the crafter got besides.")
  fee!: Copper;
}

export const CommissionConnection = connectionOf("Commission", () => CommissionType);
