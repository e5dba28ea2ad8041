import { ID, Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import type { AbilityScores } from "../../rules/characters/abilities.js";
import type { Crafter } from "../../rules/characters/crafters.js";
import type { ClassLevel, ProficiencyInput } from "../../rules/characters/sheet.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { Coins } from "../../rules/coins.js";
import type { SuggestionRequest, SuggestionSort } from "../../rules/items/suggestions.js";
import type { Eligibility } from "../../rules/quotes.js";
import type { School } from "../../rules/schools.js";
import type { Lifestyle } from "../../rules/time/lifestyles.js";
import {
  EXPECTED_VERSION,
  EXTERNAL_ID,
  NEW_EXTERNAL_ID,
  NEW_METADATA,
  VERSION,
} from "../client-data.js";
import { RarityEnum, SchoolEnum, ToolEnum } from "../crafting.js";
import { ArgsType, Defaulted, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { UsageEnum } from "../items/enums.js";
import { SuggestionSortEnum } from "../items/suggestions.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf, PageArgs } from "../pages.js";
import { EligibilityType } from "../quotes.js";
import { CoinsScalar, JsonScalar } from "../scalars.js";
import { CampaignEventInput } from "../table/campaign.js";
import { LifestyleEnum } from "../time/time.js";
import { StandsFor } from "../typing.js";
import {
  AbilityChangesInputType,
  AbilityScoresType,
  ABOUT_SHEET as ABOUT,
  ClassLevelType,
  ProficiencyType,
  SheetType,
} from "./sheet.js";

@NodeType("Character", "Someone who crafts, holds gold and has downtime.")
export class CharacterType extends SheetType<
  Character,
  | "metadata"
  | "campaignId"
  | "sequence"
  | "secretId"
  | "planIds"
  | "importKey"
  | "importedItems"
  | "importedSheet"
  | "awaitsCoins"
  | "attunementSlots"
> {
  @Field(() => ID, "Its id, which also names its purse wherever an `ownerId` is asked for.")
  id!: string;

  @Field(() => Int, "Granted days not yet spent.")
  downtimeDays!: number;

  @Optional(() => LifestyleEnum, "What it pays for each day at leisure. Null pays nothing.")
  lifestyle!: Lifestyle | null;

  @Field(() => Boolean, "A hidden character, and all that it does, is secret from the players.")
  hidden!: boolean;

  @Field(() => Boolean, "An archived character starts nothing and is given nothing.")
  archived!: boolean;

  @Field(() => Int, VERSION)
  version!: number;

  @Optional(() => String, EXTERNAL_ID)
  externalId!: string | null;
}

export const CharacterConnection = connectionOf("Character", () => CharacterType);

@ObjectType("Crafter", "One of the party, and what stands between them and a design.")
class CrafterType extends StandsFor<Crafter<Character>> {
  @Field(() => CharacterType, "The character.")
  character!: Character;

  @Field(() => EligibilityType, "Whether they may make it, and if not, why.")
  eligibility!: Eligibility;
}

export const CrafterConnection = connectionOf("Crafter", () => CrafterType);

@ArgsType()
export class CraftersArgs extends PageArgs {
  @Field(() => ID, "The campaign whose characters are ranked.")
  campaignId!: string;
}

@ArgsType()
export class WishArgs extends PageArgs {
  @Optional(() => CoinsScalar, "The most to pay. The character's purse when left out.")
  maxCost?: Coins | null;

  @Optional(() => Int, "The most days to spend. No limit when left out.")
  maxDays?: number | null;

  @Optional(() => RarityEnum, "Only items of this tier.")
  rarity?: Rarity | null;

  @Optional(() => ToolEnum, "Only items made with this tool.")
  tool?: Tool | null;

  @Optional(() => UsageEnum, "Only items with a spell of this usage.")
  usage?: SuggestionRequest["usage"];

  @Defaulted(() => Boolean, false, "Count what the character and the stash hold as supplies.")
  fromHeld!: boolean;

  @Defaulted(() => SuggestionSortEnum, "COST", "What to order by.")
  sortBy!: SuggestionSort;

  @Defaulted(() => Boolean, false, "Highest first.")
  descending!: boolean;
}

@InputType(
  "CreateCharacterInput",
  "A new character. A player's token comes to act for those it creates.",
)
export class CreateCharacterInput extends CampaignEventInput {
  @Field(() => String, ABOUT.name) name!: string;
  @Field(() => [ClassLevelType], ABOUT.classes) classes!: ClassLevel[];
  @Field(() => AbilityScoresType, ABOUT.abilities) abilities!: Partial<AbilityScores>;
  @Defaulted(() => [ProficiencyType], [], ABOUT.proficiencies) proficiencies?: ProficiencyInput[];
  @Defaulted(() => [String], [], ABOUT.feats) feats?: string[];
  @Optional(() => SchoolEnum, ABOUT.wizardSchool) wizardSchool?: School | null;
  @Defaulted(() => [String], [], ABOUT.spells) spells?: string[];
  @Optional(() => Int, ABOUT.trapmakingBonus) trapmakingBonus?: number | null;
  @Optional(() => Int, ABOUT.artificingBonus) artificingBonus?: number | null;

  @Optional(() => CoinsScalar, "What the purse opens with. Only a GM may give any.")
  startingGold?: Coins | null;

  @Defaulted(() => Boolean, false, "Keeps a GM's own character secret from the players.")
  hidden?: boolean;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("CharacterEventInput", "A change that concerns one character.")
export class CharacterEventInput extends EventInputType {
  @Field(() => ID, "The character.")
  characterId!: string;
}

@InputType(
  "UpdateCharacterInput",
  "Changes to a sheet. A field that is left out stays as it is, a list is replaced whole, and null clears the school or a trap skill.",
)
export class UpdateCharacterInput extends CharacterEventInput {
  @Optional(() => String, ABOUT.name) name?: string | null;
  @Optional(() => [ClassLevelType], ABOUT.classes) classes?: ClassLevel[] | null;
  @Optional(() => AbilityChangesInputType, ABOUT.abilities)
  abilities?: AbilityChangesInputType | null;
  @Optional(() => [ProficiencyType], ABOUT.proficiencies) proficiencies?: ProficiencyInput[] | null;
  @Optional(() => [String], ABOUT.feats) feats?: string[] | null;
  @Optional(() => SchoolEnum, ABOUT.wizardSchool) wizardSchool?: School | null;
  @Optional(() => [String], ABOUT.spells) spells?: string[] | null;
  @Optional(() => Int, ABOUT.trapmakingBonus) trapmakingBonus?: number | null;
  @Optional(() => Int, ABOUT.artificingBonus) artificingBonus?: number | null;

  @Optional(() => Int, "In place of what its classes give, which null brings back. GM only.")
  attunementSlots?: number | null;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;

  @Optional(() => String, NEW_EXTERNAL_ID)
  externalId?: string | null;

  @Optional(() => JsonScalar, NEW_METADATA)
  metadata?: object | null;
}

@InputType("ArchiveCharacterInput", "A character to retire or bring back.")
export class ArchiveCharacterInput extends CharacterEventInput {
  @Defaulted(() => Boolean, true, "False brings the character back.")
  archived!: boolean;
}

@InputType("HideCharacterInput", "A character to hide from the players, or to show them.")
export class HideCharacterInput extends CharacterEventInput {
  @Defaulted(() => Boolean, true, "False shows the character, with its history.")
  hidden!: boolean;
}
