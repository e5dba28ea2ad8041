import { feature } from "../../engine/feature.js";
import { entryById, purseById } from "./reads.js";
import { LedgerReplay } from "./verify.js";

const eventKinds = {
  GOLD_GRANTED: "Gold came into a purse.",
  GOLD_SPENT: "Gold left a purse.",
  GOLD_TRANSFERRED: "Gold moved between purses.",
  GOLD_SPLIT: "Gold was shared out.",
  LEDGER_IMPORTED: "A ledger was imported. Its rows are the other events of the batch.",
  BALANCE_ADJUSTED: "A purse was set to what the table counted.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    gold: keyof typeof eventKinds;
  }
}

export const GOLD = feature({
  replays: [LedgerReplay],
  nodes: { Purse: purseById, LedgerEntry: entryById },
  eventKinds,
});
