import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { command } from "../../engine/write/command.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { repairName, repairTerms } from "../../rules/traps/building.js";
import { combineTraps, connectingDays } from "../../rules/traps/group.js";
import { type TrapQuote, weaknessOf } from "../../rules/traps/quote.js";
import { gmCallsOf } from "../../rules/traps/remarks.js";
import { builderCalls } from "../../rules/traps/spell-calls.js";
import { TRAP_TABLES } from "../../rules/traps/tables/index.js";
import type { StartTrapProjectInput, StartTrapRepairInput } from "../../schema/projects/project.js";
import { askGm } from "../approvals/gm-calls.js";
import { isApproved, useApproval } from "../approvals/use-approval.js";
import { currentQuote } from "../traps/quote.js";
import { statusAfter } from "../traps/step-commands.js";
import { TRAP_GROUP } from "../traps/trap-group.js";
import { TRAP } from "../traps/trap.js";
import { withEarlierWork } from "./earlier-work.js";
import {
  checkTrapBuilder,
  findParties,
  type Parties,
  payAndOpen,
  type Site,
  type Terms,
} from "./start-project.js";

export const startTrapProject = command({
  name: "startTrapProject",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  apply: (write, input: StartTrapProjectInput) =>
    withEarlierWork(write, input, () => startTrap(write, input)),
});

async function startTrap(
  write: Write,
  input: StartTrapProjectInput,
): Promise<{ projectId: string }> {
  const parties = await findParties(write, input);
  const [trapId, groupId] = eitherOf(write, ["trapId", input.trapId], ["groupId", input.groupId]);
  if (trapId !== null) {
    const trap = await find(write, TRAP, trapId, ["trapId"]);
    const quote = await quoteForBuilding(write, parties, trap);
    const terms = {
      kind: "TRAP",
      name: trap.name,
      cost: quote.upfrontCost,
      days: quote.days + (await daysToConnect(write, trap)),
    } as const;
    return startWork(write, parties, [{ trap, quote }], terms);
  }
  const { name, link, parts } = await findGroup(write, groupId);
  const sites = [];
  for (const [part, trap] of parts.entries())
    sites.push({ trap, quote: await quoteForBuilding(write, parties, trap, part) });
  const { upfrontCost, days } = combineTraps(
    sites.map(({ quote }) => quote),
    link,
  );
  return startWork(write, parties, sites, { kind: "TRAP", name, cost: upfrontCost, days });
}

export const startTrapRepair = command({
  name: "startTrapRepair",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  async apply(write, input: StartTrapRepairInput) {
    const parties = await findParties(write, input);
    const trap = await find(write, TRAP, input.trapId, ["trapId"]);
    statusAfter(write, trap, "REPAIR");
    const quote = stored.trapQuote.unpack(trap.quote);
    const terms = {
      kind: "REPAIR",
      name: repairName(trap.name),
      ...repairTerms(quote),
    } as const;
    return startWork(write, parties, [{ trap, quote }], terms);
  },
});

async function findGroup(
  write: Write,
  id: string,
): Promise<rows.TrapGroup & { parts: rows.Trap[] }> {
  const group = await find(write, TRAP_GROUP, id, ["groupId"]);
  return {
    ...group,
    parts: await write.tx.trap.findMany({ where: { groupId: id }, orderBy: { part: "asc" } }),
  };
}

/** Of a group that is built part by part, the last to be started takes the days that connect them. */
async function daysToConnect(write: Write, { id, groupId, status }: rows.Trap): Promise<number> {
  if (groupId === null || status !== "DESIGNED") return 0;
  const { link, parts } = await write.tx.trapGroup.findUniqueOrThrow({
    where: { id: groupId },
    include: { parts: { orderBy: { part: "asc" } } },
  });
  if (parts.some((part) => part.id !== id && part.status === "DESIGNED")) return 0;
  const quotes = parts.map((part) => currentQuote(part, write.campaign.houseRules));
  return connectingDays(quotes, link);
}

/** The trap's terms, once it is checked that this caller may build it now. `part` is its place in a group's project. */
async function quoteForBuilding(
  write: Write,
  { crafter }: Parties,
  trap: rows.Trap,
  part?: number,
): Promise<TrapQuote> {
  statusAfter(write, trap, "BUILD", part === undefined ? "trapId" : "groupId");
  const quote = currentQuote(trap, write.campaign.houseRules);
  const path = part === undefined ? ["design"] : ["parts", part];
  const saved = { ...trap, authorId: trap.designerId };
  const gmCalls = gmCallsOf(quote.design, quote.challengeRating, TRAP_TABLES[quote.ruleset], path);
  if (quote.gmCalls.length > 0 && !(await useApproval(write, TRAP, saved, gmCalls)))
    write.report(...weaknessOf(quote, path));
  if (!isApproved(write, saved))
    askGm(write, builderCalls(quote.design, crafter, path), "gm.start");
  return quote;
}

function startWork(
  write: Write,
  parties: Parties,
  sites: Site[],
  terms: Pick<Terms, "kind" | "name" | "cost" | "days">,
): Promise<{ projectId: string }> {
  const skill = checkTrapBuilder(
    write,
    sites.map(({ quote }) => quote),
    parties.crafter,
  );
  return payAndOpen(write, parties, { ...terms, ...skill, sites });
}
