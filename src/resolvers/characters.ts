import { Args, Ctx, Int, Resolver, Root } from "type-graphql";
import { campaignById, rulesOfCampaign } from "../campaign/reads/campaigns.js";
import { characterById } from "../campaign/reads/characters.js";
import { itemsOfHolder } from "../campaign/reads/items.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import { type Page, pageOfList } from "../campaign/reads/pages.js";
import { projectsOfCrafter } from "../campaign/reads/projects.js";
import { recipeBookOfCampaign } from "../campaign/reads/recipes.js";
import { itemsWithinReach } from "../campaign/reads/suggestions.js";
import type { Campaign, Character, Item, Project, Purse } from "../campaign/records.js";
import {
  proficiencyBonusAt,
  type RatedProficiency,
  rateProficiencies,
} from "../rules/characters/bonus.js";
import { type Sheet, totalLevel } from "../rules/characters/sheet.js";
import { DEFAULT_HOUSE_RULES } from "../rules/house-rules.js";
import { rulesetInForce } from "../rules/items/rulesets/index.js";
import type { ItemSuggestion } from "../rules/items/suggestions.js";
import { CampaignType } from "../schema/campaign/campaign.js";
import { CharacterType, WishArgs } from "../schema/campaign/character.js";
import { ItemConnection, ItemPageArgs } from "../schema/campaign/item.js";
import { PurseType } from "../schema/campaign/ledger.js";
import { ProjectConnection, ProjectPageArgs } from "../schema/campaign/project.js";
import { SheetType, ToolProficiencyType } from "../schema/campaign/sheet.js";
import { FieldResolver, Id, QueryById } from "../schema/decorators.js";
import { ItemSuggestionConnection } from "../schema/items/suggestions.js";
import type { Context } from "./context.js";

@Resolver(() => SheetType)
export class SheetResolver {
  @FieldResolver(() => Int, "The total of its class levels.")
  level(@Root() sheet: Sheet): number {
    return totalLevel(sheet);
  }

  @FieldResolver(() => Int, "From its level.")
  proficiencyBonus(@Root() sheet: Sheet): number {
    return proficiencyBonusAt(totalLevel(sheet));
  }

  @FieldResolver(() => [ToolProficiencyType], "Its tools, each with a crafting bonus and a tier.", {
    listSize: 5,
  })
  async proficiencies(
    @Root() sheet: Sheet & { campaignId?: string },
    @Ctx() context: Context,
  ): Promise<RatedProficiency[]> {
    const campaign = await context.loadIfAny(campaignById, sheet.campaignId);
    return rateProficiencies(
      sheet,
      rulesetInForce(campaign?.houseRules ?? DEFAULT_HOUSE_RULES).tiers,
    );
  }
}

@Resolver(() => CharacterType)
export class CharacterResolver {
  @QueryById(() => CharacterType, "A character.")
  character(@Ctx() context: Context, @Id() id: string): Promise<Character | null> {
    return context.load(characterById, id);
  }

  @FieldResolver(() => CampaignType, "The campaign that it is in.")
  campaign(@Root() character: Character, @Ctx() context: Context): Promise<Campaign | null> {
    return context.load(campaignById, character.campaignId);
  }

  @FieldResolver(() => PurseType, "Its gold.")
  purse(@Root() character: Character, @Ctx() context: Context): Promise<Purse | null> {
    return context.load(purseByOwnerId, character.id);
  }

  @FieldResolver(() => ItemConnection, "What it holds, newest first.")
  items(
    @Root() character: Character,
    @Ctx() context: Context,
    @Args(() => ItemPageArgs) args: ItemPageArgs,
  ): Promise<Page<Item>> {
    return context.load(itemsOfHolder, character.id, args);
  }

  @FieldResolver(() => ProjectConnection, "What it works or worked on, newest first.")
  projects(
    @Root() character: Character,
    @Ctx() context: Context,
    @Args(() => ProjectPageArgs) args: ProjectPageArgs,
  ): Promise<Page<Project>> {
    return context.load(projectsOfCrafter, character.id, args);
  }

  @FieldResolver(
    () => ItemSuggestionConnection,
    "What it could start now within a budget: from its spells, the listed items and the campaign's recipes.",
    { cost: 20_000 },
  )
  async craftableItems(
    @Root() character: Character,
    @Ctx() context: Context,
    @Args(() => WishArgs) args: WishArgs,
  ): Promise<Page<ItemSuggestion>> {
    const [purse, recipes, rules] = await Promise.all([
      context.load(purseByOwnerId, character.id),
      context.load(recipeBookOfCampaign, character.campaignId),
      context.load(rulesOfCampaign, character.campaignId),
    ]);
    return pageOfList(
      purse && rules ? itemsWithinReach(character, { purse, recipes, rules }, args) : [],
      args,
    );
  }
}
