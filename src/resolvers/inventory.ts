import { Int } from "type-graphql";
import type { Campaign } from "../campaign/entities/campaign.js";
import type { Character } from "../campaign/entities/character.js";
import type { Item } from "../campaign/entities/item.js";
import type { Project } from "../campaign/entities/project.js";
import { slotsOf } from "../campaign/inventory/attunement.js";
import { type Commission, commissionsOfPayer } from "../campaign/reads/commissions.js";
import { itemsOfCampaign } from "../campaign/reads/item-search.js";
import { itemsOfHolder } from "../campaign/reads/items.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import type { Page, PageRequest } from "../campaign/reads/pages.js";
import { projectById } from "../campaign/reads/projects.js";
import { type Purse, toCopper } from "../campaign/records.js";
import type { Copper } from "../rules/money.js";
import { CampaignType } from "../schema/campaign/campaign.js";
import { CharacterType } from "../schema/campaign/character.js";
import { CommissionConnection, CommissionType } from "../schema/campaign/inventory.js";
import { ItemConnection, ItemSearchArgs } from "../schema/campaign/item.js";
import { PurseType } from "../schema/campaign/ledger.js";
import { ProjectType } from "../schema/campaign/project.js";
import { Args, Root } from "../schema/decorators.js";
import { MoneyType } from "../schema/money.js";
import { PageArgs } from "../schema/pages.js";
import type { Context } from "./context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "./decorators.js";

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

  @FieldResolver(() => ItemConnection, "Everything held by anyone, newest first.", {
    args: ItemSearchArgs,
    cost: 2_000,
  })
  items = this.load(itemsOfCampaign, "id");
}

@Resolver(() => CharacterType)
export class CharacterInventoryResolver extends FieldsOf<Character> {
  @FieldResolver(
    () => Int,
    "How many items it can be attuned to: by its classes, or as the GM set.",
  )
  attunementSlots(@Root() character: Character): number {
    return slotsOf(character);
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
