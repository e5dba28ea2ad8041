import { z } from "zod";
import type * as rows from "../../db/models.js";
import type { HouseRules } from "../../rules/house-rules.js";
import { stored } from "../documents/stored.js";
import { name } from "../documents/values.js";
import type { Subject } from "./entity.js";

export type Campaign = Omit<rows.Campaign, "houseRules"> & { houseRules: HouseRules };

export function toCampaign(row: rows.Campaign): Campaign {
  return { ...row, houseRules: stored.houseRules.unpack(row.houseRules) };
}

const changeable = { name, houseRules: stored.houseRules.schema, archived: z.boolean() };

export const CAMPAIGN: Subject<"campaign", typeof changeable> = {
  table: "campaign",
  noun: "campaign",
  changeable: () => changeable,
  undoWaitsFor: "later changes to the same columns",
};
