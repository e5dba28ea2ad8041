import { type CampaignRules, rulesForQuote, rulesOfCampaign } from "../../campaign/table/rules.js";
import { yieldIfDue } from "../../db/time-slice.js";
import { Refusal } from "../../engine/errors.js";
import type { Problem } from "../../rules/problems.js";
import type { Validated } from "../../rules/validation.js";
import type { Context } from "../context.js";

/** The campaign and the house rules that a quote or a table is asked for under. */
export type RulesRequest = Parameters<typeof rulesForQuote>[0];

/** For an answer that has no place for `problems`. */
export async function rulesInForce(
  context: Context,
  request: RulesRequest,
): Promise<CampaignRules> {
  const { value, problems } = await rulesOf(context, request);
  if (!value) throw new Refusal(problems);
  return value;
}

/** Answers under the rules in force, or with `empty` and what is wrong with them. */
export async function underRules<Result extends { problems: Problem[] }>(
  context: Context,
  request: RulesRequest,
  empty: NoInfer<Omit<Result, "problems">>,
  compute: (rules: CampaignRules) => Result,
): Promise<Result> {
  const { value, problems } = await rulesOf(context, request);
  return value ? yieldIfDue(() => compute(value)) : ({ ...empty, problems } as Result);
}

async function rulesOf(context: Context, request: RulesRequest): Promise<Validated<CampaignRules>> {
  return rulesForQuote(request, await context.loadIfAny(rulesOfCampaign, request.campaignId));
}
