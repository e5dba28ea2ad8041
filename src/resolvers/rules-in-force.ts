import { Refusal } from "../campaign/errors.js";
import { rulesForQuote, rulesOfCampaign } from "../campaign/reads/campaigns.js";
import type { TableRules } from "../campaign/table-rules.js";
import type { TableRulesArgs } from "../schema/arguments.js";
import type { Context } from "./context.js";

/** The rules that a request names, for an answer that has no place for `problems`. */
export async function rulesInForce(context: Context, table: TableRulesArgs): Promise<TableRules> {
  const { value, problems } = rulesForQuote(
    table,
    await context.loadIfAny(rulesOfCampaign, table.campaignId),
  );
  if (!value) throw new Refusal(problems);
  return value;
}
