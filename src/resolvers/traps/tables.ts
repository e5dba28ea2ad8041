import { Int } from "type-graphql";
import { type Page, pageOfList } from "../../engine/reads/pages.js";
import type { TrapRuleset } from "../../rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../rules/house-rules.js";
import { type AttackAndSave, convertAttackAndSave } from "../../rules/traps/conversion.js";
import type { TrapSpell } from "../../rules/traps/design.js";
import { MOST_TRAP_SPELLS, searchTrapSpells } from "../../rules/traps/known-spells.js";
import type { PoisonInput } from "../../rules/traps/poison-design.js";
import { ratePoison } from "../../rules/traps/poisons.js";
import {
  type PublishedTrap,
  type PublishedTrapFilter,
  searchPublishedTraps,
} from "../../rules/traps/published/library.js";
import { type TablesView, viewTables } from "../../rules/traps/tables/view.js";
import { Arg, Args } from "../../schema/decorators.js";
import { PageArgs } from "../../schema/pages.js";
import { TrapRulesetEnum } from "../../schema/table/house-rules.js";
import { TrapSpellType } from "../../schema/traps/design.js";
import { PoisonRatingResultType, PoisonType } from "../../schema/traps/poisons.js";
import { PublishedTrapConnection, PublishedTrapFilterType } from "../../schema/traps/published.js";
import { AttackAndSaveType, TrapTablesType } from "../../schema/traps/tables.js";
import { Query, Resolver } from "../decorators.js";

@Resolver()
export class TrapTablesResolver {
  @Query(() => TrapTablesType, "Every trap table of a ruleset, poisons included.", { cost: 100 })
  trapTables(
    @Arg("ruleset", () => TrapRulesetEnum, "Whose tables to give.", {
      defaultValue: DEFAULT_HOUSE_RULES.trapRuleset,
    })
    ruleset: TrapRuleset,
  ): TablesView {
    return viewTables(ruleset);
  }

  @Query(
    () => PublishedTrapConnection,
    "Searches the 3.5 SRD's sample traps, lowest rating first.",
    { cost: 300 },
  )
  publishedTraps(
    @Arg("filter", () => PublishedTrapFilterType, "What to look for.", { nullable: true })
    filter: PublishedTrapFilter | null | undefined,
    @Args(() => PageArgs) args: PageArgs,
  ): Page<PublishedTrap> {
    return pageOfList(searchPublishedTraps(filter), args);
  }

  @Query(
    () => [TrapSpellType],
    `Up to ${MOST_TRAP_SPELLS} spells for a magic trap, with the level and components that a published trap or else SRD 5 gives them, and their lowest caster level.`,
    { cost: 300 },
  )
  trapSpells(@Arg("name", () => String, "A name, or a part of one.") name: string): TrapSpell[] {
    return searchTrapSpells(name);
  }

  @Query(
    () => PoisonRatingResultType,
    "Rates a home-made poison line by line, the same in every ruleset.",
    { cost: 25 },
  )
  ratePoison(
    @Arg("poison", () => PoisonType, "The poison.") poison: PoisonInput,
  ): ReturnType<typeof ratePoison> {
    return ratePoison(poison);
  }

  @Query(
    () => AttackAndSaveType,
    "Turns a trap's attack roll into a Reflex save, or back. Give one of the two.",
  )
  convertAttackAndSave(
    @Arg("attackBonus", () => Int, "The attack bonus to turn into a DC.", { nullable: true })
    attackBonus?: number | null,
    @Arg("reflexDc", () => Int, "The DC to turn into an attack bonus.", { nullable: true })
    reflexDc?: number | null,
  ): AttackAndSave {
    return convertAttackAndSave({ attackBonus, reflexDc });
  }
}
