// Frozen: the fields of each document as release 1.0.0 wrote it. Nothing here may change, or import
// what does. The values are checked afterwards, by the current schemas, which never narrow.
import { z } from "zod";

type Parts = Record<string, z.ZodType>;

/** A record with the space-separated `names` and the nested `parts`, and no other field. */
export function fields(names: string, parts: Parts = {}): z.ZodObject {
  const values = names.split(/\s+/).map((name) => [name, z.unknown().optional()] as const);
  return z.strictObject({ ...Object.fromEntries(values), ...parts });
}

/** What has the shape of an API input may leave parts out, and other fields are ignored. */
function input(names: string, parts: Parts = {}): z.ZodObject {
  return fields(names, parts).strip();
}

const optional = (part: z.ZodType): z.ZodType => part.nullish();
const list = (part: z.ZodType): z.ZodType => z.array(part).nullish();

const itemDesign = input(
  "name chargePool listedItem listedRarity requiresAttunement rechargesAt quantity",
  {
    base: input("name kind tool source price suited"),
    spells: list(input("name level school componentCost usage uses copy copyCost flavor")),
    materials: list(input("material amount origin choice")),
    workshop: optional(input("name costPercent timePercent")),
  },
);

const poisonStages = {
  initial: list(input("kind dice ability")),
  secondary: list(input("kind dice ability")),
};

const trapDesign = input(
  `name kind trigger reset searchDc disableDc reflexDc damage incidentalDamage multipleTargets
  neverMiss liquid gas onsetRounds poison size complexity days`,
  {
    bypass: optional(input("kind searchDc disableDc")),
    attack: optional(input("kind bonus touch count strengthBonus")),
    pit: optional(input("depthFeet spikes wide")),
    customPoison: optional(input("name delivery saveDc price", poisonStages)),
    alchemicalItem: optional(input("name price mimicsSpellLevel")),
    spells: list(
      input("name level casterLevel componentCost inTrigger hired casterAbilityModifier"),
    ),
  },
);

const remarks = {
  lines: list(fields("rule label cost days")),
  rulings: list(fields("id text")),
  gmCalls: list(fields("message path")),
  warnings: list(fields("message path")),
};

const challengeLines = list(fields("rule label change"));

export const FORMAT_1 = {
  houseRules: input(
    `atWillTimeMultiplier chargeMultipliersStack catalogue trapRuleset downtimeMode
    cancelRefundPercent trustPlayers`,
  ),
  sheet: input("feats wizardSchool spells trapmakingBonus artificingBonus", {
    classes: list(input("name level")),
    abilities: input("strength dexterity constitution intelligence wisdom charisma"),
    proficiencies: list(input("tool expertise expertiseSource extraBonus")),
  }),
  spell: input(
    "name level school classes castingTime duration concentration damageTypes componentCost",
  ),
  itemDesign,
  trapDesign,
  itemQuote: fields(
    `edition cost days workweeks totalSpellLevels tools baseName baseKind listedName
    requiresAttunement rechargesAt weightPounds usesWielderDc silvered unbreakable`,
    {
      ...remarks,
      design: itemDesign,
      tier: fields("rarity minimumBonus maxSpellLevels"),
      spells: list(
        fields(
          `name level school usage uses chargesSpent saveDc attackBonus castingTime duration
          concentration damageTypes flavor`,
        ),
      ),
      charges: optional(fields("size rechargeDice breakChance")),
      sentience: optional(fields("senseRangeFeet darkvision speech telepathy")),
      properties: list(fields("material text")),
    },
  ),
  trapQuote: fields(
    `ruleset reset challengeRating cost days upfrontCost xpCost craftDc size complexity searchDc
    disableDc saveDc averageDamage`,
    {
      ...remarks,
      challengeLines,
      design: trapDesign,
      poison: optional(
        fields("name delivery saveDc price challengeRating ratedBy", {
          ...poisonStages,
          challengeLines,
        }),
      ),
    },
  ),
};
