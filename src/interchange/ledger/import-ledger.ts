import { postLedger } from "../../campaign/commands/import-ledger.js";
import { command, type EventInput } from "../../campaign/write/command.js";
import { findOwner } from "../../campaign/write/find.js";
import { readLedger } from "./read-ledger.js";

export interface ImportLedgerInput extends EventInput {
  ownerId: string;
  csv: string;
  dryRun: boolean;
}

export const importLedger = command({
  name: "importLedger",
  role: "GM",
  campaign: "ownerId",
  async apply(write, { ownerId, csv }: ImportLedgerInput) {
    const owner = await findOwner(write, ownerId, ["ownerId"]);
    write.requireActive(owner, ["ownerId"]);
    return postLedger(write, owner, readLedger(csv, owner));
  },
});
