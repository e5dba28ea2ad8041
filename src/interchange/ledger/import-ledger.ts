import { inTurns } from "../../db/time-slice.js";
import { command } from "../../engine/write/command.js";
import { findOwner } from "../../engine/write/find.js";
import type { ImportLedgerInput } from "../../schema/interchange/spreadsheets.js";
import { Notes } from "../notes.js";
import { withPreview } from "../spreadsheet/preview.js";
import { postLedger } from "./post-ledger.js";
import { openLedger, readLedger } from "./read-ledger.js";

export const importLedger = command({
  name: "importLedger",
  role: "GM",
  campaign: "ownerId",
  isLong: true,
  async apply(write, { ownerId, csv, again, ...choices }: ImportLedgerInput) {
    const owner = await findOwner(write, ownerId, ["ownerId"]);
    write.requireActive(owner, ["ownerId"]);
    const characters = await write.tx.character.findMany({
      where: { campaignId: write.campaign.id },
      select: { name: true },
    });
    const names = characters.map(({ name }) => name);
    const table = await inTurns(openLedger(csv, { ...choices, owner, names }));
    const notes = new Notes();
    return withPreview(table, async () =>
      postLedger(write, owner, await inTurns(readLedger(table, notes)), again, notes),
    );
  },
});
