import { z } from "zod";
import { type Catalogue, catalogueFor } from "./catalogue/catalogue.js";
import { RARITIES } from "./characters/tiers.js";
import { DOWNTIME_MODES, type Edition, EDITIONS, ITEM_RULESETS, TRAP_RULESETS } from "./choices.js";
import { ITEM_RULESET_TABLES } from "./items/rulesets/index.js";
import {
  checkOwnRows,
  checkTierOrder,
  type ItemTablesInput,
  itemTablesSchema,
} from "./items/rulesets/own-rows.js";
import { WORKDAYS_PER_WEEK } from "./quotes.js";
import { MAX_ASSISTANTS } from "./time/plans.js";
import { checkWeek, DAYS_PER_WEEK, MAX_DAYS_PER_WEEK } from "./time/week.js";
import { orNull, validate, type Validated, wholeNumber } from "./validation.js";

/** Each rule has a default, which is what a campaign stored before the rule existed plays by. */
export const houseRulesSchema = z.object({
  atWillTimeMultiplier: wholeNumber(1, 100).default(10),
  chargeMultipliersStack: z.boolean().default(false),
  catalogue: z.enum(EDITIONS).default("SRD_51"),
  itemRuleset: z.enum(ITEM_RULESETS).default("LETS_GET_CRAFTY"),
  itemTables: itemTablesSchema.prefault({}),
  openRarity: orNull(z.enum(RARITIES)),
  trapRuleset: z.enum(TRAP_RULESETS).default("REVISED"),
  downtimeMode: z.enum(DOWNTIME_MODES).default("OPEN"),
  daysPerWeek: wholeNumber(1, MAX_DAYS_PER_WEEK).default(DAYS_PER_WEEK),
  workdaysPerWeek: wholeNumber(1, MAX_DAYS_PER_WEEK).default(WORKDAYS_PER_WEEK),
  maxAssistants: wholeNumber(0, MAX_ASSISTANTS).default(1),
  cancelRefundPercent: wholeNumber(0, 100).default(0),
  trustPlayers: z.boolean().default(false),
  lockSheets: z.boolean().default(false),
  sharedTreasury: z.boolean().default(false),
  openMarket: z.boolean().default(true),
});

export type HouseRules = z.output<typeof houseRulesSchema>;

type GivenRules = Omit<HouseRules, "itemTables"> & { itemTables: ItemTablesInput };

/** A rule that is left out, or null, stays as it is. Only `openRarity` can be set to null. */
export type HouseRulesInput = { [Rule in keyof GivenRules]?: GivenRules[Rule] | null };

export const DEFAULT_HOUSE_RULES: HouseRules = houseRulesSchema.parse({});

/** Any quote may bring rules of its own. */
const compiledSchema = z.compile(houseRulesSchema);

export function overlayHouseRules(
  base: HouseRules,
  changes: HouseRulesInput | null | undefined,
  ownItems?: { over: (catalogue: Catalogue) => Catalogue },
): Validated<HouseRules> {
  if (!changes) return { value: base, problems: [] };
  const given = Object.entries<unknown>(changes).filter(
    ([rule, value]) => value !== undefined && (value !== null || rule === "openRarity"),
  );
  const merged = {
    ...base,
    catalogue: catalogueAfter(base, changes),
    ...Object.fromEntries(given),
  };
  const { value: rules, problems: faults } = validate(compiledSchema, merged, ["houseRules"]);
  if (!rules) return { value: null, problems: faults };

  // Saved rows may name an item of the other catalogue, which must not bar other changes.
  const published = catalogueFor(rules.catalogue);
  const { rows, problems } = changes.itemTables
    ? checkOwnRows(rules.itemTables, ownItems?.over(published) ?? published)
    : { rows: rules.itemTables, problems: [] };
  problems.push(...checkTierOrder(rows.tiers, ITEM_RULESET_TABLES[rules.itemRuleset].tiers));
  problems.push(...checkWeek(rules, ["houseRules"]));
  return problems.length > 0
    ? { value: null, problems }
    : { value: { ...rules, itemTables: rows }, problems: [] };
}

/** Switching to a ruleset also switches to its catalogue, if it has one. */
function catalogueAfter(base: HouseRules, { itemRuleset }: HouseRulesInput): Edition {
  const chosen = ITEM_RULESETS.find((each) => each === itemRuleset && each !== base.itemRuleset);
  return (chosen && ITEM_RULESET_TABLES[chosen].catalogue) ?? base.catalogue;
}
