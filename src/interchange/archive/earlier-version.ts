import type { z } from "zod";
import type { Queries } from "../../db/database.js";

/** Reads a released version, and gives its parts in the shape of the next. */
export interface EarlierVersion {
  outline: z.ZodType;
  /** By section. */
  records: Record<string, z.ZodType>;
  /** Puts right what that version's release wrote wrongly, once the whole campaign is stored. */
  repair?: (tx: Queries, campaignId: string) => Promise<unknown>;
}
