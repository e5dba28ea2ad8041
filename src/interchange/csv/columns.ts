// The columns of each spreadsheet. docs/spreadsheets.md explains them.
import type { NamedEntry, NamedLog } from "../../campaign/reads/exports.js";
import { inGold } from "../../rules/money.js";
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
