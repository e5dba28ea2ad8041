// The columns of each spreadsheet. docs/api/imports-and-exports.md lists them.
import type { NamedEntry, NamedLog } from "../../campaign/history/exports.js";
import type { NamedItem } from "../../campaign/items/export.js";
import { rarityOfItem } from "../../campaign/items/stored-item.js";
import { NO_SECRET } from "../../engine/secrecy/insiders.js";
import { valueOfPiece } from "../../rules/inventory/supplies.js";
import { usesLeft } from "../../rules/inventory/uses.js";
import { COPPER_PER, inGold } from "../../rules/money.js";
import type { Columns } from "./write.js";

export const LEDGER_COLUMNS: Columns<NamedEntry> = {
  "Time (UTC)": ({ event }) => event?.at,
  "Game date": ({ event }) => event?.gameDate,
  Purse: ({ purseName }) => purseName,
  Kind: ({ kind }) => kind,
  "Amount (gp)": ({ amount }) => inGold(amount),
  "Balance (gp)": ({ balanceAfter }) => inGold(balanceAfter),
  Summary: ({ event }) => event?.summary,
  Memo: ({ event }) => event?.memo,
  By: ({ event }) => event?.actor,
  "Purse id": ({ ownerId }) => ownerId,
  "Event id": ({ event }) => event?.id,
  Secret: ({ event }) => (event?.secretId === NO_SECRET ? "no" : "yes"),
};

export const DOWNTIME_COLUMNS: Columns<NamedLog> = {
  "Time (UTC)": ({ event }) => event?.at,
  "Game date": ({ event }) => event?.gameDate,
  Character: ({ characterName }) => characterName,
  Project: ({ projectName }) => projectName,
  Days: ({ days }) => days,
  "Days of progress": ({ progressDays }) => progressDays,
  "Days of overtime": ({ overtimeDays }) => overtimeDays,
  "Craft check": ({ craftCheck }) => craftCheck,
  "Gold spent (gp)": ({ goldSpent }) => inGold(goldSpent),
  Undone: ({ undone }) => (undone ? "yes" : "no"),
  Memo: ({ event }) => event?.memo,
  By: ({ event }) => event?.actor,
  "Project id": ({ projectId }) => projectId,
  "Event id": ({ event }) => event?.id,
};

export const INVENTORY_COLUMNS: Columns<NamedItem> = {
  Owner: ({ ownerName }) => ownerName,
  Item: ({ name }) => name,
  Quantity: ({ quantity }) => quantity,
  "Value of one (gp)": (item) => goldFor(item, 1),
  "Value of all (gp)": (item) => goldFor(item, item.quantity),
  Rarity: (item) => rarityOfItem(item, item.quote),
  Material: ({ material }) => material,
  Attuned: ({ attuned }) => (attuned ? "yes" : "no"),
  "Uses left": ({ quote, spent }) =>
    usesLeft(quote, spent)
      .map(({ spell, remaining, max }) => `${spell ?? "Charges"}: ${remaining} of ${max}`)
      .join("; "),
  Origin: ({ origin }) => origin,
  Notes: ({ notes }) => notes,
  "Owner id": ({ holderId }) => holderId,
  "Item id": ({ id }) => id,
  Secret: ({ secretId, trueName }) => (secretId === NO_SECRET && trueName === null ? "no" : "yes"),
};

function goldFor(item: NamedItem, pieces: number): number | null {
  const value = valueOfPiece(item);
  return value === null ? null : (value * pieces) / COPPER_PER.gp;
}
