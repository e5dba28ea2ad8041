import { Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { slotsOf } from "../../campaign/items/attunement.js";
import { itemsOfHolder } from "../../campaign/items/reads.js";
import { itemsOfCampaign } from "../../campaign/items/search.js";
import type { Item } from "../../campaign/items/stored-item.js";
import { type Commission, commissionsOfPayer } from "../../campaign/projects/commissions.js";
import type { Project } from "../../campaign/projects/project.js";
import { projectById } from "../../campaign/projects/reads.js";
import { campaignById } from "../../campaign/table/reads.js";
import type { Campaign } from "../../engine/campaign.js";
import type { Page, PageRequest } from "../../engine/reads/pages.js";
import { type Purse, toCopper } from "../../engine/records.js";
import type { Copper } from "../../rules/money.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Args, Root } from "../../schema/decorators.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { CommissionConnection, CommissionType } from "../../schema/items/inventory.js";
import { ItemConnection, ItemSearchArgs } from "../../schema/items/item.js";
import { MoneyType } from "../../schema/money.js";
import { PageArgs } from "../../schema/pages.js";
import { ProjectType } from "../../schema/projects/project.js";
import { CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";

@Resolver(() => CampaignType)
export class CampaignInventoryResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => ItemConnection, "What the party holds in common, newest first.")
  stash(
    @Root() campaign: Campaign,
    @Ctx() context: Context,
    @Args(() => PageArgs) args: PageRequest,
  ): Promise<Page<Item>> {
    return context.load(itemsOfHolder, campaign.id, args);
  }

  @FieldResolver(
    () => ItemConnection,
    "Everything that the characters and the stash hold, newest first.",
    {
      args: ItemSearchArgs,
      cost: 2_000,
    },
  )
  items = this.load(itemsOfCampaign, "id");
}

@Resolver(() => CharacterType)
export class CharacterInventoryResolver extends FieldsOf<Character> {
  @FieldResolver(
    () => Int,
    "How many items it can be attuned to: by its classes, or as the GM set.",
  )
  async attunementSlots(@Root() character: Character, @Ctx() context: Context): Promise<number> {
    const { houseRules } = await context.loadRequired(campaignById, character.campaignId);
    return slotsOf(character, houseRules);
  }
}

@Resolver(() => PurseType)
export class PurseCommissionsResolver extends FieldsOf<Purse> {
  @FieldResolver(
    () => CommissionConnection,
    "The items that it paid others to make, newest first. The buyer sees them even if the crafter is hidden.",
    { args: PageArgs },
  )
  commissions = this.load(commissionsOfPayer, "ownerId");
}

const RECIPIENT = "Whose the finished item is. Null if that is a hidden character";

@Resolver(() => CommissionType)
export class CommissionResolver extends FieldsOf<Commission> {
  @OptionalResolver(() => ProjectType, "Its project. Null if the crafter is hidden.")
  project = this.load(projectById, "id");

  @OptionalResolver(() => PurseType, `${RECIPIENT}.`)
  recipient = this.load(purseByOwnerId, "forOwnerId");
}

@Resolver(() => ProjectType)
export class ProjectCommissionResolver extends FieldsOf<Project> {
  @OptionalResolver(() => PurseType, `${RECIPIENT}, or the project is no commission.`)
  recipient = this.load(purseByOwnerId, "forOwnerId");

  @FieldResolver(() => MoneyType, "What the payer gave the crafter, beside `paid`.")
  fee(@Root() project: Project): Copper {
    return toCopper(project.feeCp);
  }
}
