import { z } from "zod";
import { type Validated, validate, wholeNumber } from "./validation.js";

export const TRAP_RULESETS = ["REVISED", "SONG_AND_SILENCE", "SRD_35"] as const;
export type TrapRuleset = (typeof TRAP_RULESETS)[number];

export const DOWNTIME_MODES = ["OPEN", "BANKED"] as const;
export type DowntimeMode = (typeof DOWNTIME_MODES)[number];

export const EDITIONS = ["SRD_51", "SRD_52"] as const;
export type Edition = (typeof EDITIONS)[number];

export interface HouseRules {
  atWillTimeMultiplier: number;
  chargeMultipliersStack: boolean;
  catalogue: Edition;
  trapRuleset: TrapRuleset;
  downtimeMode: DowntimeMode;
  cancelRefundPercent: number;
  trustPlayers: boolean;
}

/** A rule that is left out, or null, stays as it is. */
export type HouseRulesInput = { [Rule in keyof HouseRules]?: HouseRules[Rule] | null };

export const DEFAULT_HOUSE_RULES: HouseRules = {
  atWillTimeMultiplier: 10,
  chargeMultipliersStack: false,
  catalogue: "SRD_51",
  trapRuleset: "REVISED",
  downtimeMode: "OPEN",
  cancelRefundPercent: 0,
  trustPlayers: false,
};

export const houseRulesSchema: z.ZodType<HouseRules> = z.object({
  atWillTimeMultiplier: wholeNumber(1, 100),
  chargeMultipliersStack: z.boolean(),
  catalogue: z.enum(EDITIONS),
  trapRuleset: z.enum(TRAP_RULESETS),
  downtimeMode: z.enum(DOWNTIME_MODES),
  cancelRefundPercent: wholeNumber(0, 100),
  trustPlayers: z.boolean(),
});

export function overlayHouseRules(
  base: HouseRules,
  changes: HouseRulesInput | null | undefined,
): Validated<HouseRules> {
  if (!changes) return { value: base, problems: [] };
  const given = Object.entries<unknown>(changes).filter(([, value]) => value != null);
  return validate(houseRulesSchema, { ...base, ...Object.fromEntries(given) }, ["houseRules"]);
}
