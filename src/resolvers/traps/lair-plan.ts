import { characterById } from "../../campaign/characters/reads.js";
import { notFound, Refusal } from "../../engine/errors.js";
import { type LairPlan, planLair } from "../../rules/traps/lair-plan.js";
import { Args } from "../../schema/decorators.js";
import { LairPlanArgs, LairPlanType } from "../../schema/traps/lair-plan.js";
import type { Context } from "../context.js";
import { Ctx, OptionalQuery, Resolver } from "../decorators.js";
import { rulesInForce } from "../table/rules-in-force.js";

@Resolver()
export class LairPlanResolver {
  @OptionalQuery(
    () => LairPlanType,
    "So many different published traps, with the highest sum of Challenge Ratings that the budget allows, and of those the cheapest. Null if none fit. It needs no token unless it names a campaign or a builder.",
    { cost: 10_000 },
  )
  async planLair(
    @Ctx() context: Context,
    @Args(() => LairPlanArgs) request: LairPlanArgs,
  ): Promise<LairPlan | null> {
    const builder = await context.loadIfAny(characterById, request.builderId);
    if (request.builderId != null && !builder) throw new Refusal([notFound(["builderId"])]);
    const campaignId = request.campaignId ?? builder?.campaignId;
    const { houseRules } = await rulesInForce(context, {
      campaignId,
      houseRules: request.houseRules,
    });
    const { value, problems } = planLair(request, houseRules.trapRuleset, builder);
    if (problems.length > 0) throw new Refusal(problems);
    return value;
  }
}
