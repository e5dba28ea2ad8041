import { GraphQLISODateTime, Int } from "type-graphql";
import { characterById } from "../../campaign/characters/reads.js";
import { balanceHistoryOfPurse, type BalancePoint } from "../../campaign/gold/balance-history.js";
import { ledgerKey, purseByOwnerId, totalsOfPurse } from "../../campaign/gold/reads.js";
import type { EntryFilter } from "../../campaign/history/entry-filter.js";
import { entriesOfPurse, type HistoryRequest } from "../../campaign/history/reads.js";
import type { Page } from "../../engine/reads/pages.js";
import type { LedgerEntry, Purse } from "../../engine/records.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Args, Root } from "../../schema/decorators.js";
import {
  KindTotalType,
  LedgerEntryConnection,
  LedgerEntryType,
  PurseType,
} from "../../schema/gold/ledger.js";
import {
  BalanceHistoryArgs,
  BalancePointType,
  EntryPageArgs,
} from "../../schema/history/history.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";

@Resolver(() => PurseType)
export class PurseResolver extends FieldsOf<Purse> {
  @OptionalResolver(
    () => CharacterType,
    "Whose it is. Null for the party's treasury, and for a shop's.",
  )
  character = this.load(characterById, "characterId");

  @FieldResolver(() => LedgerEntryConnection, "Its ledger.")
  entries(
    @Root() purse: Purse,
    @Ctx() context: Context,
    @Args(() => EntryPageArgs) args: HistoryRequest<EntryFilter>,
  ): Promise<Page<LedgerEntry>> {
    return context.load(entriesOfPurse, ledgerKey(purse), args);
  }

  @FieldResolver(
    () => [BalancePointType],
    "For a chart: balances evenly spaced through its entries, from the first to the last.",
  )
  balanceHistory(
    @Root() purse: Purse,
    @Ctx() context: Context,
    @Args(() => BalanceHistoryArgs) args: { points: number },
  ): Promise<BalancePoint[]> {
    return context.load(balanceHistoryOfPurse, ledgerKey(purse), args);
  }

  @FieldResolver(
    () => [KindTotalType],
    "Its entries summed by kind. The totals add up to the balance.",
    { cost: 1_000 },
  )
  totals = this.load(totalsOfPurse, "ownerId");
}

@Resolver(() => LedgerEntryType)
export class LedgerEntryResolver extends FieldsOf<LedgerEntry> {
  @OptionalResolver(
    () => String,
    "The event's memo. Null if it has none, or is secret from the caller.",
  )
  memo(@Root() entry: LedgerEntry): string | null {
    return entry.event?.memo ?? null;
  }

  @OptionalResolver(
    () => String,
    "The label of the token that did it. Null if the event is secret from the caller.",
  )
  actor(@Root() entry: LedgerEntry): string | null {
    return entry.event?.actor ?? null;
  }

  @OptionalResolver(
    () => String,
    "The event's date in the game. Null if it has none, or is secret from the caller.",
  )
  gameDate(@Root() entry: LedgerEntry): string | null {
    return entry.event?.gameDate ?? null;
  }

  @OptionalResolver(() => GraphQLISODateTime, "When. Null if the event is secret from the caller.")
  at(@Root() entry: LedgerEntry): Date | null {
    return entry.event?.at ?? null;
  }

  @OptionalResolver(() => Int, "The campaign's day. Null if the event is secret, or has no day.")
  day(@Root() entry: LedgerEntry): number | null {
    return entry.event?.day ?? null;
  }

  @FieldResolver(() => PurseType, "The purse that it is in.")
  purse = this.loadRequired(purseByOwnerId, "ownerId");
}
