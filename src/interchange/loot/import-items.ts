// Hands out a loot sheet: an event for the import, then one for each row.
import { rulesOfWrite } from "../../campaign/table/rules.js";
import { inTurns } from "../../db/time-slice.js";
import { CAMPAIGN } from "../../engine/campaign.js";
import { command } from "../../engine/write/command.js";
import { touch } from "../../engine/write/effects.js";
import { findAnyOwner, type Owner, touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { counted } from "../../rules/wording.js";
import type { ImportItemsInput } from "../../schema/interchange/spreadsheets.js";
import { Notes } from "../notes.js";
import { noteShortened } from "../spreadsheet/dated-rows.js";
import { continueImports, readEarlierImports } from "../spreadsheet/earlier-imports.js";
import { checkItemCount, type Gain, grantGains } from "../spreadsheet/gains.js";
import { withPreview } from "../spreadsheet/preview.js";
import { findRepeats } from "../spreadsheet/repeats.js";
import { gainsOf, Holders } from "./holders.js";
import { isOwnInventory, openLoot, readLoot } from "./read-loot.js";

export interface ItemImport {
  rowCount: number;
  repeatedRows: number;
  notes: string[];
}

export const importItems = command({
  name: "importItems",
  role: "GM",
  campaign: "ownerId",
  isLong: true,
  async apply(write, { ownerId, csv, columns, again }: ImportItemsInput) {
    const owner = await findAnyOwner(write, ownerId, ["ownerId"]);
    write.requireActive(owner, ["ownerId"]);
    const holders = new Holders(
      await write.tx.character.findMany({
        where: { campaignId: write.campaign.id, archived: false },
        select: { id: true, name: true, archived: true, hidden: true },
      }),
    );
    const table = await inTurns(
      openLoot(csv, columns ?? [], (name) => holders.named(name).length > 0),
    );
    return withPreview(table, async (): Promise<ItemImport> => {
      checkItemCount(write, table.below.length);
      const notes = new Notes();
      if (isOwnInventory(table)) {
        notes.add(
          "This is Forgebook's export. Things come in unattuned, and without curses, the GM's notes or a design of their own, which only an archive keeps.",
        );
      }
      const rules = await rulesOfWrite(write);
      const loot = await inTurns(readLoot(table, rules, notes));
      const gains = await inTurns(gainsOf(loot, holders, owner, notes));
      const rowCount = await postGains(write, owner, gains, again);
      noteShortened(
        gains.map(({ row }) => row),
        notes,
      );
      return { rowCount, repeatedRows: gains.length - rowCount, notes: notes.all };
    });
  },
});

/** Returns how many were new. A thing that has only changed hands in the sheet is not. */
async function postGains(
  write: Write,
  owner: Owner,
  gains: readonly Gain[],
  again: boolean,
): Promise<number> {
  const holderIds = [...new Set([owner.id, ...gains.map(({ holder }) => holder.id)])];
  const earlier = again ? [] : await readEarlierImports(write, "LOOT_IMPORTED", holderIds);
  const moves = gains.map((gain) => ({
    ...gain.row,
    unit: "pieces" as const,
    amount: gain.item.quantity,
    label: gain.item.name,
    gain,
  }));
  const { repeated, continued } = findRepeats(moves, earlier, { growsAnywhere: true });
  const fresh = moves.filter((move) => !repeated.has(move)).map(({ gain }) => gain);

  for (const id of holderIds) {
    if (id === write.campaign.id) touch(write, CAMPAIGN, id);
    else await touchOwner(write, id);
  }
  continueImports(write, continued);
  write.record("LOOT_IMPORTED", `A loot sheet was imported: ${counted(fresh.length, "row")}.`);
  await grantGains(write, fresh);
  return fresh.length;
}
