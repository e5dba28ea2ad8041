// The only code that changes a purse or a bank of days.
import type * as rows from "../../db/models.js";
import type { EntryKind } from "../../db/models.js";
import { MAX_BALANCE, MAX_BANKED_DAYS } from "../../documents/values.js";
import { type Copper, negated, sumCopper } from "../../rules/money.js";
import { type Path, problem, type Problem } from "../../rules/problems.js";
import type { AnyRow } from "../entity.js";
import { toCopper, toPurse } from "../records.js";
import { addEffect } from "./effects.js";
import { findAnyOwner, findOwnerRow, type Owner } from "./find.js";
import type { Write } from "./write.js";

const OUTSIDE_WORLD = { ownerId: null, position: null, balanceAfterCp: null };

export interface Movement {
  owner: Owner;
  /** Negative when gold leaves the purse. */
  amount: Copper;
}

export function debit(owner: Owner, amount: Copper): Movement {
  return { owner, amount: negated(amount) };
}

export function credit(owner: Owner, amount: Copper): Movement {
  return { owner, amount };
}

/** Posts movements in order. The outside world takes the other side of whatever does not net to zero. */
export async function postGold(
  write: Write,
  kind: EntryKind,
  movements: readonly Movement[],
  path: Path,
): Promise<void> {
  for (const movement of movements) await post(write, kind, movement, path);
  const net = sumCopper(movements.map(({ amount }) => amount));
  if (net !== 0) write.entries.push({ kind, amountCp: negated(net), ...OUTSIDE_WORLD });
}

/** Posts the opposite of each entry. */
export async function reverseEntries(
  write: Write,
  entries: readonly rows.LedgerEntry[],
  path: Path,
): Promise<void> {
  for (const { kind, ownerId, amountCp } of entries) {
    const amount = negated(toCopper(amountCp));
    if (ownerId === null) write.entries.push({ kind, amountCp: amount, ...OUTSIDE_WORLD });
    else await post(write, kind, { owner: await findAnyOwner(write, ownerId, path), amount }, path);
  }
}

async function post(write: Write, kind: EntryKind, movement: Movement, path: Path): Promise<void> {
  const { owner, amount } = movement;
  if (amount === 0) return;
  const purse = await purseOf(write, owner);
  const after = { balanceCp: purse.balanceCp + BigInt(amount), entryCount: purse.entryCount + 1 };
  if (after.balanceCp < 0 || after.balanceCp > MAX_BALANCE) {
    write.report(await whyNot(write, movement, path));
    return;
  }
  write.batch.unit.update("purse", owner.id, after);
  write.batch.purses.set(owner.id, toPurse({ ...purse, ...after }));
  const { entryCount: position, balanceCp: balanceAfterCp } = after;
  write.entries.push({ kind, amountCp: amount, ownerId: owner.id, position, balanceAfterCp });
}

/** An empty purse for a new owner. */
export function openPurse(
  write: Write,
  owner: Pick<rows.Purse, "ownerId"> & Partial<rows.Purse>,
): void {
  write.batch.unit.insert("purse", { ...owner, campaignId: write.campaign.id });
}

async function purseOf({ batch }: Write, { id }: Owner): Promise<rows.Purse> {
  const purse = await batch.unit.find("purse", id);
  if (!purse) throw new Error(`Expected ${id} to have a purse.`);
  return purse as rows.Purse;
}

export async function balanceOf(write: Write, owner: Owner): Promise<Copper> {
  return toCopper((await purseOf(write, owner)).balanceCp);
}

/** For a payment in parts, whose refusal should give the whole shortfall. */
export async function mustAfford(
  write: Write,
  owner: Owner,
  amount: Copper,
  path: Path,
): Promise<void> {
  if ((await balanceOf(write, owner)) < amount)
    write.refuse(await whyNot(write, debit(owner, amount), path));
}

async function whyNot(write: Write, { owner, amount }: Movement, path: Path): Promise<Problem> {
  if (amount > 0) {
    return problem("gold.purseFull", { name: owner.name, maxCp: MAX_BALANCE }, path);
  }
  const [balance, needed] = [await balanceOf(write, owner), negated(amount)];
  return problem(
    "gold.insufficient",
    { name: owner.name, balanceCp: balance, neededCp: needed },
    path,
  );
}

/** Adds to an owner's banked days, or with a negative number spends them. */
export async function postDays(write: Write, id: string, days: number, path: Path): Promise<void> {
  const { subject, row } = await findOwnerRow(write, id, path);
  const { name, downtimeDays } = row as AnyRow & { name: string; downtimeDays: number };
  const left = downtimeDays + days;
  if (left < 0) {
    write.report(
      problem("downtime.insufficient", { name, banked: downtimeDays, needed: -days }, path),
    );
  } else if (left > MAX_BANKED_DAYS) {
    write.report(problem("downtime.bankFull", { name, max: MAX_BANKED_DAYS }, path));
  } else {
    write.batch.updateRow(subject, row, { downtimeDays: left });
    addEffect(write, subject, id, { days });
  }
}
