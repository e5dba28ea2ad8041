// prettier-ignore
import { adjustBalance, grantGold, spendGold, splitGold, transferGold } from "../../campaign/gold/commands.js";
import {
  AdjustBalanceInput,
  GoldInput,
  SplitGoldInput,
  TransferGoldInput,
} from "../../schema/gold/ledger.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { LedgerEntryResolver, PurseResolver } from "./ledger.js";
import { MoneyResolver } from "./money.js";
import { PursePayload, SplitGoldPayload } from "./payloads.js";

export const GOLD_API = {
  resolvers: [PurseResolver, LedgerEntryResolver, MoneyResolver],
  changes: [
    mutation(grantGold, GoldInput, PursePayload, "Brings gold into a purse. GM only."),
    mutation(spendGold, GoldInput, PursePayload, "Takes gold out of a purse."),
    mutation(
      transferGold,
      TransferGoldInput,
      PursePayload,
      "Moves gold between two purses. The payload's purse is the payer's.",
    ),
    mutation(
      splitGold,
      SplitGoldInput,
      SplitGoldPayload,
      "Shares gold out equally, to the copper.",
    ),
    mutation(
      adjustBalance,
      AdjustBalanceInput,
      PursePayload,
      "Sets a purse to what the table counted, by an entry for the difference. GM only.",
    ),
  ],
} as const satisfies FeatureApi;
