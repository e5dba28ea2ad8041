import { TOOL_ROWS } from "../../rules/characters/tools.js";
import { DEFAULT_HOUSE_RULES } from "../../rules/house-rules.js";
import { ITEM_RULINGS } from "../../rules/items/rulings.js";
import { exampleProblems } from "../../rules/problems.js";
import { TRAP_TRANSITIONS } from "../../rules/traps/lifecycle.js";
import { TRAP_RULINGS } from "../../rules/traps/rulings.js";
import { ToolRuleType } from "../../schema/crafting.js";
import { ProblemType } from "../../schema/problems.js";
import { RulingType } from "../../schema/quotes.js";
import { HouseRulesType } from "../../schema/table/house-rules.js";
import { TrapTransitionType } from "../../schema/traps/trap.js";
import { constant, Query, Resolver } from "../decorators.js";

@Resolver()
export class RulesResolver {
  @Query(() => [ToolRuleType], "The 27 tools and Arcana.")
  tools = constant(TOOL_ROWS);

  @Query(
    () => [RulingType],
    "Every place where the published rules are unclear, and how Forgebook reads them.",
  )
  rulings = constant([...ITEM_RULINGS, ...TRAP_RULINGS]);

  @Query(
    () => [ProblemType],
    "One problem of each `reason`, with made-up `params`, for a front end that words them itself.",
  )
  exampleProblems = constant(exampleProblems());

  @Query(() => HouseRulesType, "The house rules of a campaign that has changed none.")
  defaultHouseRules = constant(DEFAULT_HOUSE_RULES);

  @Query(() => [TrapTransitionType], "The steps that a trap can take, by its status and its reset.")
  trapTransitions = constant(TRAP_TRANSITIONS);
}
