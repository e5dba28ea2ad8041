import { Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { itemsOfHolder, suppliesOfOwner } from "../../campaign/items/reads.js";
import { projectsOfCrafter } from "../../campaign/projects/reads.js";
import { recipeBookOfCampaign } from "../../campaign/recipes/reads.js";
import { itemsWithinReach, type Wishes } from "../../campaign/recipes/suggestions.js";
import { campaignById } from "../../campaign/table/reads.js";
import { rulesOfCampaign } from "../../campaign/table/rules.js";
import { type Page, pageOfList, type PageRequest } from "../../engine/reads/pages.js";
import {
  proficiencyBonusAt,
  type RatedProficiency,
  rateProficiencies,
} from "../../rules/characters/bonus.js";
import { type Sheet, totalLevel } from "../../rules/characters/sheet.js";
import { DEFAULT_HOUSE_RULES } from "../../rules/house-rules.js";
import type { SuppliedSuggestion } from "../../rules/inventory/suggestions.js";
import { rulesetInForce } from "../../rules/items/rulesets/index.js";
import { CharacterType, WishArgs } from "../../schema/characters/character.js";
import { type NamedSheet, SheetType, ToolProficiencyType } from "../../schema/characters/sheet.js";
import { Args, Root } from "../../schema/decorators.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { ItemConnection, ItemPageArgs } from "../../schema/items/item.js";
import { ItemSuggestionConnection } from "../../schema/items/suggestions.js";
import { ProjectConnection, ProjectPageArgs } from "../../schema/projects/project.js";
import { CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, loadById, QueryById, Resolver } from "../decorators.js";

@Resolver(() => SheetType)
export class SheetResolver extends FieldsOf<NamedSheet> {
  @FieldResolver(() => Int, "The total of its class levels.")
  level(@Root() sheet: Sheet): number {
    return totalLevel(sheet);
  }

  @FieldResolver(() => Int, "From its level.")
  proficiencyBonus(@Root() sheet: Sheet): number {
    return proficiencyBonusAt(totalLevel(sheet));
  }

  @FieldResolver(() => [ToolProficiencyType], "Its tools, each with a crafting bonus and a tier.")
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
export class CharacterResolver extends FieldsOf<Character> {
  @QueryById(() => CharacterType, "A character.")
  character = loadById(characterById);

  @FieldResolver(() => CampaignType, "The campaign that it is in.")
  campaign = this.loadRequired(campaignById, "campaignId");

  @FieldResolver(() => PurseType, "Its gold.")
  purse = this.loadRequired(purseByOwnerId, "id");

  @FieldResolver(() => ItemConnection, "What it holds, newest first.", { args: ItemPageArgs })
  items = this.load(itemsOfHolder, "id");

  @FieldResolver(() => ProjectConnection, "What it works or worked on, newest first.", {
    args: ProjectPageArgs,
  })
  projects = this.load(projectsOfCrafter, "id");

  @FieldResolver(
    () => ItemSuggestionConnection,
    "What it could start now within a budget: from its spells, the listed items and the campaign's recipes.",
    { cost: 20_000 },
  )
  async craftableItems(
    @Root() character: Character,
    @Ctx() context: Context,
    @Args(() => WishArgs) args: Wishes & PageRequest,
  ): Promise<Page<SuppliedSuggestion>> {
    const [purse, recipes, rules] = await Promise.all([
      context.load(purseByOwnerId, character.id),
      context.load(recipeBookOfCampaign, character.campaignId),
      context.load(rulesOfCampaign, character.campaignId),
    ]);
    const owners = args.fromHeld ? [character.id, character.campaignId] : [];
    const held = (await Promise.all(owners.map((id) => context.load(suppliesOfOwner, id)))).flat();
    return pageOfList(
      purse && rules
        ? await itemsWithinReach(character, { purse, recipes, rules, held }, args)
        : [],
      args,
    );
  }
}
