import { command } from "../../engine/write/command.js";
import { findOwner } from "../../engine/write/find.js";
import type { ImportLedgerInput } from "../../schema/interchange/imports.js";
import { postLedger } from "./post-ledger.js";
import { readLedger } from "./read-ledger.js";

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
