import { Args, Ctx, Resolver, Root } from "type-graphql";
import {
  archiveCampaign,
  createCampaign,
  deleteCampaign,
  updateCampaign,
} from "../campaign/commands/campaigns.js";
import { removeSpell, saveSpell } from "../campaign/commands/spells.js";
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
import {
  ArchiveCampaignInputType,
  ArchivePageArgs,
  CampaignConnection,
  CampaignType,
  CreateCampaignInputType,
  DeleteCampaignInputType,
  RemoveSpellInputType,
  SaveSpellInputType,
  UpdateCampaignInputType,
} from "../schema/campaign/campaign.js";
import { CharacterConnection } from "../schema/campaign/character.js";
import { EventConnection, EventPageArgs } from "../schema/campaign/event.js";
import { PurseType } from "../schema/campaign/ledger.js";
import {
  CampaignPayload,
  DeleteCampaignPayload,
  SpellPayload,
} from "../schema/campaign/payloads.js";
import { ProjectConnection, ProjectPageArgs } from "../schema/campaign/project.js";
import { RecipeConnection } from "../schema/campaign/recipe.js";
import { AccessTokenConnection } from "../schema/campaign/tokens.js";
import { TrapConnection, TrapGroupConnection, TrapPageArgs } from "../schema/campaign/trap.js";
import { FieldResolver, Id, Input, Mutation, Query, QueryById } from "../schema/decorators.js";
import { SpellConnection } from "../schema/items/catalogue.js";
import { PageArgs } from "../schema/pages.js";
import { answer, type Answer } from "./answer.js";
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

  @Mutation(() => CampaignPayload, "Starts a campaign. Admin only.")
  createCampaign(
    @Ctx() context: Context,
    @Input(() => CreateCampaignInputType) input: CreateCampaignInputType,
  ): Promise<Answer> {
    return answer(context, createCampaign, input);
  }

  @Mutation(() => CampaignPayload, "Renames a campaign or changes its house rules. GM only.")
  updateCampaign(
    @Ctx() context: Context,
    @Input(() => UpdateCampaignInputType) input: UpdateCampaignInputType,
  ): Promise<Answer> {
    return answer(context, updateCampaign, input);
  }

  @Mutation(() => CampaignPayload, "Makes a campaign read-only, or brings it back. GM only.")
  archiveCampaign(
    @Ctx() context: Context,
    @Input(() => ArchiveCampaignInputType) input: ArchiveCampaignInputType,
  ): Promise<Answer> {
    return answer(context, archiveCampaign, input);
  }

  @Mutation(
    () => DeleteCampaignPayload,
    "Deletes a campaign with its history and tokens. It can't be undone. Admin only.",
  )
  deleteCampaign(
    @Ctx() context: Context,
    @Input(() => DeleteCampaignInputType) input: DeleteCampaignInputType,
  ): Promise<Answer> {
    return answer(context, deleteCampaign, input);
  }

  @Mutation(
    () => SpellPayload,
    "Saves a spell that then works like the catalogue's for the whole table. GM only.",
  )
  saveSpell(
    @Ctx() context: Context,
    @Input(() => SaveSpellInputType) input: SaveSpellInputType,
  ): Promise<Answer> {
    return answer(context, saveSpell, input);
  }

  @Mutation(
    () => CampaignPayload,
    "Removes a spell of the table's own. Paid projects keep it. GM only.",
  )
  removeSpell(
    @Ctx() context: Context,
    @Input(() => RemoveSpellInputType) input: RemoveSpellInputType,
  ): Promise<Answer> {
    return answer(context, removeSpell, input);
  }
}
