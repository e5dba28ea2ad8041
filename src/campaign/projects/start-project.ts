// What starting an item, a trap and a repair have in common: a crafter, a payment and fixed terms.
import type * as rows from "../../db/models.js";
import { stored, type StoredDocument } from "../../documents/stored.js";
import { mustActFor } from "../../engine/access/policy.js";
import { change, create, touch } from "../../engine/write/effects.js";
import { findPayer, type Owner } from "../../engine/write/find.js";
import { credit, debit, mustAfford, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { parseCoins } from "../../rules/coins.js";
import { itemEligibility, type Maker } from "../../rules/items/eligibility.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { SavedWorkshop } from "../../rules/items/workshops.js";
import { copper, type Copper, formatMoney, sumCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { buildingSkill, trapEligibility } from "../../rules/traps/building.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { counted } from "../../rules/wording.js";
import type { StartNewWorkInput } from "../../schema/projects/project.js";
import { type Character, CHARACTER } from "../characters/character.js";
import { findCharacter } from "../characters/find.js";
import { TRAP } from "../traps/trap.js";
import { PROJECT } from "./project.js";

export interface Parties {
  crafter: Character;
  payer: Owner;
  maxCost: Copper | null;
  /** No gold moves, so cancelling refunds none. */
  alreadyPaid: boolean;
}

export type Skill = Pick<rows.Project, "bonus" | "craftDc">;

/** A trap to work on, with the quote that is fixed for it. */
export interface Site {
  trap: rows.Trap;
  quote: TrapQuote;
}

export interface Terms extends Skill {
  kind: rows.ProjectKind;
  name: string;
  cost: Copper;
  days: number;
  itemQuote?: StoredDocument;
  sites?: Site[];
  forOwnerId?: string | null;
  /** From the payer to the crafter. */
  fee?: Copper;
  /** What else the project's first event does. */
  onOpen?: (projectId: string) => Promise<void>;
}

export async function findParties(write: Write, input: StartNewWorkInput): Promise<Parties> {
  const crafter = await findCharacter(write, input.characterId);
  mustActFor(write.caller, crafter.id, "start projects for their own characters");
  write.requireActive(crafter, ["characterId"]);
  const payer =
    input.payerId == null ? crafter : await findPayer(write, input.payerId, ["payerId"]);
  const maxCost = input.maxCost == null ? null : parseCoins(input.maxCost);
  return { crafter, payer, maxCost, alreadyPaid: input.alreadyPaid ?? false };
}

/** `workshops` are left out for a project whose workshop has been paid for. */
export function checkItemCrafter(
  write: Write,
  quote: ItemQuote,
  maker: Maker,
  workshops?: readonly SavedWorkshop[],
): Skill {
  const { bonus, problems } = itemEligibility(quote, maker, workshops);
  write.report(...problems);
  return { bonus: bonus ?? 0, craftDc: null };
}

export function checkTrapBuilder(write: Write, quotes: readonly TrapQuote[], sheet: Sheet): Skill {
  const { eligible, problems } = trapEligibility(quotes, sheet);
  write.report(...problems);
  return eligible ? buildingSkill(quotes, sheet) : { bonus: 0, craftDc: null };
}

/** Takes all the gold and opens the project, unless anything noted so far stands in the way. */
export async function payAndOpen(
  write: Write,
  { crafter, payer, maxCost, alreadyPaid }: Parties,
  { cost, days, sites = [], fee = copper(0), onOpen, ...terms }: Terms,
): Promise<{ projectId: string }> {
  if (maxCost !== null && cost > maxCost) {
    write.report(problem("project.aboveLimit", { costCp: cost, maxCp: maxCost }, ["maxCost"]));
  }
  const [paid, feeDue] = alreadyPaid ? [copper(0), copper(0)] : [cost, fee];
  if (feeDue > 0) await mustAfford(write, payer, sumCopper([cost, fee]), ["payerId"]);
  await postGold(
    write,
    "PROJECT_PAYMENT",
    [debit(payer, paid)],
    [payer === crafter ? "characterId" : "payerId"],
  );
  write.stopIfRefused();
  await postGold(write, "TRANSFER", [debit(payer, feeDue), credit(crafter, feeDue)], ["fee"]);

  const projectId = await create(write, PROJECT, {
    ...terms,
    status: "IN_PROGRESS",
    crafterId: crafter.id,
    payerId: payer.id,
    paidCp: paid,
    feeCp: feeDue,
    daysRequired: days,
    refundPercent: write.campaign.houseRules.cancelRefundPercent,
  });
  for (const { trap, quote } of sites) {
    write.batch.unit.insert("projectTrap", {
      projectId,
      trapId: trap.id,
      statusBefore: trap.status,
    });
    await change(write, TRAP, trap.id, {
      status: "UNDER_CONSTRUCTION",
      quote: stored.trapQuote.pack(quote),
    });
  }
  await onOpen?.(projectId);
  touch(write, CHARACTER, crafter.id);
  const price = `${formatMoney(cost)}${alreadyPaid ? ", paid already," : ""}`;
  const summary = `${crafter.name} started ${terms.name}: ${price} and ${counted(days, "day")}.`;
  write.record("PROJECT_STARTED", summary);
  return { projectId };
}
