import { Args, Ctx, Resolver, Root } from "type-graphql";
import {
  accessTokensOfCampaign,
  campaignById,
  listCampaigns,
  rulesOfCampaign,
} from "../campaign/reads/campaigns.js";
import { charactersOfCampaign } from "../campaign/reads/characters.js";
import { eventsOfCampaign } from "../campaign/reads/events.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import { projectsOfCampaign } from "../campaign/reads/projects.js";
import {
  recipeBookOfCampaign,
  recipesAwaitingApproval,
  recipesOfCampaign,
} from "../campaign/reads/recipes.js";
import {
  trapGroupsOfCampaign,
  trapsAwaitingApproval,
  trapsOfCampaign,
} from "../campaign/reads/traps.js";
import type {
  AccessToken,
  Campaign,
  Character,
  Event,
  Project,
  Purse,
  Recipe,
  Trap,
  TrapGroup,
} from "../campaign/records.js";
import { SAMPLE_CAMPAIGN_ID } from "../campaign/sample.js";
import { customSpellToSpell } from "../rules/catalogue/custom-spell.js";
import type { Spell } from "../rules/catalogue/spells.js";
import { type Page, pageOfList } from "../campaign/reads/pages.js";
import { ArchivePageArgs, CampaignConnection, CampaignType } from "../schema/campaign/campaign.js";
import { CharacterConnection } from "../schema/campaign/character.js";
import { EventConnection, EventPageArgs } from "../schema/campaign/event.js";
import { PurseType } from "../schema/campaign/ledger.js";
import { ProjectConnection, ProjectPageArgs } from "../schema/campaign/project.js";
import { RecipeConnection } from "../schema/campaign/recipe.js";
import { AccessTokenConnection } from "../schema/campaign/tokens.js";
import { TrapConnection, TrapGroupConnection, TrapPageArgs } from "../schema/campaign/trap.js";
import { FieldResolver, Id, Query, QueryById } from "../schema/decorators.js";
import { SpellConnection } from "../schema/items/catalogue.js";
import { PageArgs } from "../schema/pages.js";
import type { Context } from "./context.js";

@Resolver(() => CampaignType)
export class CampaignResolver {
  @QueryById(() => CampaignType, "A campaign.")
  campaign(@Ctx() context: Context, @Id() id: string): Promise<Campaign | null> {
    return context.load(campaignById, id);
  }

  @Query(
    () => CampaignConnection,
    "The caller's campaigns, oldest first: all of them for the admin.",
  )
  campaigns(
    @Ctx() context: Context,
    @Args(() => ArchivePageArgs) args: ArchivePageArgs,
  ): Promise<Page<Campaign>> {
    return listCampaigns(context.session, args);
  }

  @FieldResolver(() => Boolean, "True for the sample campaign that a new server offers.")
  sample(@Root() campaign: Campaign): boolean {
    return campaign.id === SAMPLE_CAMPAIGN_ID;
  }

  @FieldResolver(() => PurseType, "The party's shared purse.")
  treasury(@Root() campaign: Campaign, @Ctx() context: Context): Promise<Purse | null> {
    return context.load(purseByOwnerId, campaign.id);
  }

  @FieldResolver(() => CharacterConnection, "Oldest first.")
  characters(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => ArchivePageArgs) args: ArchivePageArgs,
  ): Promise<Page<Character>> {
    return context.load(charactersOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => ProjectConnection, "Newest first.")
  projects(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => ProjectPageArgs) args: ProjectPageArgs,
  ): Promise<Page<Project>> {
    return context.load(projectsOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => RecipeConnection, "Oldest first.")
  recipes(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => ArchivePageArgs) args: ArchivePageArgs,
  ): Promise<Page<Recipe>> {
    return context.load(recipesOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => TrapConnection, "Those that the caller may see, oldest first.")
  traps(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => TrapPageArgs) args: TrapPageArgs,
  ): Promise<Page<Trap>> {
    return context.load(trapsOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => TrapGroupConnection, "Oldest first.")
  trapGroups(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<TrapGroup>> {
    return context.load(trapGroupsOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => EventConnection, "Newest first.")
  events(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => EventPageArgs) args: EventPageArgs,
  ): Promise<Page<Event>> {
    return context.load(eventsOfCampaign, campaign.id, args);
  }

  @FieldResolver(
    () => AccessTokenConnection,
    "Its tokens, oldest first, revoked ones too. For the GM alone.",
  )
  accessTokens(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<AccessToken>> {
    return context.load(accessTokensOfCampaign, campaign.id, args);
  }

  @FieldResolver(() => SpellConnection, "The table's own spells, by name.")
  async spells(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Spell>> {
    const rules = await context.load(rulesOfCampaign, campaign.id);
    return pageOfList(rules?.spells.map(customSpellToSpell) ?? [], args);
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
      context.load(recipeBookOfCampaign, campaign.id),
      context.load(rulesOfCampaign, campaign.id),
    ]);
    return pageOfList(rules ? recipesAwaitingApproval(recipes, rules) : [], args);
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
