import { z } from "zod";
import type * as rows from "../db/models.js";
import { CLIENT_COLUMNS } from "../documents/client-data.js";
import { stored } from "../documents/stored.js";
import { name } from "../documents/values.js";
import type { HouseRules } from "../rules/house-rules.js";
import { type Calendar, calendarSchema, MAX_DAY, NO_CALENDAR } from "../rules/time/calendar.js";
import { wholeNumber } from "../rules/validation.js";
import type { Subject } from "./entity.js";

export type Campaign = Omit<rows.Campaign, "houseRules" | "calendar"> & {
  houseRules: HouseRules;
  calendar: Calendar;
};

export function toCampaign(row: rows.Campaign): Campaign {
  return {
    ...row,
    houseRules: stored.houseRules.unpack(row.houseRules),
    calendar: row.calendar as Calendar,
  };
}

const changeable = {
  name,
  houseRules: stored.houseRules.schema,
  archived: z.boolean(),
  day: wholeNumber(0, MAX_DAY).default(0),
  calendar: calendarSchema.default(NO_CALENDAR),
  ...CLIENT_COLUMNS,
};

export const CAMPAIGN: Subject<"campaign", typeof changeable> = {
  table: "campaign",
  noun: "campaign",
  changeable: () => changeable,
  undoWaitsFor: "later changes to the same columns",
};

/** The campaigns that are neither being imported nor being deleted. */
export const WHOLE = { importingSince: null } as const;

/** The owner of the treasury and the stash, as a sentence starts with it. */
export const PARTY_NAME = "The party";
