import { Resolver } from "type-graphql";
import type { Ability } from "../rules/characters/abilities.js";
import { type Tool, TOOL_TABLE, TOOLS } from "../rules/characters/tools.js";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../rules/house-rules.js";
import { ITEM_RULINGS } from "../rules/items/rulings.js";
import type { Ruling } from "../rules/quotes.js";
import { TRAP_TRANSITIONS, type TrapTransition } from "../rules/traps/lifecycle.js";
import { TRAP_RULINGS } from "../rules/traps/rulings.js";
import { TrapTransitionType } from "../schema/campaign/trap.js";
import { ToolRuleType } from "../schema/crafting.js";
import { Query } from "../schema/decorators.js";
import { HouseRulesType } from "../schema/house-rules.js";
import { RulingType } from "../schema/quotes.js";

@Resolver()
export class RulesResolver {
  @Query(() => [ToolRuleType], "The 27 tools and Arcana.", { listSize: TOOLS.length })
  tools(): { tool: Tool; name: string; ability: Ability }[] {
    return TOOLS.map((tool) => ({ tool, ...TOOL_TABLE[tool] }));
  }

  @Query(
    () => [RulingType],
    "Every place where the published rules are unclear, and how Forgebook reads them.",
    { listSize: 20 },
  )
  rulings(): Ruling[] {
    return [...ITEM_RULINGS, ...TRAP_RULINGS];
  }

  @Query(() => HouseRulesType, "The house rules of a campaign that has changed none.")
  defaultHouseRules(): HouseRules {
    return DEFAULT_HOUSE_RULES;
  }

  @Query(
    () => [TrapTransitionType],
    "The steps that a trap can take, by its status and its reset.",
    { listSize: TRAP_TRANSITIONS.length },
  )
  trapTransitions(): readonly TrapTransition[] {
    return TRAP_TRANSITIONS;
  }
}
