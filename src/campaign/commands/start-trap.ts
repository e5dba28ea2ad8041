import type * as rows from "../../db/models.js";
import { repairName, repairTerms } from "../../rules/traps/building.js";
import { combineTraps } from "../../rules/traps/group.js";
import { type TrapQuote, weaknessOf } from "../../rules/traps/quote.js";
import { gmCallsOf } from "../../rules/traps/remarks.js";
import { TRAP_TABLES } from "../../rules/traps/tables/index.js";
import { makesGmCalls } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { currentQuote } from "../trap-quote.js";
import { command, type Happening } from "../write/command.js";
import { change } from "../write/effects.js";
import { findTrap, mustFind } from "../write/find.js";
import type { Write } from "../write/write.js";
import { useApproval } from "./reviews.js";
import {
  checkTrapBuilder,
  eitherOf,
  findParties,
  type Parties,
  payAndOpen,
  type StartProjectInput,
  type Terms,
} from "./start-project.js";
import { statusAfter } from "./trap-steps.js";

export interface StartTrapProjectInput extends StartProjectInput {
  trapId?: string | null;
  groupId?: string | null;
}

export const startTrapProject = command<StartTrapProjectInput>(
  "startTrapProject",
  "characterId",
  async (write, input) => {
    const parties = await findParties(write, input);
    const [trapId, groupId] = eitherOf(write, ["trapId", input.trapId], ["groupId", input.groupId]);
    if (trapId !== null) {
      const trap = await findTrap(write, trapId);
      const quote = await quoteForBuilding(write, trap);
      const terms = {
        kind: "TRAP",
        name: trap.name,
        cost: quote.upfrontCost,
        days: quote.days,
      } as const;
      return startWork(write, parties, [{ trap, quote }], terms);
    }
    const { name, link, parts } = await findGroup(write, groupId);
    const sites = [];
    for (const [part, trap] of parts.entries())
      sites.push({ trap, quote: await quoteForBuilding(write, trap, part) });
    const { upfrontCost, days } = combineTraps(
      sites.map(({ quote }) => quote),
      link,
    );
    return startWork(write, parties, sites, { kind: "TRAP", name, cost: upfrontCost, days });
  },
);

export interface StartTrapRepairInput extends StartProjectInput {
  trapId: string;
}

export const startTrapRepair = command<StartTrapRepairInput>(
  "startTrapRepair",
  "characterId",
  async (write, input) => {
    const parties = await findParties(write, input);
    const trap = await findTrap(write, input.trapId);
    statusAfter(write, trap, "REPAIR");
    const quote = stored.trapQuote.unpack(trap.quote);
    const terms = {
      kind: "REPAIR",
      name: repairName(trap.name),
      ...repairTerms(quote),
    } as const;
    return startWork(write, parties, [{ trap, quote }], terms);
  },
);

function findGroup(write: Write, id: string): Promise<rows.TrapGroup & { parts: rows.Trap[] }> {
  return mustFind(write, id, ["groupId"], () =>
    write.tx.trapGroup.findFirst({
      where: { ...write.visible.trapGroup, id },
      include: { parts: { orderBy: { part: "asc" } } },
    }),
  );
}

/** The trap's terms, once it is checked that this caller may build it now. `part` is its place in a group's project. */
async function quoteForBuilding(write: Write, trap: rows.Trap, part?: number): Promise<TrapQuote> {
  statusAfter(write, trap, "BUILD", part === undefined ? "trapId" : "groupId");
  const { houseRules } = write.campaign;
  const quote = currentQuote(trap, houseRules);
  if (quote.gmCalls.length > 0 && !makesGmCalls(write.caller, houseRules)) {
    const path = part === undefined ? ["design"] : ["parts", part];
    const gmCalls = gmCallsOf(
      quote.design,
      quote.challengeRating,
      TRAP_TABLES[quote.ruleset],
      path,
    );
    if (!(await useApproval(write, "trap", trap, gmCalls)))
      write.report(...weaknessOf(quote, path));
  }
  return quote;
}

async function startWork(
  write: Write,
  parties: Parties,
  sites: { trap: rows.Trap; quote: TrapQuote }[],
  terms: Pick<Terms, "kind" | "name" | "cost" | "days">,
): Promise<Happening> {
  const skill = checkTrapBuilder(
    write,
    sites.map(({ quote }) => quote),
    parties.crafter,
  );
  const started = await payAndOpen(write, parties, { ...terms, ...skill });
  await write.tx.projectTrap.createMany({
    data: sites.map(({ trap }) => ({
      ...started.result,
      trapId: trap.id,
      statusBefore: trap.status,
    })),
  });
  for (const { trap, quote } of sites) {
    await change(write, "trap", trap, {
      status: "UNDER_CONSTRUCTION",
      quote: stored.trapQuote.pack(quote),
    });
  }
  return started;
}
