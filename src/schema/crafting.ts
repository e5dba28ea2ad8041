// The vocabulary that characters, items and traps share.
import { Int } from "type-graphql";
import { ABILITIES, type Ability } from "../rules/characters/abilities.js";
import { RARITIES, type Rarity, type Tier, TIER_OF } from "../rules/characters/tiers.js";
import { type Tool, TOOL_TABLE, type ToolRow, TOOLS } from "../rules/characters/tools.js";
import { SCHOOLS } from "../rules/schools.js";
import { inWords, signed } from "../rules/wording.js";
import { describedEnum, describeEach, Field, ObjectType, Optional } from "./decorators.js";
import { StandsFor } from "./typing.js";

export const AbilityEnum = describedEnum(
  "Ability",
  "One of a character's six scores.",
  describeEach(ABILITIES, (ability) => `The ${inWords(ability)} score.`),
);

export const SchoolEnum = describedEnum(
  "School",
  "A school of magic.",
  describeEach(SCHOOLS, (school) => `The school of ${inWords(school)}.`),
);

export const RarityEnum = describedEnum(
  "Rarity",
  "How hard an item is to make.",
  describeEach(
    RARITIES,
    (rarity) => `By default it needs a bonus of ${signed(TIER_OF[rarity].minimumBonus)}.`,
  ),
);

export const ToolEnum = describedEnum(
  "Tool",
  "What a character crafts with.",
  describeEach(
    TOOLS,
    (tool) => `${TOOL_TABLE[tool].name}, with ${inWords(TOOL_TABLE[tool].ability)}.`,
  ),
);

@ObjectType("ToolRule", "A row of the table of tools.")
export class ToolRuleType extends StandsFor<ToolRow> {
  @Field(() => ToolEnum, "The tool.")
  tool!: Tool;

  @Field(() => String, "Its name as the books print it.")
  name!: string;

  @Field(() => AbilityEnum, "The ability whose modifier the crafting bonus adds.")
  ability!: Ability;
}

@ObjectType("Tier", "What a crafting bonus allows.")
export class TierType extends StandsFor<Tier> {
  @Field(() => RarityEnum, "The highest rarity of a listed item.")
  rarity!: Rarity;

  @Field(() => Int, "The crafting bonus at which the tier starts. 0 asks for proficiency alone.")
  minimumBonus!: number;

  @Optional(
    () => Int,
    "The most spell levels in one item. Null for artifacts, which have no limit.",
  )
  maxSpellLevels!: number | null;
}
