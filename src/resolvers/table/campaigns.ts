import { charactersOfCampaign } from "../../campaign/characters/reads.js";
import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { eventsOfCampaign } from "../../campaign/history/reads.js";
import { projectsOfCampaign } from "../../campaign/projects/reads.js";
import {
  unreviewedRecipesOfCampaign,
  recipesAwaitingApproval,
  recipesOfCampaign,
} from "../../campaign/recipes/reads.js";
import type { Recipe } from "../../campaign/recipes/recipe.js";
import { SAMPLE_CAMPAIGN_ID } from "../../campaign/sample.js";
import { accessTokensOfCampaign } from "../../campaign/seats/reads.js";
import { campaignById, listCampaigns } from "../../campaign/table/reads.js";
import { rulesOfCampaign } from "../../campaign/table/rules.js";
import { type Workshop, workshopsOfCampaign } from "../../campaign/table/workshop.js";
import { type Lair, lairsOfCampaign, spellingsByPlace } from "../../campaign/traps/lairs.js";
import {
  trapGroupsOfCampaign,
  trapsAwaitingApproval,
  trapsOfCampaign,
} from "../../campaign/traps/reads.js";
import type { Trap } from "../../campaign/traps/trap.js";
import type { Campaign } from "../../engine/campaign.js";
import { type Page, pageOfList } from "../../engine/reads/pages.js";
import { customSpellToSpell } from "../../rules/catalogue/custom-spell.js";
import type { MagicItem } from "../../rules/catalogue/magic-items.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import { placeKey } from "../../rules/traps/lair.js";
import { CharacterConnection } from "../../schema/characters/character.js";
import { Arg, Args, Root } from "../../schema/decorators.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { EventConnection } from "../../schema/history/event.js";
import { EventPageArgs } from "../../schema/history/history.js";
import { MagicItemConnection, SpellConnection } from "../../schema/items/catalogue.js";
import { PageArgs } from "../../schema/pages.js";
import { ProjectConnection, ProjectPageArgs } from "../../schema/projects/project.js";
import { RecipeConnection } from "../../schema/recipes/recipe.js";
import { AccessTokenConnection } from "../../schema/seats/tokens.js";
import {
  CampaignConnection,
  CampaignType,
  CharacterPageArgs,
  ExternalIdPageArgs,
  RecipePageArgs,
} from "../../schema/table/campaign.js";
import { SavedWorkshopConnection } from "../../schema/table/workshop.js";
import { LairConnection, LairType } from "../../schema/traps/lair.js";
import { TrapConnection, TrapGroupConnection, TrapPageArgs } from "../../schema/traps/trap.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  Query,
  QueryById,
  Resolver,
} from "../decorators.js";

@Resolver(() => CampaignType)
export class CampaignResolver extends FieldsOf<Campaign> {
  @QueryById(() => CampaignType, "A campaign.")
  campaign = loadById(campaignById);

  @Query(
    () => CampaignConnection,
    "The caller's campaigns, oldest first: all of them for the admin.",
  )
  campaigns(
    @Ctx() context: Context,
    @Args(() => ExternalIdPageArgs) args: Parameters<typeof listCampaigns>[1],
  ): Promise<Page<Campaign>> {
    return listCampaigns(context.session, args);
  }

  @FieldResolver(() => Boolean, "True for the sample campaign that a new server offers.")
  sample(@Root() campaign: Campaign): boolean {
    return campaign.id === SAMPLE_CAMPAIGN_ID;
  }

  @FieldResolver(() => PurseType, "The party's shared purse.")
  treasury = this.loadRequired(purseByOwnerId, "id");

  @FieldResolver(() => CharacterConnection, "Oldest first.", { args: CharacterPageArgs })
  characters = this.load(charactersOfCampaign, "id");

  @FieldResolver(() => ProjectConnection, "Newest first.", { args: ProjectPageArgs })
  projects = this.load(projectsOfCampaign, "id");

  @FieldResolver(() => RecipeConnection, "Oldest first.", { args: RecipePageArgs })
  recipes = this.load(recipesOfCampaign, "id");

  @FieldResolver(() => TrapConnection, "Those that the caller may see, oldest first.")
  async traps(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => TrapPageArgs) { location, ...args }: TrapPageArgs,
  ): Promise<Page<Trap>> {
    if (location == null) return context.load(trapsOfCampaign, campaign.id, args);
    const places = await context.load(spellingsByPlace, campaign.id);
    const locations = places.get(placeKey(location)) ?? [];
    return context.load(trapsOfCampaign, campaign.id, { ...args, locations });
  }

  @FieldResolver(
    () => LairConnection,
    "The places that hold traps, as far as the caller may see them, in the order of their oldest traps.",
  )
  async lairs(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Lair>> {
    return pageOfList([...(await context.load(lairsOfCampaign, campaign.id)).values()], args);
  }

  @OptionalResolver(() => LairType, "One of its `lairs`. Null if the caller sees no trap there.", {
    cost: 50,
  })
  async lair(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Arg("location", () => String, "The place, in any case or spacing.") location: string,
  ): Promise<Lair | null> {
    return (await context.load(lairsOfCampaign, campaign.id)).get(placeKey(location)) ?? null;
  }

  @FieldResolver(() => TrapGroupConnection, "Oldest first.", { args: PageArgs })
  trapGroups = this.load(trapGroupsOfCampaign, "id");

  @FieldResolver(() => EventConnection, "Its history.", { args: EventPageArgs })
  events = this.load(eventsOfCampaign, "id");

  @FieldResolver(
    () => AccessTokenConnection,
    "Its tokens, oldest first, revoked ones too. For the GM alone.",
    { args: PageArgs },
  )
  accessTokens = this.load(accessTokensOfCampaign, "id");

  @FieldResolver(() => SpellConnection, "The table's own spells, by name.")
  async spells(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Spell>> {
    const rules = await context.load(rulesOfCampaign, campaign.id);
    return pageOfList(rules?.spells.map(customSpellToSpell) ?? [], args);
  }

  @FieldResolver(() => MagicItemConnection, "The table's own magic items, by name.")
  async magicItems(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<MagicItem>> {
    const rules = await context.load(rulesOfCampaign, campaign.id);
    return pageOfList(rules?.ownItems.all ?? [], args);
  }

  @FieldResolver(() => SavedWorkshopConnection, "The workshops that the GM saved, oldest first.")
  async workshops(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Workshop>> {
    return pageOfList(await context.load(workshopsOfCampaign, campaign.id), args);
  }

  @FieldResolver(() => RecipeConnection, "Players' recipes that wait for the GM, oldest first.", {
    cost: 5_000,
  })
  async recipesAwaitingApproval(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Recipe>> {
    const [recipes, rules] = await Promise.all([
      context.load(unreviewedRecipesOfCampaign, campaign.id),
      context.load(rulesOfCampaign, campaign.id),
    ]);
    return pageOfList(rules ? await recipesAwaitingApproval(recipes, rules) : [], args);
  }

  @FieldResolver(() => TrapConnection, "Players' traps that wait for the GM, oldest first.", {
    cost: 5_000,
  })
  async trapsAwaitingApproval(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Trap>> {
    return pageOfList(await context.load(trapsAwaitingApproval, campaign.id), args);
  }
}
