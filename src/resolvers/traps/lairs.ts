import { Int } from "type-graphql";
import { type Lair, placeInGroup, quoteOfTrap } from "../../campaign/traps/lairs.js";
import type { Trap } from "../../campaign/traps/trap.js";
import { type Page, pageOfList } from "../../engine/reads/pages.js";
import type { Copper } from "../../rules/money.js";
import { lairSheet, lairTotals, type LairTrap } from "../../rules/traps/lair.js";
import { Args, Root } from "../../schema/decorators.js";
import { MoneyType } from "../../schema/money.js";
import { PageArgs } from "../../schema/pages.js";
import { LairSheetArgs, LairType } from "../../schema/traps/lair.js";
import { TrapConnection } from "../../schema/traps/trap.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, Resolver } from "../decorators.js";

const KNOWN_ONLY = "Traps that the caller knows only as an onlooker do not count.";

@Resolver(() => LairType)
export class LairResolver extends FieldsOf<Lair> {
  @FieldResolver(() => TrapConnection, "Oldest first, and the parts of a group in their order.")
  traps(@Root() lair: Lair, @Args(() => PageArgs) args: PageArgs): Page<Trap> {
    return pageOfList(lair.traps, args);
  }

  @FieldResolver(() => MoneyType, `The sum of its traps' prices, built or not. ${KNOWN_ONLY}`)
  async cost(@Root() lair: Lair, @Ctx() context: Context): Promise<Copper> {
    return (await surveyOf(lair, context)).cost;
  }

  @FieldResolver(
    () => Int,
    `Its traps' days of work, with those that connect each group that is all here. ${KNOWN_ONLY}`,
  )
  async days(@Root() lair: Lair, @Ctx() context: Context): Promise<number> {
    return (await surveyOf(lair, context)).days;
  }

  @FieldResolver(
    () => String,
    "A page of Markdown to run it from. An onlooker gets only a trap's name and status.",
    { cost: 500 },
  )
  async sheet(
    @Root() lair: Lair,
    @Ctx() context: Context,
    @Args(() => LairSheetArgs) { fifthEdition }: LairSheetArgs,
  ): Promise<string> {
    const { traps, sheets } = await surveyOf(lair, context);
    const sheet = sheets.get(fifthEdition) ?? lairSheet(lair.location, traps, { fifthEdition });
    sheets.set(fifthEdition, sheet);
    return sheet;
  }
}

interface Survey extends ReturnType<typeof lairTotals> {
  traps: LairTrap[];
  /** By whether they are in fifth-edition terms. */
  sheets: Map<boolean, string>;
}

/** A lair may hold thousands of traps, so it is gone through once, however many aliases ask. */
const surveys = new WeakMap<Lair, Promise<Survey>>();

function surveyOf(lair: Lair, context: Context): Promise<Survey> {
  const survey = surveys.get(lair) ?? readSurvey(lair, context);
  surveys.set(lair, survey);
  return survey;
}

async function readSurvey(lair: Lair, context: Context): Promise<Survey> {
  const traps = await Promise.all(
    lair.traps.map(async ({ id, name, status }) => {
      const known = await context.load(quoteOfTrap, id);
      const group = await context.load(placeInGroup, id);
      return { name, status, quote: known?.quote ?? null, group };
    }),
  );
  return { ...lairTotals(traps), traps, sheets: new Map() };
}
