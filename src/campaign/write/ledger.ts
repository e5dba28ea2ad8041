// The only code that changes a purse or a bank of days.
import type * as rows from "../../db/models.js";
import type { EntryKind } from "../../db/models.js";
import { type Copper, negated, sumCopper } from "../../rules/money.js";
import { type Path, type Problem, problem } from "../../rules/problems.js";
import { MAX_BALANCE, MAX_BANKED_DAYS } from "../documents/values.js";
import { CHARACTER } from "../entities/character.js";
import { toCopper, toPurse } from "../records.js";
import type { Bulk } from "./bulk.js";
import { addEffect } from "./effects.js";
import { find, findOwner } from "./find.js";
import type { Write } from "./write.js";

const OUTSIDE_WORLD = { ownerId: null, position: null, balanceAfterCp: null };

/** A character, or the party. */
export interface Owner {
  id: string;
  name: string;
  archived: boolean;
}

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
    else await post(write, kind, { owner: await findOwner(write, ownerId, path), amount }, path);
  }
}

async function post(write: Write, kind: EntryKind, movement: Movement, path: Path): Promise<void> {
  const { owner, amount } = movement;
  if (amount === 0) return;
  const { bulk } = write.batch;
  const purse = bulk ? moveInBulk(bulk, movement) : await move(write, movement);
  if (!purse) {
    write.report(await whyNot(write, movement, path));
    return;
  }
  write.batch.purses.set(owner.id, toPurse(purse));
  const { entryCount: position, balanceCp: balanceAfterCp } = purse;
  write.entries.push({ kind, amountCp: amount, ownerId: owner.id, position, balanceAfterCp });
}

/** The purse afterwards, unless it would hold less than nothing or more than it can. */
async function move({ tx }: Write, { owner, amount }: Movement): Promise<rows.Purse | undefined> {
  const [purse] = await tx.purse.updateManyAndReturn({
    where: { ownerId: owner.id, balanceCp: { gte: negated(amount), lte: MAX_BALANCE - amount } },
    data: { balanceCp: { increment: amount }, entryCount: { increment: 1 } },
  });
  return purse;
}

function moveInBulk(bulk: Bulk, { owner, amount }: Movement): rows.Purse | undefined {
  const before = bulk.purses.get(owner.id);
  if (!before) throw new Error(`Expected the purse of ${owner.id} to be in the campaign.`);
  const patch = { balanceCp: before.balanceCp + BigInt(amount), entryCount: before.entryCount + 1 };
  if (patch.balanceCp < 0 || patch.balanceCp > MAX_BALANCE) return undefined;
  const purse = { ...before, ...patch };
  bulk.purses.set(owner.id, purse);
  bulk.update("purse", owner.id, patch);
  return purse;
}

export async function balanceOf({ batch, tx }: Write, { id: ownerId }: Owner): Promise<Copper> {
  const purse =
    batch.bulk?.purses.get(ownerId) ?? (await tx.purse.findUniqueOrThrow({ where: { ownerId } }));
  return toCopper(purse.balanceCp);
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

/** Adds to a character's banked days, or with a negative number spends them. */
export async function postDays(write: Write, id: string, days: number, path: Path): Promise<void> {
  const character = await find(write, CHARACTER, id, path);
  const { name, downtimeDays } = character;
  const left = downtimeDays + days;
  if (left < 0) {
    write.report(
      problem("downtime.insufficient", { name, banked: downtimeDays, needed: -days }, path),
    );
  } else if (left > MAX_BANKED_DAYS) {
    write.report(problem("downtime.bankFull", { name, max: MAX_BANKED_DAYS }, path));
  } else {
    await write.batch.writeRow(CHARACTER, character, { downtimeDays: left });
    addEffect(write, CHARACTER, id, { days });
  }
}
