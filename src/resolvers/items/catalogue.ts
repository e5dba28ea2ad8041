import { type Page, pageOfList } from "../../engine/reads/pages.js";
import type { Catalogue } from "../../rules/catalogue/catalogue.js";
import type { Equipment } from "../../rules/catalogue/equipment.js";
import type { MagicItem } from "../../rules/catalogue/magic-items.js";
import {
  type EquipmentFilter,
  type MagicItemFilter,
  searchEquipment,
  searchMagicItems,
  searchSpells,
  type SpellFilter,
} from "../../rules/catalogue/search.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import { CampaignRulesArgs, CataloguePageArgs } from "../../schema/arguments.js";
import { Arg, Args } from "../../schema/decorators.js";
import {
  EquipmentConnection,
  EquipmentFilterType,
  MagicItemConnection,
  MagicItemFilterType,
  SpellConnection,
  SpellFilterType,
} from "../../schema/items/catalogue.js";
import { PageArgs } from "../../schema/pages.js";
import type { Context } from "../context.js";
import { Ctx, Query, Resolver } from "../decorators.js";
import { rulesInForce, type RulesRequest } from "../table/rules-in-force.js";

@Resolver()
export class CatalogueResolver {
  @Query(() => SpellConnection, "Searches the spells.", { cost: 300 })
  async spells(
    @Ctx() context: Context,
    @Arg("filter", () => SpellFilterType, "What to look for.", { nullable: true })
    filter: SpellFilter | null | undefined,
    @Args(() => CataloguePageArgs) args: CataloguePageArgs,
  ): Promise<Page<Spell>> {
    return pageOfList(searchSpells(await catalogueOf(context, args), filter), args);
  }

  @Query(() => MagicItemConnection, "Searches the listed magic items.", { cost: 300 })
  async magicItems(
    @Ctx() context: Context,
    @Arg("filter", () => MagicItemFilterType, "What to look for.", { nullable: true })
    filter: MagicItemFilter | null | undefined,
    @Args(() => CataloguePageArgs) args: CataloguePageArgs,
  ): Promise<Page<MagicItem>> {
    return pageOfList(searchMagicItems(await catalogueOf(context, args), filter), args);
  }

  @Query(() => EquipmentConnection, "Searches the mundane equipment that can be a base.", {
    cost: 300,
  })
  async equipment(
    @Ctx() context: Context,
    @Arg("filter", () => EquipmentFilterType, "What to look for.", { nullable: true })
    filter: EquipmentFilter | null | undefined,
    @Args(() => PageArgs) args: PageArgs,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<Page<Equipment>> {
    const { catalogue } = await rulesInForce(context, table);
    return pageOfList(searchEquipment(catalogue, filter), args);
  }
}

async function catalogueOf(
  context: Context,
  { campaignId, edition }: CataloguePageArgs,
): Promise<Catalogue> {
  return (await rulesInForce(context, { campaignId, houseRules: { catalogue: edition } }))
    .catalogue;
}
