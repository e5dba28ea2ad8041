import { ID, Int } from "type-graphql";
import type { KindTotal } from "../../campaign/gold/reads.js";
import type { Event, LedgerEntry, Purse } from "../../engine/records.js";
import type { Coins } from "../../rules/coins.js";
import type { Copper } from "../../rules/money.js";
import { Defaulted, describedEnum, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { EventType } from "../history/event.js";
import { MoneyType } from "../money.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";

export const EntryKindEnum = describedEnum(
  "EntryKind",
  "Why gold moved. An undo's entries have the kind of those they reverse.",
  {
    STARTING_GOLD: "A new character's gold.",
    GRANT: "Given by the GM.",
    SPENDING: "Spent on something other than a project.",
    TRANSFER: "Moved between two purses.",
    SPLIT: "Shared out among characters.",
    PROJECT_PAYMENT: "Paid to start a project.",
    DOWNTIME_EXPENSE: "Spent during downtime, on a project or otherwise.",
    LIFESTYLE: "Living expenses, as time passed.",
    INCOME: "Earned by an activity.",
    STANDING_ORDER: "Paid or received by a standing order, as time passed.",
    REFUND: "Returned by a cancelled project.",
    SALE: "Received for an item.",
    ADJUSTMENT: "The difference from what the table counted.",
  },
);
export type EntryKind = keyof typeof EntryKindEnum;

const OWNER = "A character, or a campaign for the party's treasury. The GM may also name a shop.";

@NodeType("Purse", "The gold of a character or a shop, or the party's treasury.")
export class PurseType extends StandsFor<Purse, "campaignId" | "characterId" | "shopId"> {
  @Field(() => ID, "Its id, which a mutation also takes in place of `ownerId`.")
  id!: string;

  @Field(() => ID, `Whose it is. ${OWNER}`)
  ownerId!: string;

  @Field(() => MoneyType, "What is in it. Never negative.")
  balance!: Copper;

  @Field(() => Int, "How many entries its ledger has.")
  entryCount!: number;
}

@NodeType(
  "LedgerEntry",
  "One movement of gold into or out of a purse. Entries are never changed or removed.",
)
export class LedgerEntryType extends StandsFor<LedgerEntry, "ownerId" | "position"> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => MoneyType, "Negative when gold leaves the purse.")
  amount!: Copper;

  @Field(() => MoneyType, "The purse's running balance.")
  balanceAfter!: Copper;

  @Optional(() => EntryKindEnum, "Why it moved. Null for a caller from whom the event is secret.")
  kind!: EntryKind | null;

  @Optional(
    () => EventType,
    "What happened. Null for a caller from whom it is secret; the amounts still show.",
  )
  event!: Event | null;
}

export const LedgerEntryConnection = connectionOf("LedgerEntry", () => LedgerEntryType);

@ObjectType("KindTotal", "The sum of a purse's entries of one kind.")
export class KindTotalType extends StandsFor<KindTotal> {
  @Optional(() => EntryKindEnum, "Null for the entries whose events are secret from the caller.")
  kind!: EntryKind | null;

  @Field(() => MoneyType, "What came in, less what went out.")
  total!: Copper;

  @Field(() => Int, "How many entries there are.")
  entryCount!: number;
}

@InputType("AmountInput", "An amount to move.")
export class AmountInput extends EventInputType {
  @Field(() => CoinsScalar, "How much: at least 1 cp.")
  amount!: Coins;
}

@InputType("GoldInput", "Gold into or out of one purse.")
export class GoldInput extends AmountInput {
  @Field(() => ID, OWNER)
  ownerId!: string;
}

@InputType("AdjustBalanceInput", "What a purse really holds.")
export class AdjustBalanceInput extends EventInputType {
  @Field(() => ID, OWNER)
  ownerId!: string;

  @Field(() => CoinsScalar, "What the table counted. It may be nothing.")
  balance!: Coins;
}

@InputType("TransferGoldInput", "Gold from one purse to another.")
export class TransferGoldInput extends AmountInput {
  @Field(() => ID, `Who pays. ${OWNER}`)
  fromOwnerId!: string;

  @Field(() => ID, `Who is paid. ${OWNER}`)
  toOwnerId!: string;
}

@InputType("SplitGoldInput", "Gold to share out equally.")
export class SplitGoldInput extends AmountInput {
  @Field(() => [ID], "Who gets a share. The first ones named get the odd coppers, one each.")
  characterIds!: string[];

  @Optional(
    () => ID,
    "The purse that it comes from. Left out, it is new loot, which only a GM may bring in.",
  )
  fromOwnerId?: string | null;

  @Defaulted(() => Int, 0, "The treasury takes this many shares as well.")
  treasuryShares?: number;
}
