// What starting an item, a trap and a repair have in common: a crafter, a payment and fixed terms.
import type * as rows from "../../db/models.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { itemEligibility } from "../../rules/items/eligibility.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { type Copper, formatMoney } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { buildingSkill, trapEligibility } from "../../rules/traps/building.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { counted } from "../../rules/wording.js";
import { mustActFor } from "../access/policy.js";
import type { StoredDocument } from "../documents/stored.js";
import type { Character } from "../records.js";
import type { EventInput, Happening } from "../write/command.js";
import { recordChange, touch } from "../write/effects.js";
import { findCharacter, findPayer, requireActive } from "../write/find.js";
import { debit, type Owner, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";

export interface StartProjectInput extends EventInput {
  characterId: string;
  payerId?: string | null;
  maxCost?: Coins | null;
}

export interface Parties {
  crafter: Character;
  payer: Owner;
  maxCost: Copper | null;
}

export type Skill = Pick<rows.Project, "bonus" | "craftDc">;

export interface Terms extends Skill {
  kind: rows.ProjectKind;
  name: string;
  cost: Copper;
  days: number;
  itemQuote?: StoredDocument;
}

export async function findParties(write: Write, input: StartProjectInput): Promise<Parties> {
  const crafter = await findCharacter(write, input.characterId);
  mustActFor(write.caller, crafter.id, "start projects for their own characters");
  requireActive(write, crafter, ["characterId"]);
  const payer =
    input.payerId == null ? crafter : await findPayer(write, input.payerId, ["payerId"]);
  return { crafter, payer, maxCost: input.maxCost == null ? null : parseCoins(input.maxCost) };
}

export function checkItemCrafter(write: Write, quote: ItemQuote, sheet: Sheet): Skill {
  const { bonus, problems } = itemEligibility(quote, sheet);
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
  { crafter, payer, maxCost }: Parties,
  { cost, days, ...terms }: Terms,
): Promise<Happening<{ projectId: string }>> {
  if (maxCost !== null && cost > maxCost) {
    const message = `It costs ${formatMoney(cost)}, which is above the limit of ${formatMoney(maxCost)}.`;
    write.report(problem("COST_ABOVE_LIMIT", message, ["maxCost"], cost - maxCost));
  }
  await postGold(
    write,
    "PROJECT_PAYMENT",
    [debit(payer, cost)],
    [payer === crafter ? "characterId" : "payerId"],
  );
  write.stopIfRefused();

  const row = write.newRow();
  const opening = { status: "IN_PROGRESS", crafterId: crafter.id, daysDone: 0 } as const;
  await write.tx.project.create({
    data: {
      ...row,
      ...terms,
      ...opening,
      payerId: payer.id,
      paidCp: cost,
      daysRequired: days,
      refundPercent: write.campaign.houseRules.cancelRefundPercent,
    },
  });
  recordChange(write, "project", row.id, { status: "VOIDED" }, opening);
  touch(write, "character", crafter.id);
  const summary = `${crafter.name} started ${terms.name}: ${formatMoney(cost)} and ${counted(days, "day")}.`;
  return { kind: "PROJECT_STARTED", summary, result: { projectId: row.id } };
}

/** Refuses unless exactly one of two fields is given, and returns that one. */
export function eitherOf<First, Second>(
  write: Write,
  [firstName, first]: [string, First | null | undefined],
  [secondName, second]: [string, Second | null | undefined],
): [First, null] | [null, Second] {
  if (first != null && second == null) return [first, null];
  if (first == null && second != null) return [null, second];
  return write.refuse(
    problem("INVALID_INPUT", `Give either ${firstName} or ${secondName}.`, [firstName]),
  );
}
