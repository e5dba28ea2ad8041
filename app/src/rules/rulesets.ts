import type { Edition, ItemRuleset, TrapRuleset } from "../generated/graphql.js";

/** Each reads after "priced by". */
export const ITEM_RULESETS: Record<ItemRuleset, string> = {
  LETS_GET_CRAFTY: "Let's Get Crafty",
  XANATHAR: "Xanathar's Guide",
  SRD_52: "the 2024 rules",
};

export const TRAP_RULESETS: Record<TrapRuleset, string> = {
  REVISED: "the revised 3.5 rules",
  SONG_AND_SILENCE: "Song and Silence",
  SRD_35: "the 3.5 SRD",
};

export const CATALOGUES: Record<Edition, string> = {
  SRD_51: "SRD 5.1 (2014)",
  SRD_52: "SRD 5.2 (2024)",
};
