import { Refusal } from "../../engine/errors.js";
import type { PublishedTrap } from "../../rules/traps/published/library.js";
import { quoteTrap, type TrapQuote } from "../../rules/traps/quote.js";
import { CampaignRulesArgs } from "../../schema/arguments.js";
import { Args, Root } from "../../schema/decorators.js";
import { PublishedTrapType } from "../../schema/traps/published.js";
import { TrapQuoteType } from "../../schema/traps/quote.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, Resolver } from "../decorators.js";
import { rulesInForce, type RulesRequest } from "../table/rules-in-force.js";

@Resolver(() => PublishedTrapType)
export class PublishedTrapResolver extends FieldsOf<PublishedTrap> {
  @FieldResolver(() => TrapQuoteType, "Its rating and price under a table's rules.", { cost: 100 })
  async quote(
    @Root() { design }: PublishedTrap,
    @Ctx() context: Context,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<TrapQuote> {
    const { quote, problems } = quoteTrap(design, (await rulesInForce(context, table)).houseRules);
    if (!quote) throw new Refusal(problems);
    return quote;
  }
}
