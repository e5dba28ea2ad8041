// A write's look-ups. What is missing, secret or in another campaign ends it with NOT_FOUND.
import type { ModelName } from "../../db/tables.js";
import { type Path, problem } from "../../rules/problems.js";
import { isGm, mustDrawOn } from "../access/policy.js";
import { PARTY_NAME } from "../campaign.js";
import type { AnyRow, Entity, Row } from "../entity.js";
import { AccessError, notFound } from "../errors.js";
import { campaignOf } from "../ids.js";
import { isInsider } from "../secrecy/insiders.js";
import { touch } from "./effects.js";
import type { Write } from "./write.js";

export async function find<Table extends ModelName>(
  write: Write,
  entity: Entity<Table>,
  id: string,
  path: Path,
): Promise<Row<Table>> {
  const row = await write.batch.readRow(entity, id);
  if (row && (await isInOn(write, row.secretId))) return row as AnyRow & Row<Table>;
  if (row?.revealed) {
    const message = `Only the GM and those who designed or built a ${entity.noun} may work with it.`;
    throw new AccessError("FORBIDDEN", message);
  }
  return write.refuse(notFound(path));
}

async function isInOn({ caller, batch }: Write, secretId: unknown): Promise<boolean> {
  if (isGm(caller) || typeof secretId !== "string") return true;
  return isInsider(caller, await batch.secrets.insidersOf(secretId));
}

/** For a row that is no entity. */
export async function mustFind<Found>(
  write: Write,
  id: string,
  path: Path,
  query: () => Promise<Found | null | undefined>,
): Promise<Found> {
  const row = campaignOf(id) === write.campaign.id ? await query() : null;
  return row ?? write.refuse(notFound(path));
}

/** A character, or the party. */
export function findOwner(write: Write, id: string, path: Path): Promise<Owner> {
  return findAdmittedOwner(write, id, path, false);
}

/** For the GM it may also be an outsider, such as a shop. A player reaches one only by a deal. */
export function findAnyOwner(write: Write, id: string, path: Path): Promise<Owner> {
  return findAdmittedOwner(write, id, path, isGm(write.caller));
}

async function findAdmittedOwner(
  write: Write,
  id: string,
  path: Path,
  admitsOutsiders: boolean,
): Promise<Owner> {
  if (id === write.campaign.id) return { id, name: PARTY_NAME, archived: false };
  const { subject } = await findOwnerRow(write, id, path);
  const owner = (await find(write, subject, id, path)) as unknown as Owner;
  if (admitsOutsiders || !subject.isOutsider) return owner;
  return write.refuse(problem("owner.outsider", { name: owner.name, thing: subject.noun }, path));
}

/** The event is then as secret as that owner. The party is open to all. */
export async function touchOwner(write: Write, id: string): Promise<void> {
  if (id !== write.campaign.id) touch(write, (await findOwnerRow(write, id, [])).subject, id);
}

/** The row that owns a purse, whoever may see it. An id doesn't tell its table, so each is tried. */
export async function findOwnerRow(
  write: Write,
  id: string,
  path: Path,
): Promise<{ subject: Entity; row: AnyRow }> {
  for (const subject of write.batch.registry.owners) {
    const row = await write.batch.readRow(subject, id);
    if (row) return { subject, row };
  }
  return write.refuse(notFound(path));
}

export async function findPayer(
  write: Write,
  id: string,
  path: Path,
  lookUp = findOwner,
): Promise<Owner> {
  const owner = await lookUp(write, id, path);
  mustDrawOn(write.caller, write.campaign, owner.id, "pay from the purses of their own characters");
  return owner;
}

/** Whoever has a purse: a character, say, or the party. */
export interface Owner {
  id: string;
  name: string;
  archived: boolean;
}
