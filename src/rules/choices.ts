// The choices that house rules make among. The rules that follow from each choice name it too.

export const TRAP_RULESETS = ["REVISED", "SONG_AND_SILENCE", "SRD_35"] as const;
export type TrapRuleset = (typeof TRAP_RULESETS)[number];

export const ITEM_RULESETS = ["LETS_GET_CRAFTY", "XANATHAR", "SRD_52"] as const;
export type ItemRuleset = (typeof ITEM_RULESETS)[number];

export const DOWNTIME_MODES = ["OPEN", "BANKED"] as const;
export type DowntimeMode = (typeof DOWNTIME_MODES)[number];

export const EDITIONS = ["SRD_51", "SRD_52"] as const;
export type Edition = (typeof EDITIONS)[number];
