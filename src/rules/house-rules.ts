import { z } from "zod";
import { type Validated, validate, wholeNumber } from "./validation.js";

export const TRAP_RULESETS = ["REVISED", "SONG_AND_SILENCE", "SRD_35"] as const;
export type TrapRuleset = (typeof TRAP_RULESETS)[number];

export const DOWNTIME_MODES = ["OPEN", "BANKED"] as const;
export type DowntimeMode = (typeof DOWNTIME_MODES)[number];

export const EDITIONS = ["SRD_51", "SRD_52"] as const;
export type Edition = (typeof EDITIONS)[number];

/** Each rule has a default, which is what a campaign stored before the rule existed plays by. */
export const houseRulesSchema = z.object({
  atWillTimeMultiplier: wholeNumber(1, 100).default(10),
  chargeMultipliersStack: z.boolean().default(false),
  catalogue: z.enum(EDITIONS).default("SRD_51"),
  trapRuleset: z.enum(TRAP_RULESETS).default("REVISED"),
  downtimeMode: z.enum(DOWNTIME_MODES).default("OPEN"),
  cancelRefundPercent: wholeNumber(0, 100).default(0),
  trustPlayers: z.boolean().default(false),
});

export type HouseRules = z.output<typeof houseRulesSchema>;

/** A rule that is left out, or null, stays as it is. */
export type HouseRulesInput = { [Rule in keyof HouseRules]?: HouseRules[Rule] | null };

export const DEFAULT_HOUSE_RULES: HouseRules = houseRulesSchema.parse({});

export function overlayHouseRules(
  base: HouseRules,
  changes: HouseRulesInput | null | undefined,
): Validated<HouseRules> {
  if (!changes) return { value: base, problems: [] };
  const given = Object.entries<unknown>(changes).filter(([, value]) => value != null);
  return validate(houseRulesSchema, { ...base, ...Object.fromEntries(given) }, ["houseRules"]);
}
