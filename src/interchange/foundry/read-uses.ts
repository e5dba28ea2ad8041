// An item's limited uses, in the shapes of versions 2 to 5.
import type { OwnCharges } from "../../rules/inventory/own-charges.js";
import { diceIn, poolSize, RECHARGE_TIMES } from "../characters/charges.js";
import type { ImportedItem } from "../characters/item-lines.js";
import type { OwnedItem } from "./actor-file.js";

type Uses = OwnedItem["system"]["uses"];
type Recovery = Exclude<Uses["recovery"], string>[number];

const TIMES = new Map(Object.entries(RECHARGE_TIMES));

export function readUses(item: OwnedItem): Pick<ImportedItem, "ownCharges" | "usesSpent"> {
  const { uses } = item.system;
  const size = poolSize(Number(uses.max));
  // Since version 4 a file counts the uses spent, and before that those left.
  const spent = uses.spent ?? (uses.value === null || size === null ? 0 : size - uses.value);
  const usesSpent = Math.max(0, Math.floor(spent));
  if (size === null) return { ownCharges: null, usesSpent };
  const recovery = recoveryOf(uses, size);
  const ownCharges = isCountdown(item, recovery)
    ? { size: 1, rechargeDice: null, restDays: size }
    : { size, ...recovery };
  return { ownCharges, usesSpent };
}

/** Whether the size or the recovery is a formula that only Foundry can work out. */
export function hasUnreadUses({ system: { uses } }: OwnedItem): boolean {
  if (Number(uses.max) === 0) return false;
  const recovery = firstRecovery(uses);
  const isUnread = recovery?.type === "formula" && diceIn(recovery.formula) === undefined;
  return isUnread || poolSize(Number(uses.max)) === null;
}

function recoveryOf(uses: Uses, size: number): Omit<OwnCharges, "size"> {
  const recovery = firstRecovery(uses);
  // An old file's blank is often just not filled in.
  if (!recovery) return Array.isArray(uses.recovery) ? { rechargeDice: null } : {};
  const rechargeDice = recovery.type === "formula" ? diceIn(recovery.formula) : String(size);
  return rechargeDice === undefined
    ? {}
    : { rechargeDice, rechargesAt: TIMES.get(recovery.period) };
}

function firstRecovery({ recovery, per }: Uses): Recovery | undefined {
  if (Array.isArray(recovery)) return recovery.find(({ type }) => type !== "loseAll");
  if (recovery !== "") return { period: per, type: "formula", formula: recovery };
  return TIMES.has(per) ? { period: per, type: "recoverAll", formula: "" } : undefined;
}

/** dnd5e writes "once in 5 days" as 5 uses that are spent together and come back one a day. */
function isCountdown({ system }: OwnedItem, { rechargeDice }: Omit<OwnCharges, "size">): boolean {
  const { uses, activities } = system;
  const costs = activities
    .flatMap(({ consumption }) => consumption.targets)
    .filter(({ type }) => type === "itemUses");
  const spendsAll = costs.every(({ value }) => [uses.max, "@item.uses.max"].includes(value));
  return rechargeDice === "1" && uses.max !== "1" && costs.length > 0 && spendsAll;
}
